/* What the head of a request says, as libwebsockets has parsed it. */
#pragma once

#include "server/net/http/call.h"

struct lws;

/* Fills in the call's method, query and headers. */
void headers_read(struct lws *wsi, struct call *call);

bool headers_read_body_length(struct lws *wsi, int64_t *length);
bool headers_ask_to_close(struct lws *wsi, const char *method);
bool headers_ask_to_continue(struct lws *wsi);

/* Whether this asks for the WebSocket, at its path, and may have it. */
bool headers_admit_websocket(struct lws *wsi);
