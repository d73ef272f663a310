/* Runs a command over every puzzle in some files. */
#pragma once

#include "server/tool/kind.h"

/* No path, or `-`, is standard input. True if every puzzle had one solution and nothing else went
 * wrong. */
bool batch_run(const struct kind *kind, enum task task, const char *const *paths, size_t count);
