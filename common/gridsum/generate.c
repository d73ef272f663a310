/* A board starts at random, and changes one digit or one selection at a time until every line is in
 * its level's band. Changes that make things worse are sometimes kept, to get out of dead ends. If
 * the board then has a second solution, a cell in which the two differ is changed, and the search
 * goes on. */
#include "common/gridsum/generate.h"

#include <string.h>

#include "common/gridsum/solver.h"

enum {
    STEPS_FOR_A_START = 1500,
    STEPS_FOR_A_TINY_START = 100, /* A 3x3 board is as quickly begun again as mended. */
    SETBACK_ODDS = 20,            /* One in so many changes that add a fault are kept. */
    ALL_DIGITS_FROM_SIZE = 6,
};

struct band {
    int min_ways, max_ways;
    int min_selected, max_selected;
    int min_sharing_lines; /* Lines whose ways share cells. */
    int min_total_ways, min_total_selected;
    int min_digits; /* Different ones, on the whole board. */
    bool allows_several_solutions;

    /* Many ways come of repeated digits. These find them sooner. */
    bool starts_with_cross; /* One digit all along a row and a column. */
    bool borrows_digits;    /* From the cell's own row or column. */
};

struct line {
    int faults; /* How far outside the band it is. */
    int ways, selected;
    bool shares_cells;
};

struct draft {
    struct puzzle puzzle;
    struct line lines[GRIDSUM_MAX_LINES];
    uint8_t uses_of_digit[10];
    int faults;
};

static struct band usual_band(int level, int size)
{
    switch (level) {
    case GRIDSUM_EASY:
        /* A cell and a half a line, so that not every target is just one of its numbers. */
        return (struct band){1, 1, 1, (int)least(3, size - 1), .min_total_selected = 3 * size};
    case GRIDSUM_MEDIUM:
        return (struct band){2, 3, 2, size - 1};
    case GRIDSUM_HARD:
        return (struct band){3, 5, 2, size - 1, .min_sharing_lines = size + 1};
    default:
        /* Lines with many more ways almost always let in a second solution. */
        return (struct band){5, 14, 2, size - 1, .min_sharing_lines = 2 * size};
    }
}

/* The smallest boards cannot reach the highest bands with varied digits. They take the highest that
 * they can, and within it about as many ways in all as one solution allows. */
static struct band band_for(int level, int size)
{
    struct band band = usual_band(level, size);
    if (size == 3 && level >= GRIDSUM_HARD) {
        band = usual_band(GRIDSUM_MEDIUM, size);
        band.min_total_ways = 14;
        band.starts_with_cross = true;
    } else if (size == 4 && level == GRIDSUM_VERY_HARD) {
        band = usual_band(GRIDSUM_HARD, size);
        band.min_total_ways = 27;
        band.borrows_digits = true;
    }
    band.allows_several_solutions = size == 5 && level == GRIDSUM_VERY_HARD;
    band.min_digits = size >= ALL_DIGITS_FROM_SIZE ? 9 : 3;
    return band;
}

static int shortfall(int value, int wanted)
{
    return value < wanted ? wanted - value : 0;
}

/* Sets the line's target from its selection, and measures it. */
static void assess_line(struct draft *draft, const struct band *band, int index)
{
    struct puzzle *puzzle = &draft->puzzle;
    struct line line = {0};
    int target = 0;
    for (int place = 0; place < puzzle->size; place++) {
        int cell = gridsum_cell(puzzle->size, index, place);
        bool is_selected = puzzle->solution[cell] == GRIDSUM_SELECTED;
        line.selected += is_selected;
        target += is_selected * puzzle->clues[cell];
    }
    puzzle->targets[index] = (uint8_t)target;
    struct ways ways;
    ways_find(&ways, puzzle, index);
    line.ways = ways.count;
    line.shares_cells = ways_share_cells(&ways);
    line.faults = shortfall(line.ways, band->min_ways) + shortfall(band->max_ways, line.ways) +
                  2 * shortfall(line.selected, band->min_selected) +
                  2 * shortfall(band->max_selected, line.selected);
    draft->lines[index] = line;
}

static void assess_board(struct draft *draft, const struct band *band)
{
    int faults = 0, ways = 0, selected = 0, sharing = 0, digits = 0;
    for (int index = 0; index < 2 * draft->puzzle.size; index++) {
        faults += draft->lines[index].faults;
        ways += draft->lines[index].ways;
        selected += draft->lines[index].selected;
        sharing += draft->lines[index].shares_cells;
    }
    for (int digit = 1; digit <= 9; digit++)
        digits += draft->uses_of_digit[digit] > 0;
    draft->faults = faults + shortfall(ways, band->min_total_ways) +
                    shortfall(selected, band->min_total_selected) / 2 +
                    shortfall(sharing, band->min_sharing_lines) +
                    shortfall(digits, band->min_digits);
}

static void start(struct draft *draft, const struct band *band, int size, struct rng *rng)
{
    *draft = (struct draft){.puzzle.size = (uint8_t)size};
    int cross = rng_below(rng, size * size);
    uint8_t repeated = (uint8_t)(1 + rng_below(rng, 9));
    for (int cell = 0; cell < size * size; cell++) {
        bool is_selected = rng_below(rng, 2 * size) < band->min_selected + band->max_selected;
        draft->puzzle.solution[cell] = is_selected ? GRIDSUM_SELECTED : GRIDSUM_CROSSED;
        bool on_cross = cell / size == cross / size || cell % size == cross % size;
        draft->puzzle.clues[cell] =
            band->starts_with_cross && on_cross ? repeated : (uint8_t)(1 + rng_below(rng, 9));
        draft->uses_of_digit[draft->puzzle.clues[cell]]++;
    }
    for (int index = 0; index < 2 * size; index++)
        assess_line(draft, band, index);
    assess_board(draft, band);
}

static uint8_t new_digit(const struct puzzle *puzzle, const struct band *band, int cell,
                         struct rng *rng)
{
    int size = puzzle->size;
    if (band->borrows_digits && rng_below(rng, 4) != 0) {
        int line = rng_below(rng, 2) ? cell / size : size + cell % size;
        for (int tries = 0; tries < size; tries++) {
            uint8_t digit = puzzle->clues[gridsum_cell(size, line, rng_below(rng, size))];
            if (digit != puzzle->clues[cell])
                return digit;
        }
    }
    return (uint8_t)((puzzle->clues[cell] + rng_below(rng, 8)) % 9 + 1);
}

static void change(struct draft *draft, const struct band *band, int cell, struct rng *rng)
{
    struct puzzle *puzzle = &draft->puzzle;
    if (rng_below(rng, 4) == 0) {
        puzzle->solution[cell] ^= GRIDSUM_SELECTED ^ GRIDSUM_CROSSED;
    } else {
        draft->uses_of_digit[puzzle->clues[cell]]--;
        puzzle->clues[cell] = new_digit(puzzle, band, cell, rng);
        draft->uses_of_digit[puzzle->clues[cell]]++;
    }
    assess_line(draft, band, cell / puzzle->size);
    assess_line(draft, band, puzzle->size + cell % puzzle->size);
    assess_board(draft, band);
}

/* In a faulty line if a few tries find one. */
static int cell_to_change(const struct draft *draft, struct rng *rng)
{
    int size = draft->puzzle.size;
    int index = rng_below(rng, 2 * size);
    for (int tries = 0; tries < 2 * size && !draft->lines[index].faults; tries++)
        index = rng_below(rng, 2 * size);
    return gridsum_cell(size, index, rng_below(rng, size));
}

static void try_a_change(struct draft *draft, const struct band *band, struct rng *rng)
{
    struct draft trial = *draft;
    change(&trial, band, cell_to_change(draft, rng), rng);
    for (int faults = draft->faults; faults < trial.faults; faults++)
        if (rng_below(rng, SETBACK_ODDS) != 0)
            return;
    *draft = trial;
}

struct rival_search {
    const struct puzzle *puzzle;
    uint8_t differing[GAME_MAX_CELLS];
    int count;
};

static bool stop_at_a_rival(void *context, const uint8_t *values)
{
    struct rival_search *search = context;
    for (int cell = 0; cell < GAME_MAX_CELLS; cell++)
        if (values[cell] != search->puzzle->solution[cell])
            search->differing[search->count++] = (uint8_t)cell;
    return search->count == 0;
}

/* A cell in which another solution differs, or GAME_NO_CELL if there is no other. */
static int ambiguous_cell(const struct puzzle *puzzle, struct rng *rng)
{
    struct gridsum_solver solver;
    gridsum_solver_init(&solver, puzzle);
    struct rival_search search = {.puzzle = puzzle};
    gridsum_each_solution(&solver, stop_at_a_rival, &search);
    return search.count ? search.differing[rng_below(rng, search.count)] : GAME_NO_CELL;
}

static bool improve(struct draft *draft, const struct band *band, struct rng *rng)
{
    int steps = draft->puzzle.size == 3 ? STEPS_FOR_A_TINY_START : STEPS_FOR_A_START;
    for (int step = 0; step < steps; step++) {
        if (draft->faults > 0) {
            try_a_change(draft, band, rng);
            continue;
        }
        int cell =
            band->allows_several_solutions ? GAME_NO_CELL : ambiguous_cell(&draft->puzzle, rng);
        if (cell == GAME_NO_CELL)
            return true;
        change(draft, band, cell, rng);
    }
    return false;
}

void gridsum_generate(int level, int size, struct rng *rng, struct puzzle *puzzle)
{
    struct band band = band_for(level, size);
    struct draft draft;
    do
        start(&draft, &band, size, rng);
    while (!improve(&draft, &band, rng));
    *puzzle = draft.puzzle;
}
