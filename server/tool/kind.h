/* What the tool knows of each kind of puzzle: how it is written and read. */
#pragma once

#include "common/game.h"

enum task { TASK_SOLVE, TASK_RATE, TASK_EXPLAIN };

/* One file, or standard input, being answered. */
struct input {
    const char *name;
    int descriptor;
    enum task task;
    int error; /* From reading, as an errno. */
    bool has_readings, has_faults;
};

struct kind {
    const struct game_info *game;
    const char *advice; /* For an input without a puzzle. */
    void (*print)(const struct puzzle *puzzle, const struct variant *variant); /* On one line. */
    void (*answer_all)(struct input *input);
};

#define GAME(name) extern const struct kind name##_kind;
#include "common/games.def"
#undef GAME

/* Waits for bytes, once the answers so far have gone out. 0 at the end, or after an error. */
size_t input_read(struct input *input, void *bytes, size_t size);

/* Answers with `none`, `multiple` or `invalid`, and gives the reason on standard error. */
void input_refuse(struct input *input, int64_t line, const char *verdict, const char *reason);
