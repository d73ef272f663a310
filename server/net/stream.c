#include "server/net/stream.h"

#include <stdlib.h>
#include <utlist.h>

#include "proto/frame.h"
#include "server/net/addresses.h"
#include "server/net/admission.h"
#include "server/server.h"

enum {
    MAX_IDLE_BUFFER_BYTES = 2048,
    FIRST_BYTE_MS = 250, /* How long a refusal waits to learn which protocol to speak. */
    RELEASE_EVERY_MS = 4,
    RELEASED_AT_ONCE = 32,
};

/* Output that the socket would not take at once. A stream has at most one. */
struct backlog {
    uv_write_t request;
    struct buffer bytes;
};

struct stream {
    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
    } uv;
    struct streams *streams;
    struct address *address;
    struct peer peer;
    struct frame_reader reader;
    struct buffer out;
    struct backlog *backlog;

    const struct refusal *refusal; /* NULL if it is welcome. */
    bool is_new;                   /* Its first byte is still to come. */
    bool is_lent;                  /* To HTTP. */
    bool is_marked;
    bool is_reading;
    bool has_ended; /* The client will send no more. */
    bool is_broken; /* Nothing more can be sent. */
    bool is_detached;
    int64_t linger_until_ms; /* Once detached. */
    struct stream *prev, *next;
    struct stream *next_marked;
    struct stream *prev_held, *next_held; /* `prev_held` is NULL unless it is held. */
};

static void mark(struct stream *stream)
{
    if (stream->is_marked)
        return;
    stream->is_marked = true;
    LL_PREPEND2(stream->streams->marked, stream, next_marked);
}

static void break_off(struct stream *stream)
{
    stream->is_broken = true;
    peer_close(&stream->peer);
    mark(stream);
}

static void mark_peer(struct peer *peer)
{
    mark(CONTAINER_OF(peer, struct stream, peer));
}

static void release(struct stream *stream)
{
    if (!stream->prev_held)
        return;
    DL_DELETE2(stream->streams->held, stream, prev_held, next_held);
    stream->prev_held = NULL;
}

static void on_release_due(uv_timer_t *timer)
{
    struct streams *streams = timer->data;
    for (int i = 0; i < RELEASED_AT_ONCE && streams->held; i++) {
        mark(streams->held);
        release(streams->held);
    }
    if (!streams->held)
        uv_timer_stop(timer);
}

/* Each `progress` tells everything, so it replaces one that is still held, and keeps its turn. */
static void hold(struct stream *stream)
{
    struct streams *streams = stream->streams;
    stream->out.length = 0;
    if (!stream->prev_held)
        DL_APPEND2(streams->held, stream, prev_held, next_held);
    if (!uv_is_active((uv_handle_t *)&streams->release_timer))
        uv_timer_start(&streams->release_timer, on_release_due, RELEASE_EVERY_MS, RELEASE_EVERY_MS);
}

static void send_to_peer(struct peer *peer, const struct outgoing *outgoing)
{
    struct stream *stream = CONTAINER_OF(peer, struct stream, peer);
    if (outgoing->event->type == EVENT_PROGRESS && (stream->prev_held || stream->out.length == 0)) {
        hold(stream);
    } else {
        release(stream);
        mark(stream);
    }
    if (outgoing->frame) {
        if (outgoing->frame->length == 0)
            codec_encode_event(outgoing->frame, outgoing->event);
        buffer_append(&stream->out, outgoing->frame->bytes, outgoing->frame->length);
    } else {
        codec_encode_event(&stream->out, outgoing->event);
    }
    if (stream->out.length + uv_stream_get_write_queue_size(&stream->uv.stream) >
        PEER_MAX_UNSENT_BYTES)
        break_off(stream);
}

static const struct transport transport = {send_to_peer, .resume = mark_peer, .close = mark_peer};

/* Hands the peer requests for as long as it answers them at once, and keeps the rest. */
static void feed_peer(struct stream *stream)
{
    server_now(stream->streams->server);
    while (peer_is_ready(&stream->peer)) {
        struct bytes body;
        enum frame_status found = frame_reader_next(&stream->reader, PROTO_MAX_REQUEST, &body);
        if (found == FRAME_INCOMPLETE)
            break;
        struct request request;
        struct why why;
        enum decode_status status = DECODE_MALFORMED;
        if (found == FRAME_READY)
            status = codec_decode_request(stream->streams->decoder, body, &request, &why);
        else
            why_set(&why, "A request is a 4-byte length and at most %d bytes.", PROTO_MAX_REQUEST);
        peer_receive(&stream->peer, status, &request, &why);
    }
    frame_reader_keep(&stream->reader);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    struct stream *stream = handle->data;
    struct streams *streams = stream->streams;
    /* With no room to read into, libuv only reports that there is input. */
    *buffer = uv_buf_init(streams->read_buffer, stream->is_new ? 0 : sizeof streams->read_buffer);
}

static void set_reading(struct stream *stream, bool is_reading);

static void refuse_in_frames(struct stream *stream)
{
    peer_dismiss(&stream->peer, stream->refusal->code, stream->refusal->message);
}

static void choose_protocol(struct stream *stream)
{
    stream->is_new = false;
    uv_os_fd_t fd;
    char first;
    bool is_http = !stream->peer.is_closing && uv_fileno(&stream->uv.handle, &fd) == 0 &&
                   recv(fd, &first, 1, MSG_PEEK) == 1 && first >= 'A' && first <= 'Z';
    if (!is_http) {
        if (stream->refusal)
            refuse_in_frames(stream);
        return;
    }
    set_reading(stream, false);
    peer_close(&stream->peer);
    if (stream->refusal)
        admission_refuse_in_http(stream->refusal, &stream->out);
    else
        stream->is_lent = http_adopt(&stream->streams->server->http, stream, fd);
}

struct address *stream_address(const struct stream *stream)
{
    return stream->address;
}

void stream_take_back(struct stream *stream)
{
    stream->is_lent = false;
    stream->linger_until_ms = server_now(stream->streams->server) + PEER_LINGER_MS;
    mark(stream);
}

static void on_read(uv_stream_t *handle, ssize_t length, const uv_buf_t *buffer)
{
    struct stream *stream = handle->data;
    if (length == UV_ENOBUFS) {
        choose_protocol(stream);
    } else if (length == UV_EOF) {
        stream->has_ended = true;
        mark(stream);
    } else if (length < 0) {
        break_off(stream);
    } else if (length > 0 && !stream->peer.is_closing) {
        frame_reader_feed(&stream->reader, buffer->base, (size_t)length);
        feed_peer(stream);
        if (stream->peer.awaits_reply && stream->reader.unread.count > 0)
            set_reading(stream, false);
    }
}

static void set_reading(struct stream *stream, bool is_reading)
{
    if (stream->is_reading == is_reading)
        return;
    stream->is_reading = is_reading;
    if (!is_reading)
        uv_read_stop(&stream->uv.stream);
    else if (uv_read_start(&stream->uv.stream, lend_buffer, on_read) != 0)
        break_off(stream);
}

static void drop_backlog(struct stream *stream)
{
    buffer_free(&stream->backlog->bytes);
    free(stream->backlog);
    stream->backlog = NULL;
}

static void on_backlog_written(uv_write_t *request, int status)
{
    struct stream *stream = request->handle->data;
    drop_backlog(stream);
    if (status < 0)
        break_off(stream);
    else
        mark(stream);
}

static void write_later(struct stream *stream, size_t written)
{
    struct backlog *backlog = stream->backlog = must_alloc(1, sizeof *backlog);
    backlog->bytes = stream->out;
    stream->out = (struct buffer){0};
    uv_buf_t rest = uv_buf_init((char *)backlog->bytes.bytes + written,
                                (unsigned)(backlog->bytes.length - written));
    if (uv_write(&backlog->request, &stream->uv.stream, &rest, 1, on_backlog_written) != 0) {
        drop_backlog(stream);
        break_off(stream);
    }
}

static void flush(struct stream *stream)
{
    release(stream);
    struct buffer *out = &stream->out;
    if (out->length == 0 || stream->backlog || stream->is_broken)
        return;
    uv_buf_t all = uv_buf_init((char *)out->bytes, (unsigned)out->length);
    int written = uv_try_write(&stream->uv.stream, &all, 1);
    if (written < 0 && written != UV_EAGAIN)
        break_off(stream);
    else if (written < (int)out->length)
        write_later(stream, (size_t)greatest(written, 0));
    else if (out->capacity > MAX_IDLE_BUFFER_BYTES)
        buffer_free(out);
    else
        out->length = 0;
}

static void on_closed(uv_handle_t *handle)
{
    struct stream *stream = handle->data;
    frame_reader_free(&stream->reader);
    buffer_free(&stream->out);
    free(stream);
}

static void destroy(struct stream *stream)
{
    struct streams *streams = stream->streams;
    if (stream->address)
        addresses_leave(&streams->addresses, stream->address);
    DL_DELETE(streams->all, stream);
    streams->count--;
    uv_close(&stream->uv.handle, on_closed);
}

/* Closing a socket with unread input resets it, which can destroy the error that says why. So a
 * closing stream sends what it has, then its end, and discards input until the client's end. */
static void wind_down(struct stream *stream)
{
    if (!stream->is_detached) {
        stream->is_detached = true;
        stream->linger_until_ms = stream->streams->server->now_ms + PEER_LINGER_MS;
        peer_detach(&stream->peer);
    }
    if (stream->is_lent)
        return;
    if (!stream->has_ended && !stream->is_broken)
        set_reading(stream, true);
    uv_os_fd_t fd;
    if (stream->is_broken || (stream->has_ended && !stream->backlog))
        destroy(stream);
    else if (!stream->backlog && uv_fileno(&stream->uv.handle, &fd) == 0)
        shutdown(fd, SHUT_WR);
}

static void settle(struct stream *stream)
{
    struct peer *peer = &stream->peer;
    if (peer_is_ready(peer) && stream->reader.unread.count > 0)
        feed_peer(stream);
    if (peer_is_ready(peer) && stream->has_ended)
        peer_close(peer);
    if (peer_is_ready(peer))
        set_reading(stream, true);
    flush(stream);
    if (peer->is_closing)
        wind_down(stream);
}

void streams_settle(struct streams *streams)
{
    while (streams->marked) {
        struct stream *stream = streams->marked;
        streams->marked = stream->next_marked;
        settle(stream);
        /* A destroyed stream stays marked, so that it is never queued again. */
        stream->is_marked = uv_is_closing(&stream->uv.handle);
    }
}

static void admit(struct stream *stream)
{
    struct streams *streams = stream->streams;
    size_t descriptors = streams->count + streams->server->http.count;
    stream->is_new = true;
    uv_tcp_nodelay(&stream->uv.tcp, true);
    stream->address = addresses_enter(&streams->addresses, &stream->uv.tcp);
    stream->peer.address = stream->address;
    if (!stream->address || admission_is_swamped(descriptors, streams->max_count))
        break_off(stream);
    else
        stream->refusal = admission_judge(descriptors, streams->max_count, stream->address,
                                          streams->server->options->per_address);
}

void streams_accept(struct streams *streams, uv_stream_t *listener)
{
    struct stream *stream = must_alloc(1, sizeof *stream);
    bool is_owner = listener->type == UV_NAMED_PIPE;
    if (is_owner)
        uv_pipe_init(listener->loop, &stream->uv.pipe, false);
    else
        uv_tcp_init(listener->loop, &stream->uv.tcp);
    stream->uv.handle.data = stream;
    stream->streams = streams;
    DL_APPEND(streams->all, stream);
    streams->count++;
    peer_attach(&stream->peer, streams->server, &transport);
    stream->peer.is_owner = is_owner;
    if (uv_accept(listener, &stream->uv.stream) != 0)
        break_off(stream);
    else if (!is_owner)
        admit(stream);
    mark(stream); /* Settling starts the reading. */
}

void streams_sweep(struct streams *streams)
{
    int64_t now_ms = streams->server->now_ms;
    for (struct stream *stream = streams->all; stream; stream = stream->next) {
        if (stream->is_detached && !stream->is_lent && now_ms >= stream->linger_until_ms)
            break_off(stream);
        else if (stream->refusal && now_ms - stream->peer.heard_ms >= FIRST_BYTE_MS)
            refuse_in_frames(stream);
    }
    addresses_sweep(&streams->addresses, now_ms);
}

void streams_init(struct streams *streams, struct server *server)
{
    streams->server = server;
    streams->max_count = admission_claim_descriptors();
    streams->decoder = decoder_new();
    uv_timer_init(&server->loop, &streams->release_timer);
    streams->release_timer.data = streams;
}

void streams_close(struct streams *streams)
{
    for (struct stream *stream = streams->all; stream; stream = stream->next) {
        flush(stream);
        break_off(stream);
    }
    streams_settle(streams);
    addresses_sweep(&streams->addresses, INT64_MAX);
    decoder_free(streams->decoder);
    uv_close((uv_handle_t *)&streams->release_timer, NULL);
}
