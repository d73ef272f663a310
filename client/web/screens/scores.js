// The leaderboards.
import { button, byId, make, setRows, setTexts, tableRow } from "../dom.js";
import { Picker } from "../picker.js";
import { clockText, winsText } from "../wording.js";
import { openPlayer, playerLink } from "./player.js";
/** @typedef {import("../app.js").App} App */
/** @typedef {any} Row A record of proto/events.def. */

const NO_RACES = "Nobody yet. A race counts once two people are in it and one solves it.";

/** @param {Row} row */
const timeText = ({ ms }) => clockText(ms);

/** @param {Row} row */
const ratingText = ({ rating, provisional, change }) =>
  `${rating}${provisional ? "?" : ""} (${change < 0 ? "" : "+"}${change})`;

/** @type {Readonly<Record<string, {unit: string, score: (row: Row) => string, empty: string}>>} */
const BOARDS = {
  times: {
    unit: "Time",
    score: timeText,
    empty: "No times yet. Solve one without a hint or a pause.",
  },
  daily: { unit: "Time", score: timeText, empty: "No times yet. Today's puzzle is under Race." },
  rating: { unit: "Rating", score: ratingText, empty: NO_RACES },
  wins: { unit: "Wins", score: ({ wins }) => String(wins), empty: NO_RACES },
};

/** @param {App} app @param {Row} row */
function runButtons(app, { variant, game_id, seat }) {
  const goal = { mode: "race", variant: { ...variant, ghost: { game_id, seat } } };
  const replay = button("Replay", () => app.replay.open(game_id, "scores"));
  const race = button("Race ghost", () => app.go(goal));
  return make("span", {}, replay, race);
}

/** @param {App} app @param {Row} row With its `variant` and `score`. */
function scoreRow(app, row) {
  const player = make("div", {}, playerLink(app, row.variant.game, row.name));
  if ("game_id" in row) player.append(runButtons(app, row));
  if ("races" in row) player.append(make("small", {}, winsText(row.wins, row.races)));
  return tableRow(row.name === app.session.model.name, String(row.rank), player, row.score);
}

/** @param {App} app @param {string} kind @param {object} variant @param {Row} reply */
function drawBoard(app, kind, variant, { rows, day, streak, best_streak: bestStreak }) {
  const { unit, score, empty } = BOARDS[kind];
  setTexts({
    "scores-unit": unit,
    "no-scores": rows?.length === 0 ? empty : "",
    streaks: day ? `${day} · your streak ${streak}, best ${bestStreak}` : "",
  });
  const scored = /** @type {Row[]} */ (rows ?? []).map((row) => ({
    ...row,
    variant,
    score: score(row),
  }));
  setRows("score-rows", scored, (row) => scoreRow(app, row));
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
    const [{ variant }, { value }] = [picker, kind];
    period.hidden = value === "daily";
    byId("scores-setup").classList.toggle("game-only", value !== "times");
    drawBoard(app, value, variant, await link.ask(request()));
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
