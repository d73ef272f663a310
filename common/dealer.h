/* Deals puzzles of one variant without repeating a recent one. Chance alone is not enough: among
 * 100,000 small boards, a thousand random draws nearly always hold a pair. */
#pragma once

#include "common/game.h"

enum { DEALER_MEMORY = 1024 };

/* Zeroed is ready. */
struct dealer {
    uint64_t recent[DEALER_MEMORY];
    size_t dealt;
};

void dealer_deal(struct dealer *dealer, const struct variant *variant, struct rng *rng,
                 struct puzzle *puzzle);
