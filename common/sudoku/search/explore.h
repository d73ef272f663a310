/* Depth-first search: where propagation sticks, try a digit in a cell, and then try without it.
 * Compiled once for each width of vector; propagate.h says what the including file defines. */
#pragma once

#include "common/sudoku/search/propagate.h"

struct search {
    int found, limit;
    uint8_t *solution;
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
INLINE vector choose_cell(const struct search_board *board)
{
    struct census census = take_census(board);
    vector choices = is_empty(census.pairs) ? census.open : census.pairs;
    int best = 0; /* Score, band and place in one number, so that keeping it takes no branch. */
#pragma GCC unroll 3
    for (int band = 0; band < SEARCH_BANDS; band++) {
        for (uint32_t left = choices[band]; left; left &= left - 1) {
            int at = __builtin_ctz(left);
            int score = 2 * count_peers_among(census.open, band, at) +
                        count_peers_among(census.pairs, band, at);
            int entry = score << 7 | band << 5 | at;
            best = entry > best ? entry : best;
        }
    }
    return in_band(best >> 5 & 3, 1U << (best & 31));
}

/* Moves the lowest candidate of `cell` out of `board` and into `trial`, a copy that has no other.
 */
INLINE void split(struct search_board *board, vector cell, struct search_board *trial)
{
    vector *places = (vector *)board->places;
    vector *trial_places = (vector *)trial->places;
    vector seen = {0};
    FOR_EACH_VECTOR (i) {
        vector here = places[i] & cell;
        vector lower = seen | (other_digit(here) & ~in_first_digit(SEARCH_WHOLE_BAND));
        vector lowest = here & ~lower;
        trial_places[i] = (places[i] & ~cell) | lowest;
        places[i] &= ~lowest;
        seen |= here | other_digit(here);
    }
}

/* Each level of recursion settles a cell, so there are at most 81. */
static TARGET void explore(struct search *search, struct search_board *board)
{
    enum outcome outcome;
    while ((outcome = propagate(board)) == OUTCOME_STUCK) {
        struct search_board trial;
        split(board, choose_cell(board), &trial);
        explore(search, &trial);
        if (search->found == search->limit)
            return;
    }
    if (outcome == OUTCOME_SOLVED && search->found++ == 0 && search->solution)
        search_board_read(board, search->solution);
}

static int count_solutions(struct search_board *board, int limit, uint8_t solution[SUDOKU_CELLS])
{
    struct search search = {.limit = limit};
    search.solution = solution;
    explore(&search, board);
    return search.found;
}
