/* A copy of an event that outlasts the call which brought it. Zeroed is empty. */
#pragma once

#include "proto/codec.h"

struct kept {
    struct event event;
    struct decoder *decoder; /* Owns the event's texts and lists. */
    struct buffer frame;
};

void kept_set(struct kept *kept, const struct event *event);
void kept_clear(struct kept *kept);

/* NULL unless it holds an event of that type. */
const struct event *kept_as(const struct kept *kept, enum event_type type);
