/* A full grid is made by randomised backtracking, and givens are dug out of it while one solution
 * remains. Digging alone gets stuck at about 24 givens. To go lower we put a few back and dig
 * again, and keep each result that is no worse: a walk among the sparse puzzles of that grid. */
#include "common/sudoku/generate.h"

#include <string.h>

#include "common/catalog.h"
#include "common/sudoku/solver.h"

enum {
    REFILLED_CELLS = 8,
    STEPS_FOR_A_GRID = 400, /* Some grids have few sparse puzzles, so a long walk starts afresh. */
};

int sudoku_level_clues(int level)
{
    static const int clues[GAME_LEVELS] = {46, 36, 26, 21};
    return clues[level];
}

/* Fills `cell` and all after it, which are empty. */
static bool fill_from(uint8_t grid[SUDOKU_CELLS], int cell, struct rng *rng)
{
    if (cell == SUDOKU_CELLS)
        return true;
    uint8_t order[SUDOKU_SIZE];
    rng_permutation(rng, order, SUDOKU_SIZE);
    for (int i = 0; i < SUDOKU_SIZE; i++) {
        grid[cell] = (uint8_t)(order[i] + 1);
        if (sudoku_clashing_peer(grid, cell) < 0 && fill_from(grid, cell + 1, rng))
            return true;
    }
    grid[cell] = 0;
    return false;
}

/* Removes givens in a random order until `clues` are left or none can go. Returns how many stay. */
static int dig(uint8_t givens[SUDOKU_CELLS], int clues, struct rng *rng)
{
    uint8_t order[SUDOKU_CELLS];
    rng_permutation(rng, order, SUDOKU_CELLS);
    int count = sudoku_count_filled(givens);
    for (int i = 0; i < SUDOKU_CELLS && count > clues; i++) {
        uint8_t digit = givens[order[i]];
        if (!digit)
            continue;
        givens[order[i]] = 0;
        if (sudoku_solve(givens, 2, NULL) == 1)
            count--;
        else
            givens[order[i]] = digit;
    }
    return count;
}

static bool dig_down_to(int clues, struct rng *rng, uint8_t givens[SUDOKU_CELLS],
                        const uint8_t solution[SUDOKU_CELLS])
{
    memcpy(givens, solution, SUDOKU_CELLS);
    int count = dig(givens, clues, rng);
    for (int step = 0; step < STEPS_FOR_A_GRID && count > clues; step++) {
        uint8_t trial[SUDOKU_CELLS];
        memcpy(trial, givens, SUDOKU_CELLS);
        for (int i = 0; i < REFILLED_CELLS; i++) {
            int cell = rng_below(rng, SUDOKU_CELLS);
            trial[cell] = solution[cell];
        }
        int trial_count = dig(trial, clues, rng);
        if (trial_count <= count) {
            memcpy(givens, trial, SUDOKU_CELLS);
            count = trial_count;
        }
    }
    return count == clues;
}

void sudoku_generate(int clues, struct rng *rng, uint8_t givens[SUDOKU_CELLS],
                     uint8_t solution[SUDOKU_CELLS])
{
    do {
        memset(solution, 0, SUDOKU_CELLS);
        fill_from(solution, 0, rng);
    } while (!dig_down_to(clues, rng, givens, solution));
}
