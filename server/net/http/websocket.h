/* The transport for JSON messages, on a connection that `http` has upgraded. Like a stream, it is
 * only marked when something needs doing, and websockets_settle does it at the end of the turn. */
#pragma once

#include "common/base.h"

struct address;
struct lws;
struct server;
struct websocket;

struct websockets {
    struct websocket *marked;
};

struct websocket *websocket_open(struct server *server, struct lws *wsi, struct address *from);

/* The library's news. A piece is any part of a message. */
void websocket_receive(struct websocket *socket, const void *piece, size_t length);
void websocket_on_writable(struct websocket *socket);

/* Whether it has been closing for so long that the connection should be cut. */
bool websocket_is_overdue(const struct websocket *socket);

/* The connection is gone. The socket is freed when it is next settled. */
void websocket_abandon(struct websocket *socket);

/* Feeds held requests to peers that are ready again, writes, and closes. */
void websockets_settle(struct websockets *sockets);
