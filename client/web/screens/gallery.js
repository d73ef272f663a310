// What stands below a race: the racers' boards for a watcher, and the plot of a finished round.
import { byId, onClicks, setRows, showIf } from "../dom.js";
import { fetchRecording, movesOf } from "../recording.js";
import { exhibit } from "../views/exhibit.js";
import { plot } from "../views/plot.js";
import { clockText, outcomeText, racerName } from "../wording.js";

/** @param {import("../recording.js").Recording} recording */
function progressPlot(recording) {
  const spanMs = recording.duration_ms || 1;
  const lines = recording.racers.map((racer) => {
    const moves = movesOf(recording, racer);
    const points = moves.map((move) => [move.at_ms / spanMs, move.done / (racer.total || 1)]);
    const tally = `${moves.at(-1)?.done ?? 0}/${racer.total}`;
    const label = `${racerName(racer)}: ${tally}, ${outcomeText(racer.outcome, racer.ms)}`;
    return {
      label,
      points: [[0, 0], ...points, [racer.finished_at_ms / spanMs, points.at(-1)?.[1] ?? 0]],
    };
  });
  const ticks = { x: [0, spanMs / 2, spanMs].map(clockText), y: ["0%", "50%", "100%"] };
  return plot("Progress by the clock, without penalties", lines, ticks);
}

/** @param {import("../app.js").App} app */
export function gallery(app) {
  const { model, link } = app.session;
  let plottedId = 0;
  onClicks({ "results-replay": () => app.replay.open(model.gameId, "room") });

  async function drawPlot() {
    const gameId = (plottedId = model.gameId);
    byId("results-plot").replaceChildren();
    const recording = gameId && (await fetchRecording((request) => link.ask(request), gameId));
    if (recording && gameId === plottedId)
      byId("results-plot").replaceChildren(progressPlot(recording));
  }

  /** @param {string} screen */
  return (screen) => {
    const { room, boards, isWatching, gameId } = model;
    const isOpen = room && isWatching && (room.phase === "over" || "open_boards" in room);
    showIf({
      "open-boards": isOpen && ["play", "results"].includes(screen),
      "results-replay": gameId,
    });
    if (screen === "results" && gameId !== plottedId) drawPlot();
    if (!isOpen) return;
    setRows("open-boards", boards, (racer) => {
      const board = exhibit(room, racer);
      board.draw(racer.values, racer.wrong ?? [], "");
      return board.element;
    });
  };
}
