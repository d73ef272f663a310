#include "server/net/http/websocket.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <utlist.h>

#include "proto/frame.h"
#include "proto/json.h"
#include "server/server.h"

enum { MAX_HELD_BYTES = 4 * PROTO_MAX_REQUEST };

struct websocket {
    struct peer peer;
    struct lws *wsi;          /* NULL once the connection is gone. */
    struct buffer message;    /* Its pieces so far. */
    struct frame_reader held; /* Whole messages that the peer has yet to take, a frame each. */
    struct why fault;         /* Empty, or what was wrong with the message after those. */
    struct buffer out;        /* Messages that the library has yet to take, likewise. */

    bool is_marked;
    bool is_paused; /* Too much is held to read more. */
    bool is_detached;
    bool has_said_goodbye;
    int64_t linger_until_ms; /* Once detached. */
    struct websocket *next_marked;
};

static void mark(struct websocket *socket)
{
    if (socket->is_marked)
        return;
    socket->is_marked = true;
    LL_PREPEND2(socket->peer.server->websockets.marked, socket, next_marked);
}

static void mark_peer(struct peer *peer)
{
    mark(CONTAINER_OF(peer, struct websocket, peer));
}

static void break_off(struct websocket *socket)
{
    buffer_free(&socket->out);
    peer_close(&socket->peer);
}

static void send_to_peer(struct peer *peer, const struct outgoing *outgoing)
{
    struct websocket *socket = CONTAINER_OF(peer, struct websocket, peer);
    size_t start = frame_begin(&socket->out);
    if (outgoing->json) {
        if (outgoing->json->length == 0)
            json_encode_event(outgoing->json, outgoing->event);
        buffer_append(&socket->out, outgoing->json->bytes, outgoing->json->length);
    } else {
        json_encode_event(&socket->out, outgoing->event);
    }
    frame_end(&socket->out, start);
    mark(socket);
    if (socket->out.length > PEER_MAX_UNSENT_BYTES)
        break_off(socket);
}

static const struct transport transport = {send_to_peer, .resume = mark_peer, .close = mark_peer};

struct websocket *websocket_open(struct server *server, struct lws *wsi, struct address *from)
{
    struct websocket *socket = must_alloc(1, sizeof *socket);
    socket->wsi = wsi;
    peer_attach(&socket->peer, server, &transport);
    socket->peer.address = from;
    return socket;
}

/* Hands the peer requests for as long as it answers them at once, and keeps the rest. */
static void feed_peer(struct websocket *socket)
{
    struct peer *peer = &socket->peer;
    server_now(peer->server);
    struct bytes text;
    while (peer_is_ready(peer) &&
           frame_reader_next(&socket->held, PROTO_MAX_REQUEST, &text) == FRAME_READY) {
        struct request request;
        struct why why;
        enum decode_status status =
            json_decode_request(peer->server->streams.decoder, text, &request, &why);
        peer_receive(peer, status, &request, &why);
    }
    frame_reader_keep(&socket->held);
    if (peer_is_ready(peer) && socket->fault.text[0])
        peer_receive(peer, DECODE_MALFORMED, NULL, &socket->fault);
}

static void pace_input(struct websocket *socket)
{
    bool pauses = !socket->peer.is_closing && socket->held.unread.count > MAX_HELD_BYTES;
    if (socket->is_paused == pauses)
        return;
    socket->is_paused = pauses;
    lws_rx_flow_control(socket->wsi, !pauses);
}

static void join_piece(struct websocket *socket, const void *piece, size_t length)
{
    struct buffer *message = &socket->message;
    if (message->length == 0)
        frame_begin(message);
    buffer_append(message, piece, length);
    if (lws_frame_is_binary(socket->wsi)) {
        why_set(&socket->fault, "Send each request as a text message of JSON, not as binary.");
    } else if (message->length - FRAME_HEADER > PROTO_MAX_REQUEST) {
        why_set(&socket->fault, "A request is at most %d bytes.", PROTO_MAX_REQUEST);
    } else if (lws_is_final_fragment(socket->wsi)) {
        frame_end(message, 0);
        frame_reader_feed(&socket->held, message->bytes, message->length);
        frame_reader_keep(&socket->held);
        buffer_free(message);
    }
}

void websocket_receive(struct websocket *socket, const void *piece, size_t length)
{
    if (socket->peer.is_closing || socket->fault.text[0])
        return;
    join_piece(socket, piece, length);
    feed_peer(socket);
    pace_input(socket);
}

static bool write_message(struct lws *wsi, struct bytes text)
{
    /* The library writes the header in front of what it is given. */
    uint8_t *padded = must_alloc(LWS_PRE + text.count, 1);
    memcpy(padded + LWS_PRE, text.items, text.count);
    int written = lws_write(wsi, padded + LWS_PRE, text.count, LWS_WRITE_TEXT);
    free(padded);
    return written >= 0;
}

/* The library keeps whatever the socket will not take, without limit, so stop when it has some. */
static void flush(struct websocket *socket)
{
    struct frame_reader queue = {.unread = {socket->out.bytes, socket->out.length}};
    struct bytes text;
    bool works = true;
    while (works && !lws_partial_buffered(socket->wsi) &&
           frame_reader_next(&queue, SIZE_MAX, &text) == FRAME_READY)
        works = write_message(socket->wsi, text);
    if (!works)
        break_off(socket);
    else if (queue.unread.count == 0)
        buffer_free(&socket->out);
    else
        buffer_drop_front(&socket->out, socket->out.length - queue.unread.count);
}

void websocket_on_writable(struct websocket *socket)
{
    mark(socket);
}

bool websocket_is_overdue(const struct websocket *socket)
{
    return socket->is_detached && socket->peer.server->now_ms >= socket->linger_until_ms;
}

void websocket_abandon(struct websocket *socket)
{
    socket->wsi = NULL;
    break_off(socket);
    mark(socket);
}

/* Not by hanging up in a callback: on libuv the library then skips the closing handshake. */
static void say_goodbye(struct websocket *socket)
{
    socket->has_said_goodbye = true;
    lws_close_reason(socket->wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    lws_set_timeout(socket->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}

static void settle(struct websocket *socket)
{
    struct peer *peer = &socket->peer;
    if (socket->wsi && !socket->has_said_goodbye) {
        feed_peer(socket);
        flush(socket);
        pace_input(socket);
        if (socket->out.length > 0 || lws_partial_buffered(socket->wsi))
            lws_callback_on_writable(socket->wsi);
        else if (peer->is_closing)
            say_goodbye(socket);
    }
    if (peer->is_closing && !socket->is_detached) {
        socket->is_detached = true;
        socket->linger_until_ms = peer->server->now_ms + PEER_LINGER_MS;
        peer_detach(peer);
    }
}

void websockets_settle(struct websockets *sockets)
{
    while (sockets->marked) {
        struct websocket *socket = sockets->marked;
        sockets->marked = socket->next_marked;
        settle(socket);
        socket->is_marked = false;
        if (!socket->wsi) {
            buffer_free(&socket->message);
            frame_reader_free(&socket->held);
            free(socket);
        }
    }
}
