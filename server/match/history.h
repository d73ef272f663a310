/* Undo and redo. A step holds what its cells contained on the other side of the present, so
 * crossing it in either direction is the same exchange. */
#pragma once

#include "common/game.h"

enum direction { BACKWARDS, FORWARDS };

struct history {
    struct history_entry *entries;
    uint32_t present; /* Entries before it can be undone, and the rest redone. */
    uint32_t count, capacity;
};

/* Adds a step that is about to change `cells` of `marks`, and forgets what could be redone. */
void history_push(struct history *history, const struct marks *marks, const uint8_t *cells,
                  size_t count);

/* Writes the nearest step onto `marks`. Returns its first cell, or GAME_NO_CELL if there is none.
 */
int history_preview(const struct history *history, enum direction direction, struct marks *marks);

/* Moves over the nearest step, which is about to change `marks`. */
void history_cross(struct history *history, enum direction direction, const struct marks *marks);

void history_free(struct history *history);
