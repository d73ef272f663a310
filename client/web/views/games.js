// Every game that the page can show. Another is one view and one line here.
import { gridsum } from "./gridsum.js";
import { sudoku } from "./sudoku.js";

/**
 * @typedef {import("../protocol.js").Cell} Cell
 * @typedef {{cells: Cell[], size: number, cursor: number, isNoting: boolean,
 *   board: import("../protocol.js").Board | null}} Scene
 * @typedef {{text: string, label: string, marks: Record<string, unknown>, notes?: number}} Look
 * @typedef {import("../protocol.js").Message | string | null} Intent A move, or why there is none.
 *
 * @typedef {object} Game
 * @property {string} title
 * @property {string} goal
 * @property {string[]} levels
 * @property {string[]} rules
 * @property {number[]} sizes
 * @property {number} usualSize
 * @property {string} notesLabel What the button for the other way of marking is called.
 * @property {string[]} padKeys
 * @property {(scene: Scene, index: number) => Look} look
 * @property {(scene: Scene, key: string) => Intent} press
 * @property {(scene: Scene, isSecondary: boolean) => Intent} [tap]
 * @property {(scene: Scene, key: string) => number} [remaining]
 * @property {(scene: Scene, line: number, isRow: boolean) => Look & {detail: string}} [target]
 */

/** @type {Readonly<Record<string, Game>>} */
export const GAMES = { sudoku, gridsum };
