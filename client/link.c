#include "client/link.h"

#include <stdlib.h>

#include "client/launcher.h"
#include "common/text.h"
#include "proto/codec.h"
#include "proto/frame.h"

enum { ANSWER_TIMEOUT_MS = 5000, SILENT_HEARTBEATS = 3, OWN_SERVER_ATTEMPTS = 3 };

struct link {
    uv_pipe_t stream; /* Serves any stream socket, TCP too. */
    uv_timer_t silence;
    int64_t patience_ms;
    struct frame_reader reader;
    struct decoder *decoder;
    struct link_listener listener;
    int64_t requests_sent;
    char server_id[PROTO_MAX_WORD + 1]; /* Empty until the peer has shown itself a server. */
    int64_t version;
    bool is_on_all_interfaces;
    struct address_text peer;
    bool is_lost;
    struct why loss;
    char chunk[16384];
};

struct outgoing {
    uv_write_t write;
    struct buffer frame;
};

/* A link_ask in progress. */
struct question {
    int64_t id;
    enum event_type expected;
    link_event_fn *on_reply;
    void *context;
    struct why *why;
    bool is_settled, is_answered;
};

/* `what` completes a sentence about the peer. */
static void lose(struct link *link, const char *what)
{
    if (link->is_lost)
        return;
    link->is_lost = true;
    uv_read_stop((uv_stream_t *)&link->stream);
    uv_timer_stop(&link->silence);
    if (link->server_id[0])
        why_set(&link->loss, "Lost the connection: %s %s. Try again once it is back.",
                link->peer.text, what);
    else
        why_set(&link->loss, "No Gridrace server answers: %s %s. Check the address and the port.",
                link->peer.text, what);
    if (link->listener.on_lost)
        link->listener.on_lost(link->listener.context, &link->loss);
}

static void on_silence(uv_timer_t *timer)
{
    lose(timer->data, "stays silent");
}

static void expect_within(struct link *link, int64_t ms)
{
    if (!link->is_lost)
        uv_timer_start(&link->silence, on_silence, (uint64_t)ms, 0);
}

static void take_frame(struct link *link, struct bytes body)
{
    struct event event;
    struct why why;
    enum decode_status status = codec_decode_event(link->decoder, body, &event, &why);
    if (status == DECODE_UNKNOWN)
        return;
    if (status != DECODE_OK) {
        lose(link, "speaks another protocol");
        return;
    }
    if (event.type == EVENT_WELCOME)
        link->patience_ms = SILENT_HEARTBEATS * event.welcome.heartbeat_ms;
    if (link->server_id[0])
        expect_within(link, link->patience_ms);
    if (event.type == EVENT_PING)
        link_send(link, (struct request){.type = REQUEST_PING});
    else if (link->listener.on_event)
        link->listener.on_event(link->listener.context, &event);
}

static void lend_chunk(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    struct link *link = handle->data;
    *buffer = uv_buf_init(link->chunk, sizeof link->chunk);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    struct link *link = stream->data;
    if (length < 0) {
        lose(link, "hung up");
        return;
    }
    frame_reader_feed(&link->reader, buffer->base, (size_t)length);
    while (!link->is_lost) {
        struct bytes body;
        enum frame_status status = frame_reader_next(&link->reader, PROTO_MAX_EVENT, &body);
        if (status == FRAME_INCOMPLETE)
            break;
        if (status == FRAME_TOO_LONG)
            lose(link, "speaks another protocol");
        else
            take_frame(link, body);
    }
    frame_reader_keep(&link->reader);
}

/* A failed write needs no report: the reading side sees the loss, after the server's last words. */
static void on_written(uv_write_t *write, int status)
{
    (void)status;
    struct outgoing *outgoing = CONTAINER_OF(write, struct outgoing, write);
    buffer_free(&outgoing->frame);
    free(outgoing);
}

int64_t link_send(struct link *link, struct request request)
{
    /* The id carries the request's type, so no table of pending requests is needed. */
    request.id = some_int(++link->requests_sent * REQUEST_TYPES + request.type);
    struct outgoing *outgoing = must_alloc(1, sizeof *outgoing);
    codec_encode_request(&outgoing->frame, &request);
    uv_buf_t bytes = uv_buf_init((char *)outgoing->frame.bytes, (unsigned)outgoing->frame.length);
    if (uv_write(&outgoing->write, (uv_stream_t *)&link->stream, &bytes, 1, on_written) != 0)
        on_written(&outgoing->write, 0);
    return request.id.value;
}

enum request_type link_request_of(const struct event *event)
{
    int64_t id = int_or(event->re, -1);
    return id < 0 ? REQUEST_TYPES : (enum request_type)(id % REQUEST_TYPES);
}

void link_listen(struct link *link, struct link_listener listener)
{
    link->listener = listener;
    if (link->is_lost && listener.on_lost)
        listener.on_lost(listener.context, &link->loss);
}

static void settle_question(void *context, const struct event *event)
{
    struct question *question = context;
    bool is_reply = event->re.is_set ? event->re.value == question->id : event->type == EVENT_ERROR;
    if (question->is_settled || !is_reply)
        return;
    question->is_settled = true;
    question->is_answered = event->type == question->expected;
    if (question->is_answered)
        question->on_reply(question->context, event);
    else if (event->type == EVENT_ERROR)
        why_set(question->why, "%s", event->error.message);
    else
        why_set(question->why, "The server's reply makes no sense. Run one version on both sides.");
}

bool link_ask(struct link *link, struct request request, enum event_type expected,
              link_event_fn *on_reply, void *context, struct why *why)
{
    struct question question = {link_send(link, request), expected, on_reply, context, why};
    link->listener = (struct link_listener){.on_event = settle_question, .context = &question};
    uv_update_time(link->stream.loop);
    expect_within(link, ANSWER_TIMEOUT_MS);
    while (!question.is_settled && !link->is_lost)
        uv_run(link->stream.loop, UV_RUN_ONCE);
    link->listener = (struct link_listener){0};
    expect_within(link, link->patience_ms);
    if (!question.is_settled)
        *why = link->loss;
    return question.is_answered;
}

static struct link *link_new(uv_loop_t *loop, int fd, const struct address *address)
{
    struct link *link = must_alloc(1, sizeof *link);
    link->peer = address ? address_format(address) : (struct address_text){"your own server"};
    link->decoder = decoder_new();
    link->patience_ms = (int64_t)SILENT_HEARTBEATS * PROTO_HEARTBEAT_MS;
    uv_timer_init(loop, &link->silence);
    uv_pipe_init(loop, &link->stream, 0);
    link->stream.data = link->silence.data = link;
    if (uv_pipe_open(&link->stream, fd) != 0 ||
        uv_read_start((uv_stream_t *)&link->stream, lend_chunk, on_read) != 0)
        lose(link, "hung up");
    return link;
}

static void take_info(void *context, const struct event *event)
{
    struct link *link = context;
    link->version = event->info.v;
    link->is_on_all_interfaces = event->info.all_interfaces;
    text_format(link->server_id, sizeof link->server_id, "%s", event->info.server_id);
}

static bool greet(struct link *link, struct why *why)
{
    if (!link_ask(link, (struct request){.type = REQUEST_INFO}, EVENT_INFO, take_info, link, why))
        return false;
    return link->version == PROTO_VERSION ||
           FAIL(why,
                "The server speaks protocol version %d, and this gridrace version %d. Update %s.",
                (int)link->version, PROTO_VERSION,
                link->version > PROTO_VERSION ? "gridrace here" : "the server");
}

struct link *link_open(uv_loop_t *loop, const struct address *address, struct why *why)
{
    for (int attempt = 1;; attempt++) {
        int fd = address ? address_dial(address, why) : launcher_dial(why);
        if (fd < 0)
            return NULL;
        struct link *link = link_new(loop, fd, address);
        if (greet(link, why))
            return link;
        /* An idle server of our own may have been ending just as we came. */
        bool may_retry = !address && link->is_lost && attempt < OWN_SERVER_ATTEMPTS;
        link_close(link);
        if (!may_retry)
            return NULL;
    }
}

const char *link_server_id(const struct link *link)
{
    return link->server_id;
}

bool link_server_is_on_all_interfaces(const struct link *link)
{
    return link->is_on_all_interfaces;
}

static void free_link(uv_handle_t *handle)
{
    struct link *link = handle->data;
    frame_reader_free(&link->reader);
    decoder_free(link->decoder);
    free(link);
}

static void close_timer(uv_handle_t *handle)
{
    struct link *link = handle->data;
    uv_close((uv_handle_t *)&link->silence, free_link);
}

void link_close(struct link *link)
{
    link->is_lost = true;
    uv_timer_stop(&link->silence);
    uv_close((uv_handle_t *)&link->stream, close_timer);
}
