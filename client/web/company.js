// What the others in a room say and do: chat, reactions, and team-mates' cursors and cells.
/** @typedef {import("./protocol.js").Message} Message */

const MAX_LINES = 100;
const REACTION_MS = 4000;

export class Company {
  /** @type {Message[]} */
  lines = [];
  /** @type {Map<number, number>} A cell by seat. */
  cursors = new Map();
  /** @type {Map<number, number>} A seat by cell. */
  authors = new Map();
  /** @type {{name: string, reaction: string, at: number}[]} */
  #reactions = [];
  #code = "";

  get reactions() {
    return this.#reactions.filter(({ at }) => Date.now() - at < REACTION_MS);
  }

  /** @param {Message} event */
  apply(event) {
    const { t, name, reaction } = event;
    if (t === "room") this.#enter(event);
    if (t === "chat" && event.number > (this.lines.at(-1)?.number ?? 0))
      this.lines = [...this.lines.slice(1 - MAX_LINES), event];
    if (t === "reaction")
      this.#reactions = [...this.reactions.slice(-2), { name, reaction, at: Date.now() }];
    if (t === "cursor") this.cursors.set(event.seat, event.cell);
    // A restarted server numbers its lines from 1 again, and any server repeats the latest.
    if (t === "welcome") this.lines = [];
    if (t === "board") this.authors.clear();
    if (t === "board" || t === "changed")
      for (const { cell, by } of event.authors ?? event.cells ?? []) this.authors.set(cell, by);
  }

  /** @param {Message} room */
  #enter({ code, phase }) {
    if (code !== this.#code) this.lines = [];
    if (code !== this.#code || phase !== "playing") this.cursors.clear();
    this.#code = code;
  }
}
