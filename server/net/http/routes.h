/* The HTTP API: which path and method lead to which handler. */
#pragma once

#include "server/net/http/call.h"

struct address;

/* Sees to it that the call gets one answer, now or later. */
void routes_handle(struct call *call, struct address *from);

/* For a call that cannot be read to its end. */
void routes_refuse(struct call *call, int status, const char *error);
