// A finished round, and how it stood at any moment.
/** @typedef {Record<string, any>} Row
 * @typedef {import("./protocol.js").Variant & {mode: string, duration_ms: number, racers: Row[],
 *   moves: Row[]}} Recording */

/** Co-op comes back as one racer, the team.
 * @param {(request: import("./protocol.js").Message) => Promise<any>} ask @param {number} gameId
 * @returns {Promise<Recording | null>} */
export async function fetchRecording(ask, gameId) {
  let page;
  const moves = [];
  do {
    page = await ask({ t: "replay", game_id: gameId, from: page?.next });
    if (!page?.moves) return null;
    moves.push(...page.moves);
  } while (page.next !== undefined);
  /** @type {Row[]} */
  const racers = page.racers;
  const team = { ...racers[0], name: racers.map(({ name }) => name).join(", ") };
  return { ...page, moves, racers: page.mode === "coop" ? [team] : racers };
}

/** @param {Recording} recording @param {Row} racer */
export const movesOf = ({ mode, moves }, racer) =>
  moves.filter(({ seat }) => mode === "coop" || seat === racer.seat);

/** @param {Recording} recording @param {Row} racer @param {number} atMs */
export function standingAt(recording, racer, atMs) {
  const moves = movesOf(recording, racer).filter((move) => move.at_ms <= atMs);
  /** @type {number[]} */
  const values = Array(recording.size ** 2).fill(0);
  for (const { cell, value } of moves) if (cell !== undefined) values[cell] = value;
  const wrong = values.flatMap((value, i) => (value && value !== racer.solution[i] ? [i] : []));
  return { values, wrong, done: moves.at(-1)?.done ?? 0 };
}
