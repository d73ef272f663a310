// Somebody's board, to look at only.
import { make, setText } from "../dom.js";
import { racerName } from "../wording.js";
import { GAMES } from "./games.js";
import { Grid } from "./grid.js";

/** @param {import("../protocol.js").Variant} variant @param {Record<string, any>} racer With a puzzle. */
export function exhibit({ game, size }, racer) {
  const grid = new Grid(GAMES[game], size, { focus() {}, tap() {} });
  const state = make("small");
  const caption = make("figcaption", {}, make("bdi", {}, racerName(racer)), state);
  const board = /** @type {any} */ ({ rowSums: racer.row_sums, colSums: racer.col_sums });
  return {
    element: make("figure", {}, caption, grid.element),
    /** @param {number[]} values @param {number[]} wrong @param {string} text */
    draw(values, wrong, text) {
      const cells = values.map((value, i) => {
        const [given, number] = [racer.givens?.[i] ?? 0, racer.numbers?.[i] ?? 0];
        return { value, given, number, notes: 0, wrong: wrong.includes(i) };
      });
      grid.draw({ cells, size, board, cursor: 0, isNoting: false }, []);
      grid.buttons[0].tabIndex = -1;
      grid.buttons[0].setAttribute("aria-selected", "false");
      setText(state, text);
    },
  };
}
