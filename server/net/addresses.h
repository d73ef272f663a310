/* How many connections each remote address has. */
#pragma once

#include <uv.h>

#include "common/base.h"

/* A table is a pointer to one of these, NULL when empty. */
struct address;

/* Counts the connection. NULL if it has already gone. */
struct address *addresses_enter(struct address **table, const uv_tcp_t *connection);
void addresses_leave(struct address **table, struct address *address);
int64_t addresses_connections(const struct address *address);
