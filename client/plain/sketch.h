/* Boards that are not the player's own: those open to a watcher, and those of a replay. */
#pragma once

#include "client/model.h"

struct sketch {
    struct name name;
    struct board_view board;
};

struct sketches {
    struct sketch items[PROTO_MAX_SEATS];
    size_t count;
};

struct sketch_puzzle {
    struct bytes givens, numbers, row_sums, column_sums;
};

/* The puzzle of a record with the puzzle fields. */
#define SKETCH_PUZZLE_IN(record)                                                     \
    ((struct sketch_puzzle){(record)->givens, (record)->numbers, (record)->row_sums, \
                            (record)->col_sums})

/* The puzzle with nothing entered. */
struct sketch sketch_of(const char *name, struct sketch_puzzle puzzle);
void sketch_take_boards(struct sketches *sketches, const struct boards_event *event);
/* The rows, without labels. */
void sketch_say(const struct sketch *sketch, const struct variant *variant);
