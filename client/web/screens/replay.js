// A finished round played again, with its racers side by side.
import { byId, onClicks, setTexts } from "../dom.js";
import { fetchRecording, standingAt } from "../recording.js";
import { exhibit } from "../views/exhibit.js";
import { clockText, outcomeText, variantText } from "../wording.js";

export class ReplayScreen {
  /** @type {import("../recording.js").Recording | null} */
  #recording = null;
  /** @type {ReturnType<typeof exhibit>[]} */
  #boards = [];
  #seek = /** @type {HTMLInputElement} */ (byId("replay-seek"));
  #speed = /** @type {HTMLSelectElement} */ (byId("replay-speed"));
  #isPlaying = false;
  #tickedAt = 0;
  #origin = "room";

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    this.#seek.oninput = () => this.draw();
    onClicks({
      "replay-play": () => this.#play(!this.#isPlaying),
      "replay-back": () => app.show(this.#origin),
    });
  }

  /** @param {number} gameId @param {string} origin The page that Back leads to. */
  async open(gameId, origin) {
    const recording = await fetchRecording((request) => this.app.session.ask(request), gameId);
    if (!recording) return;
    this.#recording = recording;
    this.#origin = origin;
    this.#boards = recording.racers.map((racer) => exhibit(recording, racer));
    byId("replay-boards").replaceChildren(...this.#boards.map(({ element }) => element));
    Object.assign(this.#seek, { max: Math.ceil(recording.duration_ms / 100) * 100, value: 0 });
    this.#play(true);
    this.app.show("replay");
  }

  tick() {
    if (!this.#isPlaying) return;
    this.#seek.valueAsNumber += (Date.now() - this.#tickedAt) * Number(this.#speed.value);
    this.#tickedAt = Date.now();
    this.#isPlaying = this.#seek.value !== this.#seek.max;
    this.draw();
  }

  draw() {
    const recording = this.#recording;
    if (!recording) return;
    const atMs = this.#seek.valueAsNumber;
    const time = `${clockText(atMs)} of ${clockText(recording.duration_ms)}`;
    this.#seek.setAttribute("aria-valuetext", time);
    setTexts({
      "replay-time": `${variantText(recording)} · ${time}`,
      "replay-play": this.#isPlaying ? "Pause" : "Play",
    });
    recording.racers.forEach((racer, i) => {
      const { values, wrong, done } = standingAt(recording, racer, atMs);
      const isOver = atMs >= racer.finished_at_ms;
      this.#boards[i].draw(
        values,
        wrong,
        isOver ? outcomeText(racer.outcome, racer.ms) : `${done}/${racer.total}`,
      );
    });
  }

  /** @param {boolean} isPlaying */
  #play(isPlaying) {
    if (isPlaying && this.#seek.value === this.#seek.max) this.#seek.value = "0";
    this.#isPlaying = isPlaying;
    this.#tickedAt = Date.now();
    this.draw();
  }
}
