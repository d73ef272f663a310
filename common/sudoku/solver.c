/* Backtracking over sets of digits. Every forced digit is placed before a guess is made, and the
 * guess falls on a cell with the fewest candidates. */
#include "common/sudoku/solver.h"

#include <string.h>

struct position {
    uint8_t grid[SUDOKU_CELLS];
    uint16_t candidates[SUDOKU_CELLS];
};

struct search {
    int found, limit;
    uint8_t *solution;
};

enum progress { PROGRESS_NONE, PROGRESS_MADE, PROGRESS_DEAD_END };

static void place(struct position *position, int cell, int digit)
{
    const uint8_t *row = sudoku_houses[sudoku_row(cell)];
    const uint8_t *column = sudoku_houses[SUDOKU_FIRST_COLUMN + sudoku_column(cell)];
    const uint8_t *box = sudoku_houses[SUDOKU_FIRST_BOX + sudoku_box(cell)];
    uint16_t others = (uint16_t)~sudoku_digit_bit(digit);
    for (int i = 0; i < SUDOKU_SIZE; i++) {
        position->candidates[row[i]] &= others;
        position->candidates[column[i]] &= others;
        position->candidates[box[i]] &= others;
    }
    position->grid[cell] = (uint8_t)digit;
    position->candidates[cell] = 0;
}

static enum progress place_naked_singles(struct position *position)
{
    enum progress progress = PROGRESS_NONE;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        unsigned digits = position->candidates[cell];
        if (position->grid[cell] || (digits & (digits - 1)))
            continue;
        if (!digits)
            return PROGRESS_DEAD_END;
        place(position, cell, sudoku_lowest_digit(digits));
        progress = PROGRESS_MADE;
    }
    return progress;
}

static enum progress place_hidden_singles(struct position *position)
{
    enum progress progress = PROGRESS_NONE;
    for (int house = 0; house < SUDOKU_HOUSES; house++) {
        const uint8_t *cells = sudoku_houses[house];
        unsigned once = 0, twice = 0, placed = 0;
        for (int i = 0; i < SUDOKU_SIZE; i++) {
            twice |= once & position->candidates[cells[i]];
            once |= position->candidates[cells[i]];
            placed |= sudoku_digit_bit(position->grid[cells[i]]);
        }
        if ((once | placed) != SUDOKU_ALL_DIGITS)
            return PROGRESS_DEAD_END;
        for (int i = 0; i < SUDOKU_SIZE && once != twice; i++) {
            unsigned single = position->candidates[cells[i]] & ~twice;
            if (single) {
                place(position, cells[i], sudoku_lowest_digit(single));
                progress = PROGRESS_MADE;
            }
        }
    }
    return progress;
}

/* False if the position turns out to have no solution. */
static bool place_forced_digits(struct position *position)
{
    enum progress progress = PROGRESS_MADE;
    while (progress == PROGRESS_MADE) {
        progress = place_naked_singles(position);
        if (progress == PROGRESS_NONE)
            progress = place_hidden_singles(position);
    }
    return progress != PROGRESS_DEAD_END;
}

/* -1 if the grid is full. */
static int cell_to_guess(const struct position *position)
{
    int best = -1;
    int fewest = SUDOKU_SIZE + 1;
    for (int cell = 0; cell < SUDOKU_CELLS && fewest > 2; cell++) {
        if (position->grid[cell])
            continue;
        int count = sudoku_digit_count(position->candidates[cell]);
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

static void explore(struct search *search, struct position *position)
{
    if (!place_forced_digits(position))
        return;
    int cell = cell_to_guess(position);
    if (cell < 0) {
        if (search->found++ == 0 && search->solution)
            memcpy(search->solution, position->grid, SUDOKU_CELLS);
        return;
    }
    for (unsigned left = position->candidates[cell]; left && search->found < search->limit;
         left &= left - 1) {
        struct position guess = *position;
        place(&guess, cell, sudoku_lowest_digit(left));
        explore(search, &guess);
    }
}

int sudoku_solve(const uint8_t givens[SUDOKU_CELLS], int limit, uint8_t solution[SUDOKU_CELLS])
{
    struct position position = {{0}};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        position.candidates[cell] = SUDOKU_ALL_DIGITS;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        if (!givens[cell])
            continue;
        if (!(position.candidates[cell] & sudoku_digit_bit(givens[cell])))
            return 0;
        place(&position, cell, givens[cell]);
    }
    struct search search = {.limit = limit};
    search.solution = solution;
    explore(&search, &position);
    return search.found;
}

bool sudoku_has_solution_without(const uint8_t givens[SUDOKU_CELLS], int cell, int digit)
{
    uint8_t trial[SUDOKU_CELLS];
    memcpy(trial, givens, SUDOKU_CELLS);
    for (trial[cell] = 1; trial[cell] <= SUDOKU_SIZE; trial[cell]++)
        if (trial[cell] != digit && sudoku_solve(trial, 1, NULL))
            return true;
    return false;
}
