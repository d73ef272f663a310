/* Keeps other sites' pages off the WebSocket, which a browser would otherwise let them open. */
#pragma once

#include "server/net/http/call.h"

/* Whether the call comes from a page of this server's own, or from a program, which names none. */
bool origin_is_welcome(const struct call *call);

/* The route for a request to /ws that was not upgraded. */
void origin_refuse_upgrade(struct call *call);
