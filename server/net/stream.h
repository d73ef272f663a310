/* The transport for MessagePack frames, over TCP and the control socket.
 *
 * Output gathers in a buffer for each connection. Whatever needs doing to a connection only marks
 * it, and streams_settle does it all once a turn: one write each, and no freeing under a caller.
 *
 * A write costs far more than a move, and most would be for rivals' `progress`. So that event alone
 * is held: it leaves with the connection's next output, or else in its turn, at a bounded rate. */
#pragma once

#include <uv.h>

#include "proto/codec.h"

struct server;
struct stream;

struct streams {
    struct server *server;
    struct stream *all, *marked;
    struct stream *held; /* With only `progress` to send, longest wait first. */
    uv_timer_t release_timer;
    size_t count, max_count;
    struct address *addresses;
    struct decoder *decoder;
    char read_buffer[16 * 1024]; /* Shared, as each read is used up or copied before the next. */
};

/* Also raises the process's limit on descriptors. */
void streams_init(struct streams *streams, struct server *server);

/* Takes the connection that waits at a TCP listener, or at the owner's pipe. */
void streams_accept(struct streams *streams, uv_stream_t *listener);

/* Feeds held requests to peers that are ready again, writes, and closes. */
void streams_settle(struct streams *streams);

/* Ends the closing connections that have had their time. */
void streams_sweep(struct streams *streams);
void streams_close(struct streams *streams);

/* A TCP connection that begins with a capital letter is lent to HTTP. It stays a stream, so that
 * it counts towards the limits and ends as gently as any other. */
struct address *stream_address(const struct stream *stream);
void stream_take_back(struct stream *stream);
