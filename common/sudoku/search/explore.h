/* Depth-first search: where propagation sticks, try a digit in a cell, and then try without it.
 * Compiled once for each width of vector; propagate.h says what the including file defines. */
#pragma once

#include "common/sudoku/search/propagate.h"

/* Few proper puzzles meet this many dead ends in a row. */
enum { PATIENCE = 1000 };

struct search {
    int found, limit;
    uint8_t *solution;
    uint64_t dead_ends;           /* Since the last solution. */
    uint32_t blame[SUDOKU_CELLS]; /* How often a dead end was met at once after a guess here. */
};

/* The cells with two or more candidates, and those with exactly two. */
struct census {
    vector open, pairs;
};

INLINE struct census take_census(const struct search_board *board)
{
    const vector *places = (const vector *)board->places;
    struct tally tally = {{0}, {0}};
    vector thrice = {0};
    FOR_EACH_VECTOR (i) {
        thrice |= tally.twice & places[i];
        tally_add(&tally, places[i]);
    }
    thrice |= other_digit(thrice) | (tally.twice & other_digit(tally.once)) |
              (tally.once & other_digit(tally.twice));
    vector open = tally.twice | other_digit(tally.twice) | (tally.once & other_digit(tally.once));
    return (struct census){open, open & ~thrice};
}

/* A cell's row, column and box, as a mask for each of two words: its own band, and the other two
 * side by side. `at` is its place in the band. */
struct peers {
    uint64_t near, far;
};

#define ROW_OF(at) (0777U << (at) / 9 * 9)
#define BOX_OF(at) (0007007007U << (at) % 9 / 3 * 3)
#define PEERS_OF(at)                                                       \
    {                                                                      \
        ROW_OF(at) | BOX_OF(at), UINT64_C(0001001001001001001) << (at) % 9 \
    }
#define PEERS_OF_3(at) PEERS_OF(at), PEERS_OF((at) + 1), PEERS_OF((at) + 2)
#define PEERS_OF_9(at) PEERS_OF_3(at), PEERS_OF_3((at) + 3), PEERS_OF_3((at) + 6)

static const struct peers peers_of[SEARCH_BAND_CELLS] = {PEERS_OF_9(0), PEERS_OF_9(9),
                                                         PEERS_OF_9(18)};

INLINE int count_peers_among(vector cells, int band, int at)
{
    uint64_t far = cells[(band + 1) % 3] | (uint64_t)cells[(band + 2) % 3] << SEARCH_BAND_CELLS;
    return __builtin_popcountll(cells[band] & peers_of[at].near) +
           __builtin_popcountll(far & peers_of[at].far);
}

/* A cell with two candidates if there is one, and of those the one whose digit will tell most: it
 * has many open peers, best of all pairs, which one removal settles. */
INLINE int most_telling_cell(const struct search_board *board)
{
    struct census census = take_census(board);
    vector choices = is_empty(census.pairs) ? census.open : census.pairs;
    int best = 0; /* Score and cell in one number, so that keeping it takes no branch. */
#pragma GCC unroll 3
    for (int band = 0; band < SEARCH_BANDS; band++) {
        for (uint32_t left = choices[band]; left; left &= left - 1) {
            int at = __builtin_ctz(left);
            int score = 2 * count_peers_among(census.open, band, at) +
                        count_peers_among(census.pairs, band, at);
            int entry = score << 7 | (band * SEARCH_BAND_CELLS + at);
            best = entry > best ? entry : best;
        }
    }
    return best & 127;
}

/* A nearly empty grid can hide a small contradiction, such as four digits that need three cells.
 * Guessing where there is most room would meet it again under every filling of the rest, for hours.
 * So a search that has lost patience turns to the cell with the most blame for each candidate. */
static int most_blamed_cell(const struct search *search, const struct search_board *board)
{
    int best = 0;
    uint64_t best_score = 0;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int candidates = search_board_count_candidates(board, cell);
        if (candidates < 2)
            continue;
        uint64_t score = ((uint64_t)search->blame[cell] + 1) * 256 / candidates;
        if (score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    return best;
}

/* Moves the lowest candidate of `cell` out of `board` and into `trial`, a copy that has no other.
 */
INLINE void split(struct search_board *board, int cell, struct search_board *trial)
{
    vector mask = in_band(cell / SEARCH_BAND_CELLS, 1U << cell % SEARCH_BAND_CELLS);
    vector *places = (vector *)board->places;
    vector *trial_places = (vector *)trial->places;
    vector seen = {0};
    FOR_EACH_VECTOR (i) {
        vector here = places[i] & mask;
        vector lower = seen | (other_digit(here) & ~in_first_digit(SEARCH_WHOLE_BAND));
        vector lowest = here & ~lower;
        trial_places[i] = (places[i] & ~mask) | lowest;
        places[i] &= ~lowest;
        seen |= here | other_digit(here);
    }
}

/* `guessed` is the cell that was last split, or -1. Each level of recursion settles a cell, so
 * there are at most 81. */
static TARGET void explore(struct search *search, struct search_board *board, int guessed)
{
    enum outcome outcome;
    while ((outcome = propagate(board)) == OUTCOME_STUCK) {
        guessed = search->dead_ends < PATIENCE ? most_telling_cell(board)
                                               : most_blamed_cell(search, board);
        struct search_board trial;
        split(board, guessed, &trial);
        explore(search, &trial, guessed);
        if (search->found == search->limit)
            return;
    }
    if (outcome == OUTCOME_SOLVED) {
        search->dead_ends = 0;
        if (search->found++ == 0 && search->solution)
            search_board_read(board, search->solution);
    } else if (guessed >= 0) {
        search->dead_ends++;
        search->blame[guessed]++;
    }
}

static int count_solutions(struct search_board *board, int limit, uint8_t solution[SUDOKU_CELLS])
{
    struct search search = {.limit = limit};
    search.solution = solution;
    explore(&search, board, -1);
    return search.found;
}
