#include "server/match/history.h"

#include <stdlib.h>

/* Each pair is before and after the step. */
struct history_entry {
    uint8_t cell;
    bool starts_step;
    uint8_t values[2];
    uint16_t notes[2];
};

struct span {
    uint32_t start, end;
};

void history_push(struct history *history, const struct marks *before, const struct marks *after,
                  const uint8_t *cells, size_t count)
{
    if (count == 0)
        return;
    history->count = history->present + (uint32_t)count;
    if (history->count > history->capacity) {
        history->capacity = history->count + history->count / 2 + 48;
        history->entries =
            must_resize(history->entries, history->capacity, sizeof *history->entries);
    }
    for (size_t i = 0; i < count; i++) {
        uint8_t cell = cells[i];
        history->entries[history->present++] =
            (struct history_entry){cell,
                                   i == 0,
                                   {before->values[cell], after->values[cell]},
                                   {before->notes[cell], after->notes[cell]}};
    }
}

static struct span nearest_step(const struct history *history, enum direction direction)
{
    struct span step = {history->present, history->present};
    if (direction == BACKWARDS) {
        while (step.start > 0 && !history->entries[--step.start].starts_step)
            continue;
    } else if (step.end < history->count) {
        while (++step.end < history->count && !history->entries[step.end].starts_step)
            continue;
    }
    return step;
}

int history_preview(const struct history *history, enum direction direction, struct marks *marks)
{
    struct span step = nearest_step(history, direction);
    for (uint32_t i = step.start; i < step.end; i++) {
        const struct history_entry *entry = &history->entries[i];
        int to = direction == FORWARDS, from = !to;
        if (marks->values[entry->cell] == entry->values[from])
            marks->values[entry->cell] = entry->values[to];
        unsigned changed = entry->notes[0] ^ entry->notes[1];
        marks->notes[entry->cell] =
            (marks->notes[entry->cell] & ~changed) | (entry->notes[to] & changed);
    }
    return step.start < step.end ? history->entries[step.start].cell : GAME_NO_CELL;
}

void history_cross(struct history *history, enum direction direction)
{
    struct span step = nearest_step(history, direction);
    history->present = direction == BACKWARDS ? step.start : step.end;
}

void history_free(struct history *history)
{
    free(history->entries);
}
