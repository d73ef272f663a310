// The leaderboards, and a player's page.
import { byId, make, setRows, showIf, tableRow } from "../dom.js";
import { Picker } from "../picker.js";
import { plot } from "../views/plot.js";
import { clockText, counted, outcomeText, variantText } from "../wording.js";
/** @typedef {import("../app.js").App} App */
/** @typedef {any} Row A record of proto/events.def. */

/** @param {string} text @param {() => unknown} onclick */
const button = (text, onclick, className = "") =>
  make("button", { onclick, className }, make("bdi", {}, text));

/** @param {Node | string} title @param {string} detail @param {Node[]} actions */
const item = (title, detail, ...actions) =>
  make("li", {}, make("div", {}, title, make("small", {}, detail)), ...actions);

/** @param {string} title @param {Node[]} items */
const part = (title, items) =>
  make(
    "div",
    { hidden: !items.length },
    make("h3", {}, title),
    make("ul", { className: "list" }, ...items),
  );

/** @param {Row} level */
function levelItem(level) {
  const times = /** @type {Row[]} */ (level.trend).map(({ ms }) => ms);
  const bests = ["best", "average"].flatMap((k) =>
    `${k}_ms` in level ? [`${k} ${clockText(level[`${k}_ms`])}`] : [],
  );
  const row = item(
    variantText(level),
    [`${level.solved} of ${level.played} solved`, ...bests].join(" · "),
  );
  if (times.length < 2) return row;
  const points = times.map((ms, i) => [i / (times.length - 1), ms / Math.max(1, ...times)]);
  const label = `From ${clockText(times[0])} to ${clockText(times.at(-1))}`;
  row.children[0].append(
    plot(`The last ${times.length} solves; lower is quicker`, [{ label, points }]),
  );
  return row;
}

/** @param {App} app @param {string} game @param {string} name */
async function openPlayer(app, game, name) {
  /** @type {Row} */
  const page = await app.session.ask({ t: "profile", game, name });
  if (!page) return;
  const rating =
    page.rating === undefined
      ? "Unrated"
      : `Rating ${page.rating}${page.provisional ? " (provisional)" : ""}`;
  const rival = (/** @type {Row} */ r) =>
    item(
      button(r.name, () => openPlayer(app, game, r.name), "name"),
      `${r.wins} won, ${r.draws} drawn, ${r.losses} lost`,
    );
  const recent = (/** @type {Row} */ r) => {
    const detail = `${new Date(r.at * 1000).toLocaleDateString()} · ${r.mode} · ${outcomeText(r.outcome, r.ms)}`;
    return item(
      variantText(r),
      detail,
      button("Replay", () => app.replay.open(r.game_id, "player")),
    );
  };
  byId("player").replaceChildren(
    make("h2", {}, make("bdi", {}, page.name)),
    make(
      "p",
      {},
      `${rating} · ${counted(page.wins, "win")} in ${counted(page.races, "race")} · daily streak ${page.streak}`,
    ),
    part("By level", page.levels.map(levelItem)),
    part("Head to head", page.rivals.map(rival)),
    part("Recent games", page.recent.map(recent)),
    button("Back", () => app.show("scores")),
  );
  app.show("player");
  byId("player").focus();
}

/** @param {App} app @param {import("../protocol.js").Variant} variant @param {Row} row */
function scoreRow(app, variant, row) {
  const player = make(
    "div",
    {},
    button(row.name, () => openPlayer(app, variant.game, row.name), "name"),
  );
  if (row.game_id !== undefined) {
    const ghostly = { ...variant, ghost: { game_id: row.game_id, seat: row.seat } };
    const replay = button("Replay", () => app.replay.open(row.game_id, "scores"));
    player.append(
      make(
        "span",
        {},
        replay,
        button("Race ghost", () => app.go({ mode: "race", variant: ghostly })),
      ),
    );
  }
  if ("races" in row)
    player.append(
      make("small", {}, `${counted(row.wins, "win")} in ${counted(row.races, "race")}`),
    );
  const rating = `${row.rating}${row.provisional ? "?" : ""} (${row.change < 0 ? "" : "+"}${row.change})`;
  return tableRow(
    row.name === app.session.model.name,
    String(row.rank),
    player,
    "ms" in row ? clockText(row.ms) : rating,
  );
}

/** @param {App} app */
export function scoresScreen(app) {
  const { link, model } = app.session;
  const picker = new Picker(byId("scores-setup"), refresh);
  const [kind, period] = byId("scores-kind").querySelectorAll("select");
  kind.onchange = period.onchange = refresh;
  byId("my-page").onclick = () => openPlayer(app, picker.variant.game, model.name);

  function request() {
    const { game } = picker.variant;
    if (kind.value === "daily") return { t: "daily", game };
    if (kind.value === "times")
      return { t: "leaderboard", ...picker.variant, period: period.value };
    return { t: "standings", game, by: kind.value, period: period.value };
  }

  async function refresh() {
    const { variant } = picker;
    period.hidden = kind.value === "daily";
    byId("scores-setup").classList.toggle("game-only", kind.value !== "times");
    const reply = await link.ask(request());
    byId("scores-unit").textContent = reply.t === "standings" ? "Rating" : "Time";
    byId("streaks").textContent = reply.day
      ? `${reply.day} · your streak ${reply.streak}, best ${reply.best_streak}`
      : "";
    showIf({ "no-scores": reply.rows?.length === 0 });
    /** @type {Row[]} */
    const rows = reply.rows ?? [];
    setRows(
      "score-rows",
      rows.map((row) => ({ ...row, variant })),
      (row) => scoreRow(app, variant, row),
    );
  }

  // Coming back from a replay or a player's page keeps the board that was chosen.
  let followedCode = "";
  function enter() {
    if (!model.room || model.room.code === followedCode) return;
    followedCode = model.room.code;
    picker.show(model.room);
  }

  return { refresh, enter };
}
