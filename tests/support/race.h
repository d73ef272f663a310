/* Sudoku games played over the protocol, by players who solve the givens for themselves. */
#pragma once

#include "common/sudoku/grid.h"
#include "tests/support/player.h"

struct race {
    const char *code;
    const struct board_event *board; /* As dealt. */
    uint8_t solution[SUDOKU_CELLS];
    int blanks[SUDOKU_CELLS]; /* The cells to fill, in order. */
    int blank_count;
};

/* A list of players that ends with NULL. */
#define PLAYERS(...) ((struct player *const[]){__VA_ARGS__, NULL})

/* The first player opens a room, the others join, and it starts. */
struct race race_begin(const char *rules, struct player *const *players);
struct race race_begin_solo(const char *rules, struct player *player);

/* The first player starts the room. Checks that all get the same puzzle, with one solution. */
struct race race_start(const char *code, struct player *const *players);

/* `blank` counts the cells to fill, from 0. */
const struct changed_event *race_put_right(const struct race *race, struct player *player,
                                           int blank);
const struct changed_event *race_put_wrong(const struct race *race, struct player *player,
                                           int blank);

/* Fills every cell, and returns the player's own `finished`. */
const struct finished_event *race_solve(const struct race *race, struct player *player);

/* Skips other players' `finished` events. */
const struct finished_event *race_await_finish(struct player *player, const char *name);

/* Skips `progress` events until one shows that many cells done. */
const struct progress_row *race_await_progress(struct player *player, const char *name, int done);

/* The best times at easy Sudoku. */
const struct leaderboard_event *race_leaderboard(struct player *player, const char *rules);
