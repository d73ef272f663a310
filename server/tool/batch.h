/* Runs a command over every puzzle in some files. */
#pragma once

#include "common/flags.h"
#include "common/sudoku/grid.h"

/* Prints the answer for a puzzle that has exactly one solution. */
typedef void batch_fn(const uint8_t givens[SUDOKU_CELLS], const uint8_t solution[SUDOKU_CELLS]);

/* No path, or `-`, is standard input. Any other puzzle is answered with `none`, `multiple` or
 * `invalid`, and a reason on standard error. True if there was no such puzzle and no other fault.
 */
bool batch_run(const struct words *paths, batch_fn *answer);
