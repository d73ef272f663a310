/* A table of best times. */
#pragma once

#include "client/model.h"
#include "client/tui/pen.h"

enum { TIMES_BOX_HEIGHT = 30 }; /* At most. */

/* Fills the rest of the pen's area, and marks the row of `own_name`. */
void times_draw(struct pen *pen, const struct best_times *times, const struct name *own_name);
