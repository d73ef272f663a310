#include "client/glimpse.h"

#include "common/text.h"

/* The protocol bounds every list by the largest board, so one of the wrong length does no harm. */
struct glimpse glimpse_of_puzzle(struct bytes givens, struct bytes numbers, struct bytes row_sums,
                                 struct bytes column_sums)
{
    struct glimpse glimpse = {.last_cell = -1};
    for (size_t i = 0; i < givens.count; i++)
        glimpse.cells[i].given = givens.items[i];
    for (size_t i = 0; i < numbers.count; i++)
        glimpse.cells[i].number = numbers.items[i];
    for (size_t i = 0; i < row_sums.count; i++)
        glimpse.row_targets[i] = row_sums.items[i];
    for (size_t i = 0; i < column_sums.count; i++)
        glimpse.column_targets[i] = column_sums.items[i];
    return glimpse;
}

struct glimpse glimpse_of_open_board(const struct open_board *board, const struct racers *racers)
{
    struct glimpse glimpse = GLIMPSE_OF_PUZZLE_IN(board);
    for (size_t i = 0; i < board->values.count; i++)
        glimpse.cells[i].value = board->values.items[i];
    for (size_t i = 0; i < board->wrong.count; i++)
        glimpse.cells[board->wrong.items[i]].wrong = true;
    text_format(glimpse.racer.name.text, sizeof glimpse.racer.name.text, "%s", board->name);
    for (size_t i = 0; i < racers->count; i++)
        if (racers->items[i].seat == board->seat)
            glimpse.racer = racers->items[i];
    return glimpse;
}
