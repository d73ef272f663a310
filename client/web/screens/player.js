// A player's page: rating, times by level, rivals and recent games.
import { button, byId, listItem, make } from "../dom.js";
import { GAMES } from "../views/games.js";
import { plot } from "../views/plot.js";
import { clockText, dotted, outcomeText, variantText, winsText } from "../wording.js";
/** @typedef {import("../app.js").App} App */
/** @typedef {any} Row A record of proto/events.def. */

/** @param {string} title @param {Node[]} items */
function part(title, items) {
  const list = make("ul", { className: "list" }, ...items);
  return make("div", { hidden: !items.length }, make("h3", {}, title), list);
}

/** @param {number[]} times Two or more. */
function trendPlot(times) {
  const slowestMs = Math.max(1, ...times);
  const points = times.map((ms, i) => [i / (times.length - 1), ms / slowestMs]);
  const label = `From ${clockText(times[0])} to ${clockText(times[times.length - 1])}`;
  const ticks = { x: ["first", "latest"], y: [0, slowestMs / 2, slowestMs].map(clockText) };
  return plot(`The last ${times.length} solves; lower is quicker`, [{ label, points }], ticks);
}

/** @param {Row} level */
function levelItem(level) {
  const detail = dotted(
    `${level.solved} of ${level.played} solved`,
    "best_ms" in level && `best ${clockText(level.best_ms)}`,
    "average_ms" in level && `average ${clockText(level.average_ms)}`,
  );
  const item = listItem(variantText(level), detail);
  const times = /** @type {Row[]} */ (level.trend).map(({ ms }) => ms);
  if (times.length > 1) item.children[0].append(trendPlot(times));
  return item;
}

/** @param {App} app @param {string} game @param {Row} rival */
function rivalItem(app, game, { name, wins, draws, losses }) {
  return listItem(playerLink(app, game, name), `${wins} won, ${draws} drawn, ${losses} lost`);
}

/** @param {App} app @param {Row} played */
function recentItem(app, played) {
  const day = new Date(played.at * 1000).toLocaleDateString();
  const detail = dotted(day, played.mode, outcomeText(played.outcome, played.ms));
  const replay = button("Replay", () => app.replay.open(played.game_id, "player"));
  return listItem(variantText(played), detail, replay);
}

/** @param {Row} page */
function summaryText({ game, rating, provisional, wins, races, streak }) {
  const caveat = provisional ? " (provisional)" : "";
  const ratingText = rating === undefined ? "Unrated" : `Rating ${rating}${caveat}`;
  return dotted(GAMES[game].title, ratingText, winsText(wins, races), `daily streak ${streak}`);
}

/** @param {App} app @param {string} game @param {string} name */
export function playerLink(app, game, name) {
  return button(name, () => openPlayer(app, game, name), "name");
}

/** @param {App} app @param {string} game @param {string} name */
export async function openPlayer(app, game, name) {
  const page = await app.session.ask({ t: "profile", game, name });
  if (!page) return;
  /** @type {Record<string, Row[]>} */
  const { levels, rivals, recent } = /** @type {Row} */ (page);
  const rivalItems = rivals.map((rival) => rivalItem(app, game, rival));
  const recentItems = recent.map((played) => recentItem(app, played));
  byId("player").replaceChildren(
    make("h2", {}, make("bdi", {}, page.name)),
    make("p", {}, summaryText(page)),
    make("p", { className: "quiet" }, recent.length ? "" : "No finished games yet."),
    part("By level", levels.map(levelItem)),
    part("Head to head", rivalItems),
    part("Recent games", recentItems),
    button("Back", () => app.show("scores")),
  );
  app.show("player");
  byId("player").focus();
}
