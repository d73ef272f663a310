/* The `generate` command. */
#pragma once

#include "common/catalog.h"

struct order {
    struct variant variant;
    int64_t count;
    int64_t seed; /* Negative for the system's randomness. */
};

bool generate_print(const struct order *order, struct why *why);
