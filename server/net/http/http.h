/* HTTP on connections that the streams lend it. Only this adapter, with its parts `headers`
 * and `websocket`, knows libwebsockets. */
#pragma once

#include "common/base.h"

enum { HTTP_STATUSES = 600 };

struct server;
struct stream;

struct http {
    struct server *server;
    struct lws_context *context; /* Made for the first connection. */
    struct lws_vhost *vhost;
    void *loops[1];
    struct http_link *links, *answered;
    size_t count;
    size_t calls_in_flight;
    int64_t answers_by_status[HTTP_STATUSES];
};

/* Serves a duplicate of `fd`, then calls stream_take_back. False if it cannot begin. */
bool http_adopt(struct http *http, struct stream *stream, int fd);

/* Sends the answers that are ready. Call at the end of each turn. */
void http_settle(struct http *http);

/* Drops the connections that are idle or too slow. */
void http_sweep(struct http *http);

/* Gives every stream back. Call http_free once the loop has run out. */
void http_close(struct http *http);
void http_free(struct http *http);
