/* From a grid to the solver's board, and back. */
#include "common/sudoku/search/search.h"

#include <string.h>

void search_board_init(struct search_board *board, const uint8_t givens[SUDOKU_CELLS])
{
    memset(board, 0, sizeof *board);
    uint32_t holding[SUDOKU_SIZE + 1][SEARCH_BANDS + 1] = {{0}};
#pragma GCC unroll 27
    for (int at = 0; at < SEARCH_BAND_CELLS; at++)
#pragma GCC unroll 3
        for (int band = 0; band < SEARCH_BANDS; band++)
            holding[givens[band * SEARCH_BAND_CELLS + at]][band] |= 1U << at;
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
        for (int band = 0; band <= SEARCH_BANDS; band++)
            board->places[digit - 1][band] = holding[digit][band] | holding[0][band];
}

int search_board_count_candidates(const struct search_board *board, int cell)
{
    int count = 0;
    for (int digit = 0; digit < SUDOKU_SIZE; digit++)
        count += board->places[digit][cell / SEARCH_BAND_CELLS] >> cell % SEARCH_BAND_CELLS & 1;
    return count;
}

void search_board_read(const struct search_board *board, uint8_t solution[SUDOKU_CELLS])
{
    for (int band = 0; band < SEARCH_BANDS; band++) {
        uint8_t *cells = solution + band * SEARCH_BAND_CELLS;
        for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
            for (uint32_t left = board->places[digit - 1][band]; left; left &= left - 1)
                cells[__builtin_ctz(left)] = (uint8_t)digit;
    }
}
