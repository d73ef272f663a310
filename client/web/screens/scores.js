// The best times of one variant.
import { byId, make, setRows, showIf, tableRow } from "../dom.js";
import { Picker } from "../picker.js";
import { clockText } from "../wording.js";

/** @param {import("../app.js").App} app */
export function scoresScreen({ session: { link, model } }) {
  const picker = new Picker(byId("scores-setup"), refresh);

  async function refresh() {
    const reply = await link.ask({ t: "leaderboard", ...picker.variant });
    /** @type {{rank: number, name: string, ms: number}[]} */
    const rows = reply.rows ?? [];
    showIf({ "no-scores": reply.rows?.length === 0 });
    setRows("score-rows", rows, ({ rank, name, ms }) =>
      tableRow(name === model.name, String(rank), make("bdi", {}, name), clockText(ms)),
    );
  }

  return { refresh, enter: () => picker.show(model.room ?? picker.variant) };
}
