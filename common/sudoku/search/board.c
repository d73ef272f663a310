/* From a grid to the solver's board, and back. */
#include "common/sudoku/search/search.h"

#include <string.h>

void search_board_init(struct search_board *board, const uint8_t givens[SUDOKU_CELLS])
{
    uint32_t holding[SUDOKU_SIZE + 1][SEARCH_BANDS + 1] = {{0}};
#pragma GCC unroll 27
    for (int at = 0; at < SEARCH_BAND_CELLS; at++)
#pragma GCC unroll 3
        for (int band = 0; band < SEARCH_BANDS; band++)
            holding[givens[band * SEARCH_BAND_CELLS + at]][band] |= 1U << at;
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
        for (int band = 0; band <= SEARCH_BANDS; band++)
            board->places[digit - 1][band] = holding[digit][band] | holding[0][band];
    memset(board->places[SUDOKU_SIZE], 0, sizeof board->places[SUDOKU_SIZE]);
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
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
#pragma GCC unroll 3
        for (int band = 0; band < SEARCH_BANDS; band++) {
            uint32_t places = board->places[digit - 1][band];
            uint8_t *cells = solution + band * SEARCH_BAND_CELLS;
            cells[__builtin_ctz(places)] = (uint8_t)digit;
            cells[9 + __builtin_ctz(places >> 9)] = (uint8_t)digit;
            cells[18 + __builtin_ctz(places >> 18)] = (uint8_t)digit;
        }
    }
}
