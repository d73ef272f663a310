/* Makes new Sudokus. */
#pragma once

#include "common/rng.h"
#include "common/sudoku/grid.h"

/* How many givens a level has, from easy (0) to expert (3). */
int sudoku_level_clues(int level);

/* A puzzle with exactly `clues` givens, from 21 to 80, and exactly one solution. */
void sudoku_generate(int clues, struct rng *rng, uint8_t givens[SUDOKU_CELLS],
                     uint8_t solution[SUDOKU_CELLS]);
