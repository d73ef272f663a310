/* The `variant` of a unique rectangle or loop: how its cells escape holding only two digits. */
#pragma once

enum {
    UNIQUE_ONE_CELL,    /* Type 1: only one cell has other candidates. */
    UNIQUE_ONE_EXTRA,   /* Type 2: there is only one other candidate, `digit`. */
    UNIQUE_WITH_SUBSET, /* Type 3: the others form a subset with `parts[2]` in the `base` house. */
    UNIQUE_LOCKED,      /* Type 4: `digit` fits nowhere else in the `base` house. */
};
