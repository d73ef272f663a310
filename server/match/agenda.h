/* Who is due next: a binary heap, so that timers cost the same with ten rooms or ten thousand. */
#pragma once

#include "common/base.h"

struct appointment {
    int64_t due_ms;
    size_t place; /* In the heap, from 1; 0 when not in it. */
};

struct agenda {
    struct appointment **heap;
    size_t count, capacity;
};

/* Adds the appointment, or moves it. */
void agenda_set(struct agenda *agenda, struct appointment *appointment, int64_t due_ms);
void agenda_cancel(struct agenda *agenda, struct appointment *appointment);
struct appointment *agenda_first(const struct agenda *agenda);
void agenda_free(struct agenda *agenda);
