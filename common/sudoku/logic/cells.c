#include "common/sudoku/logic/cells.h"

/* In octal, three digits are one row. */
#define SHAPE(bits, cell)                                   \
    {                                                       \
        (cell) < 54 ? UINT64_C(bits) << (cell) % 54 : 0,    \
            (cell) < 54 ? 0 : UINT64_C(bits) << (cell) % 54 \
    }
#define ROW(n) SHAPE(0777, (n)*9)
#define BOX(n) SHAPE(07007007, (n) / 3 * 27 + (n) % 3 * 3)
#define COLUMN(n)                                                     \
    {                                                                 \
        UINT64_C(01001001001001001) << (n), UINT64_C(01001001) << (n) \
    }
#define NINE(house) \
    house(0), house(1), house(2), house(3), house(4), house(5), house(6), house(7), house(8)

const cell_set cells_of_house[SUDOKU_HOUSES] = {NINE(ROW), NINE(COLUMN), NINE(BOX)};

cell_set cells_seeing_all(cell_set set)
{
    cell_set seeing = ~NO_CELLS;
    FOR_EACH_CELL (cell, set)
        seeing &= cells_peers(cell);
    return seeing;
}

cell_set cells_at(int house, unsigned positions)
{
    cell_set set = NO_CELLS;
    for (; positions; positions &= positions - 1)
        set |= cells_just(sudoku_houses[house][__builtin_ctz(positions)]);
    return set;
}
