/* The `generate` command. */
#pragma once

#include "server/tool/kind.h"

struct order {
    struct variant variant;
    int64_t count;
    int64_t seed; /* Negative for the system's randomness. */
};

bool generate_print(const struct kind *kind, const struct order *order, struct why *why);
