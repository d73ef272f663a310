// Hosting and joining, unfinished games, and the player's name.
import { askText, tell } from "../dialogs.js";
import { byId, listItem, make, onClicks, setRows, setTexts, showIf } from "../dom.js";
import { Picker } from "../picker.js";
import { clockText, counted, variantText } from "../wording.js";
import { offerBotsAndDaily } from "./night.js";
/** @typedef {import("../app.js").App} App */
/** @typedef {import("../protocol.js").Variant & Record<string, any>} Summary */

/** @param {App} app @param {string} verb @param {import("../session.js").Goal} goal */
function goButton(app, verb, goal) {
  const button = make("button", { onclick: () => app.go(goal) }, verb);
  button.setAttribute("aria-label", `${verb} ${goal.code}`);
  return button;
}

/** @param {App} app */
async function refresh(app) {
  const { link, model } = app.session;
  const [open, own] = await Promise.all([link.ask({ t: "rooms" }), link.ask({ t: "games" })]);
  setRows("rooms", open.rooms ?? [], (/** @type {Summary} */ room) =>
    listItem(
      `${room.code} · ${room.host_name}`,
      `${variantText(room)} · ${counted(room.racers, "racer")} · ${room.phase}`,
      goButton(app, "Join", { mode: "race", code: room.code, watch: false }),
      goButton(app, "Watch", { mode: "race", code: room.code, watch: true }),
    ),
  );
  const games = /** @type {Summary[]} */ (own.games ?? []).filter(
    (g) => g.code !== model.room?.code,
  );
  showIf({ unfinished: games.length });
  setRows("games", games, (game) =>
    listItem(
      variantText(game),
      `${game.done}/${game.total} · ${clockText(game.ms)}`,
      goButton(app, "Continue", { mode: "solo", code: game.code }),
    ),
  );
}

/** @param {App} app */
async function showCode({ session }) {
  const pairing = await session.ask({ t: "pair" });
  if (!pairing) return;
  const life = counted(Math.round(pairing.expires_in_ms / 60000), "minute");
  const advice = make("p", {}, `Enter it on your other device. It works once, within ${life}.`);
  await tell("Pairing code", make("p", { className: "digits" }, pairing.code), advice);
}

/** @param {App} app */
async function enterCode(app) {
  const advice = "Type the six digits that your other device shows.";
  const code = await askText("Pairing code", advice, { inputMode: "numeric" });
  if (!code || !(await app.vacate())) return;
  app.session.entry.pairingCode = code.replace(/\s/g, "");
  app.session.go({ mode: "solo" });
}

/** @param {App} app */
async function rename(app) {
  const { session } = app;
  if (!(await session.entry.askName("Games and times stay with the name that played them.")))
    return;
  if (await app.vacate()) session.go({ mode: "solo" });
  else session.entry.wantedName = "";
}

/** @param {App} app */
export function homeScreen(app) {
  const picker = new Picker(byId("host-setup"));
  offerBotsAndDaily(app, () => picker.variant);
  onClicks({
    host: () => app.go({ mode: "race", variant: picker.variant, watch: false }),
    rename: () => rename(app),
    pair: () => showCode(app),
    redeem: () => enterCode(app),
  });
  byId("join").onsubmit = (event) => {
    event.preventDefault();
    const code = /** @type {HTMLInputElement} */ (byId("code")).value.toUpperCase();
    app.go({ mode: "race", code, watch: false });
  };
  return { draw: () => setTexts({ name: app.session.model.name }), refresh: () => refresh(app) };
}
