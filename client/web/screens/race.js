// A race from its lobby to its results.
import { confirmAction } from "../dialogs.js";
import { byId, make, onClicks, setRows, setTexts, showIf, tableRow } from "../dom.js";
import { botWord, clockText, counted, dotted, outcomeText, variantText } from "../wording.js";
/** @typedef {import("../app.js").App} App */
/** @typedef {import("../protocol.js").Progress} Progress */

/** The clipboard API is missing on a plain http address. @param {App} app */
function copyLink({ session }) {
  getSelection()?.selectAllChildren(byId("share"));
  session.notify(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
}

/** @param {App} app */
export function lobbyScreen(app) {
  const { session } = app;
  onClicks({
    start: () => session.ask({ t: "start" }),
    copy: () => copyLink(app),
    "leave-lobby": () => app.leaveRace(),
  });
  return { draw: () => drawLobby(session.model) };
}

/** @param {import("../model.js").Model} model */
function drawLobby({ room, isHost }) {
  if (!room) return;
  const share = new URL(`#${room.code}`, location.href).href;
  byId("share").setAttribute("href", share);
  showIf({ start: isHost });
  setTexts({
    share,
    "room-code": room.code,
    "lobby-variant": `${variantText(room)} · Round ${room.round}`,
    "lobby-note": [room.note, !isHost && "Waiting for the host to start."]
      .filter(Boolean)
      .join(" "),
  });
}

/** @param {App} app */
export function countdownScreen(app) {
  const { model } = app.session;
  onClicks({ "leave-wait": () => app.leaveRace() });
  const secondsLeft = () => Math.ceil((model.dealAt - Date.now()) / 1000);
  const draw = () => {
    showIf({ "leave-wait": model.awaitsStart });
    // A long wait for a head start is not read out second by second.
    byId("count").ariaLive = secondsLeft() > 5 ? "off" : "assertive";
    setTexts({ count: secondsLeft() > 0 ? String(secondsLeft()) : "…" });
  };
  return { draw, tick: draw };
}

/** Solvers by their times, then whoever has done most. @param {Progress} a @param {Progress} b */
function byLead(a, b) {
  const [aSolved, bSolved] = [a, b].map(({ outcome }) => Number(outcome === "solved"));
  if (aSolved && bSolved) return (a.ms ?? 0) - (b.ms ?? 0);
  return bSolved - aSolved || b.done - a.done;
}

/** A racer's lines keep their places, so that a glance finds them. A team has one line.
 * @param {import("../model.js").Model} model */
function standings({ room, progress, isCoop, isWatching }) {
  const rows = progress.map((row) => {
    const { bot, away } = room?.players.find(({ seat }) => seat === row.seat) ?? {};
    return { ...row, bot, away, isMine: row.seat === room?.seat };
  });
  if (isWatching || isCoop) rows.sort(byLead);
  if (!isCoop || !rows.length) return rows;
  const team = rows.find(({ outcome }) => outcome !== "resigned") ?? rows[0];
  return [{ ...team, name: "Team", away: false, isMine: !isWatching }];
}

/** @param {ReturnType<typeof standings>[number]} row */
function progressRow({ name, done, total, outcome, ms = 0, isMine, away, bot }) {
  const bar = make("progress", { max: total || 1, value: done });
  bar.setAttribute("aria-label", name);
  const state = outcome ? outcomeText(outcome, ms) : `${done}/${total}`;
  const remark = make("small", {}, dotted(botWord(bot), away && !outcome && "away", state));
  return make("li", { className: isMine ? "mine" : "" }, make("bdi", {}, name), bar, remark);
}

/** @param {App} app */
export function racePanel(app) {
  const { session } = app;
  const { model } = session;
  /** @param {string} t @param {Parameters<typeof confirmAction>} question */
  const askFirst = async (t, ...question) =>
    (await confirmAction(...question)) && session.ask({ t });
  onClicks({
    resign: () => askFirst("resign", "Resign?", "Your race ends here.", "Give up"),
    end: () =>
      askFirst("end", "End the race?", "Everyone still playing runs out of time.", "End it"),
    "leave-race": () => app.leaveRace(),
  });
  return {
    draw() {
      const { room, feed, isPlaying, isHost } = model;
      showIf({ resign: isPlaying, end: isHost && room?.phase === "playing" });
      setTexts({ feed });
      setRows("progress", standings(model), progressRow);
    },
    tick() {
      const left = model.endsAt ? ` · ends in ${clockText(model.endsAt - Date.now())}` : "";
      setTexts({ "race-title": `Room ${model.room?.code}${left}` });
    },
  };
}

/** @param {import("../protocol.js").Result & {isMine: boolean}} row */
function resultRow({ place, name, outcome, ms, mistakes, hints, saved, bot, isMine }) {
  const counts = `${counted(mistakes, "mistake")}, ${counted(hints, "hint")}`;
  const remark = make("small", {}, dotted(botWord(bot), counts, !bot && !saved && "not saved"));
  const player = make("div", {}, make("bdi", {}, name), remark);
  return tableRow(isMine, String(place), player, outcomeText(outcome, ms));
}

/** @param {App} app */
export function resultsScreen(app) {
  const { session } = app;
  onClicks({
    rematch: () => session.ask({ t: "rematch" }),
    review: () => app.show("board"),
    "leave-results": () => app.leaveRace(),
  });
  return {
    draw() {
      const { results, room, isWatching, isHost } = session.model;
      showIf({ rematch: isHost || !isWatching, review: !isWatching });
      const rows = (results ?? []).map((row) => ({ ...row, isMine: row.seat === room?.seat }));
      setRows("result-rows", rows, resultRow);
    },
  };
}
