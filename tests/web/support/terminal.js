// What a terminal player does in these tests.
import { solveSudoku } from "./programs.js";

export async function hostRoom(world, server, name) {
  const terminal = await world.terminal("join", `127.0.0.1:${server.port}`, "--name", name);
  terminal.say("open");
  const [, code] = await terminal.hear(/Room (\w+):[^]*You are the host/);
  return { terminal, code };
}

export async function solveInTerminal(terminal) {
  const [board] = await terminal.hear(/R1C1:[^]*?R9C9:./);
  const cells = [...board.matchAll(/(R\dC\d):(.)/g)];
  const solution = solveSudoku(cells.map(([, , digit]) => Number(digit) || 0));
  for (const [index, [, label, digit]] of cells.entries()) {
    if (digit === "_") terminal.say(`${label} ${solution[index]}`);
  }
  await terminal.hear(/Congratulations/);
}
