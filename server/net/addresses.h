/* How many connections each remote address has, and how fast it sends HTTP requests. */
#pragma once

#include <uv.h>

#include "common/base.h"

/* A table is a pointer to one of these, NULL when empty. */
struct address;

/* Counts the connection. NULL if it has already gone. */
struct address *addresses_enter(struct address **table, const uv_tcp_t *connection);
void addresses_leave(struct address **table, struct address *address);
int64_t addresses_connections(const struct address *address);

/* Counts a request, unless it is beyond `rate` a second. A rate of 0 allows all. */
bool addresses_spend(struct address *address, int64_t rate, int64_t now_ms);

/* An address outlasts its connections until its requests are paid off. This forgets it then. */
void addresses_sweep(struct address **table, int64_t now_ms);
