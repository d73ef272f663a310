#include "server/match/history.h"

#include <stdlib.h>

struct history_entry {
    uint8_t cell;
    unsigned value : 4;
    unsigned notes : 9;
    unsigned starts_step : 1;
};

struct span {
    uint32_t start, end;
};

static void remember(struct history_entry *entry, const struct marks *marks)
{
    entry->value = marks->values[entry->cell];
    entry->notes = marks->notes[entry->cell];
}

void history_push(struct history *history, const struct marks *marks, const uint8_t *cells,
                  size_t count)
{
    if (count == 0)
        return;
    history->count = history->present + (uint32_t)count;
    if (history->count > history->capacity) {
        history->capacity = history->count + history->count / 2 + 64;
        history->entries =
            must_resize(history->entries, history->capacity, sizeof *history->entries);
    }
    for (size_t i = 0; i < count; i++) {
        struct history_entry *entry = &history->entries[history->present++];
        *entry = (struct history_entry){.cell = cells[i], .starts_step = i == 0};
        remember(entry, marks);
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
        marks->values[entry->cell] = entry->value;
        marks->notes[entry->cell] = entry->notes;
    }
    return step.start < step.end ? history->entries[step.start].cell : GAME_NO_CELL;
}

void history_cross(struct history *history, enum direction direction, const struct marks *marks)
{
    struct span step = nearest_step(history, direction);
    for (uint32_t i = step.start; i < step.end; i++)
        remember(&history->entries[i], marks);
    history->present = direction == BACKWARDS ? step.start : step.end;
}

void history_free(struct history *history)
{
    free(history->entries);
}
