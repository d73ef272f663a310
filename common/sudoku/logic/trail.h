/* The steps that lead from a board to one placement, and no others. */
#pragma once

#include "common/sudoku/logic/technique.h"

enum { TRAIL_ANY_CELL = -1 };

struct trail {
    struct step *steps; /* In order. Each removes only what a later one needs gone. */
    int count;          /* The last is the placement. 0 if the techniques do not reach it. */
};

/* Leads to `cell`, or for TRAIL_ANY_CELL to the first placement that logic gives. */
struct trail trail_find(const struct board *start, int cell);
void trail_free(struct trail *trail);
