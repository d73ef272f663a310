/* The ways in which one line can reach its target. A way is a set of places, bit 0 first. */
#pragma once

#include "common/game.h"
#include "common/gridsum/lines.h"

/* No way holds another, so by Sperner's theorem there are at most 9 choose 4. */
enum { GRIDSUM_MAX_WAYS = 126 };

struct ways {
    uint16_t sets[GRIDSUM_MAX_WAYS];
    int count;
};

void ways_find(struct ways *ways, const struct puzzle *puzzle, int line);

/* Whether some cell belongs to more than one. */
bool ways_share_cells(const struct ways *ways);
