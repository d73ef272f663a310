/* Sudokus of no particular level, for tests of the logic that levels are built on. */
#pragma once

#include "common/game.h"

/* A random puzzle from which no given can be taken. About half need more than singles. */
struct puzzle minimal_sudoku(uint64_t seed);
