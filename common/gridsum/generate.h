/* Makes new GridSum boards. */
#pragma once

#include "common/game.h"

void gridsum_generate(int level, int size, struct rng *rng, struct puzzle *puzzle);
