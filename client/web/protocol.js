// The shapes of the server's messages. proto/README.md has their meaning.

/**
 * @typedef {{t: string, [field: string]: any}} Message
 * @typedef {{game: string, level: string, rules: string, size: number}} Variant
 * @typedef {{seat: number, name: string, away?: boolean, ready?: boolean, bot?: string,
 *   wins?: number, head_start_ms?: number}} Member
 * @typedef {Variant & {code: string, mode: string, phase: string, round: number, seat: number,
 *   host: number, players: Member[], watchers: Member[], note?: string, paused?: boolean,
 *   elapsed_ms?: number, ends_in_ms?: number, best_of?: number, champion?: number, day?: string,
 *   no_hints?: boolean, no_chat?: boolean, disguise?: boolean, unlisted?: boolean,
 *   open_boards?: boolean}} Room
 * @typedef {{given: number, number: number, value: number, notes: number, wrong: boolean,
 *   pending?: boolean}} Cell
 * @typedef {{key: string, seq: number, cells: Cell[], rowSums: number[], colSums: number[],
 *   status: string, mistakes: number, hintsLeft: number, penaltyMs: number}} Board
 * @typedef {Member & {done: number, total: number, outcome?: string, ms?: number}} Progress
 * @typedef {Member & {place: number, outcome: string, ms: number, mistakes: number, hints: number,
 *   saved: boolean, unranked?: string}} Result
 */

export const VERSION = 1;
export const MISTAKES_ALLOWED = 3;
export const HINTS_ALLOWED = 3;
