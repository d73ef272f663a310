#include "client/plain/sketch.h"

#include <stdlib.h>

#include "client/plain/board.h"
#include "common/text.h"

struct sketch sketch_of(const char *name, struct sketch_puzzle puzzle)
{
    struct sketch sketch = {.board.is_dealt = true};
    text_format(sketch.name.text, sizeof sketch.name.text, "%s", name);
    for (size_t i = 0; i < puzzle.givens.count; i++)
        sketch.board.cells[i].given = puzzle.givens.items[i];
    for (size_t i = 0; i < puzzle.numbers.count; i++)
        sketch.board.cells[i].number = puzzle.numbers.items[i];
    for (size_t i = 0; i < puzzle.row_sums.count; i++)
        sketch.board.row_targets[i] = puzzle.row_sums.items[i];
    for (size_t i = 0; i < puzzle.column_sums.count; i++)
        sketch.board.column_targets[i] = puzzle.column_sums.items[i];
    return sketch;
}

void sketch_take_boards(struct sketches *sketches, const struct boards_event *event)
{
    sketches->count = event->boards.count;
    for (size_t i = 0; i < sketches->count; i++) {
        const struct open_board *open = &event->boards.items[i];
        sketches->items[i] = sketch_of(open->name, SKETCH_PUZZLE_IN(open));
        for (size_t cell = 0; cell < open->values.count; cell++)
            sketches->items[i].board.cells[cell].value = open->values.items[cell];
    }
}

void sketch_say(const struct sketch *sketch, const struct variant *variant)
{
    struct model *model = must_alloc(1, sizeof *model);
    model->room.variant = *variant;
    model->board = sketch->board;
    board_say_briefly(model);
    free(model);
}
