#include "server/net/http/http.h"

#include <fcntl.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <utlist.h>

#include "common/text.h"
#include "server/log.h"
#include "server/net/http/headers.h"
#include "server/net/http/routes.h"
#include "server/server.h"

enum {
    MAX_HEADER_BYTES = 32000, /* Browsers send every cookie of the host, whatever its port. */
    PATIENCE_HEARTBEATS = 3,
    LIBRARY_TIMEOUT_S = 60,
    MAX_WRITE_BYTES = 1024 * 1024, /* By default the library writes 4 KiB a turn. */
    KEEP = 0,
    HANG_UP = -1,
};

struct http_link {
    struct http *http;
    struct stream *stream;
    struct lws *wsi;
    struct websocket *socket; /* Once upgraded. Then there are no more calls. */
    struct call *call;
    bool is_routed;     /* Then the call is not ours until it is answered. */
    bool closes;        /* After this answer. */
    bool is_pipelining; /* More input may have been read ahead at the last answer. */
    int64_t active_ms;
    struct http_link *prev, *next;
    struct http_link *prev_answered, *next_answered;
};

static void end_call(struct http_link *link)
{
    struct call *call = link->call;
    if (!call)
        return;
    if (call->status)
        DL_DELETE2(link->http->answered, link, prev_answered, next_answered);
    if (link->is_routed && !call->status)
        call->link = NULL;
    else
        call_free(call);
    link->call = NULL;
    link->is_routed = false;
    link->http->calls_in_flight--;
}

static void release(struct http_link *link)
{
    end_call(link);
    if (link->socket)
        websocket_abandon(link->socket);
    lws_set_opaque_user_data(link->wsi, NULL);
    stream_take_back(link->stream);
    DL_DELETE(link->http->links, link);
    link->http->count--;
    free(link);
}

static bool send_bytes(struct http_link *link, struct buffer *padded, enum lws_write_protocol kind)
{
    int written = lws_write(link->wsi, padded->bytes + LWS_PRE, padded->length - LWS_PRE, kind);
    buffer_free(padded);
    return written >= 0;
}

/* The library may write in front of what it is given. */
static struct buffer padded_buffer(void)
{
    struct buffer buffer = {0};
    buffer_append(&buffer, (uint8_t[LWS_PRE]){0}, LWS_PRE);
    return buffer;
}

/* Whether the library holds input that it has read ahead, for any connection that may read. */
static bool has_read_ahead(const struct http *http)
{
    return lws_service_adjust_timeout(http->context, 1, 0) == 0;
}

/* False if the connection is to end. */
static bool send_answer(struct http_link *link)
{
    const struct call *call = link->call;
    struct buffer out = padded_buffer();
    call_write_head(call, link->closes, &out);
    if (strcmp(call->method, "HEAD") != 0)
        buffer_append(&out, call->answer.bytes, call->answer.length);
    link->http->answers_by_status[call->status]++;
    link->active_ms = server_now(link->http->server);
    end_call(link);
    if (!send_bytes(link, &out, LWS_WRITE_HTTP_FINAL) || link->closes)
        return false;
    lws_rx_flow_control(link->wsi, 1);
    link->is_pipelining = has_read_ahead(link->http);
    return lws_http_transaction_completed(link->wsi) == 0;
}

static void on_answered(void *context)
{
    struct http_link *link = context;
    DL_APPEND2(link->http->answered, link, prev_answered, next_answered);
}

/* Reading stops until the answer is sent, which keeps pipelined requests in order. */
static void hold_input(struct http_link *link)
{
    link->is_routed = true;
    lws_rx_flow_control(link->wsi, 0);
}

static void route(struct http_link *link)
{
    hold_input(link);
    routes_handle(link->call, stream_address(link->stream));
}

/* The rest of the request stays unread, so the connection cannot go on. */
static void refuse_unread(struct http_link *link, int status, const char *error)
{
    link->closes = true;
    hold_input(link);
    routes_refuse(link->call, status, error);
}

static void invite_body(struct http_link *link)
{
    static const char go_on[] = "HTTP/1.1 100 Continue\r\n\r\n";
    struct buffer out = padded_buffer();
    buffer_append(&out, go_on, sizeof go_on - 1);
    send_bytes(link, &out, LWS_WRITE_HTTP_HEADERS);
}

static void begin_call(struct http_link *link, const char *path)
{
    struct lws *wsi = link->wsi;
    struct call *call = link->call = must_alloc(1, sizeof *call);
    call->server = link->http->server;
    call->link = link;
    call->on_answered = on_answered;
    text_format(call->path, sizeof call->path, "%s", path);
    headers_read(wsi, call);
    link->http->calls_in_flight++;
    link->closes = headers_ask_to_close(wsi, call->method);
}

static int receive_call(struct http_link *link, const char *path)
{
    struct lws *wsi = link->wsi;
    begin_call(link, path);
    int64_t length = -1;
    bool has_length = headers_read_body_length(wsi, &length);
    /* Given a body in input that it has read ahead, the library takes the headers for it, and may
     * then loop for ever. Only hanging up here and now stops it. */
    if (length != 0 && link->is_pipelining && has_read_ahead(link->http)) {
        refuse_unread(link, 503, "A request with a body cannot be pipelined. Send it by itself.");
        send_answer(link);
        return HANG_UP;
    }
    if (lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0)
        refuse_unread(link, 411, "Chunked bodies are not supported. Send a Content-Length.");
    else if (!has_length)
        refuse_unread(link, 400, "Content-Length must be a whole number.");
    else if (length > CALL_MAX_BODY)
        refuse_unread(link, 413, "The body is too large. Send at most 64 KiB.");
    else if (strlen(path) >= CALL_MAX_PATH)
        refuse_unread(link, 414, "The path is too long.");
    else if (length == 0)
        route(link);
    else if (headers_ask_to_continue(wsi))
        invite_body(link);
    return KEEP;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length)
{
    (void)user;
    struct http_link *link = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!link)
        return KEEP;
    bool awaits_body = link->call && !link->is_routed;
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        /* Java and curl offer HTTP/2 and expect an answer either way. The library can only accept
         * or hang up, but it carries on in HTTP/1.1 if it no longer finds the name. */
        if (link->call || !headers_admit_websocket(wsi))
            *(char *)in = '\0';
        return KEEP;
    case LWS_CALLBACK_ESTABLISHED:
        link->socket = websocket_open(link->http->server, wsi, stream_address(link->stream));
        link->http->answers_by_status[101]++;
        return KEEP;
    case LWS_CALLBACK_RECEIVE:
        websocket_receive(link->socket, in, length);
        return KEEP;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        if (link->socket)
            websocket_on_writable(link->socket);
        return KEEP;
    case LWS_CALLBACK_HTTP:
        return link->call ? HANG_UP : receive_call(link, in);
    case LWS_CALLBACK_HTTP_BODY:
        if (awaits_body)
            buffer_append(&link->call->body, in, length);
        return awaits_body && link->call->body.length > CALL_MAX_BODY ? HANG_UP : KEEP;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        if (awaits_body)
            route(link);
        return KEEP;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        release(link);
        return KEEP;
    default:
        return KEEP;
    }
}

static bool start_library(struct http *http)
{
    static const struct lws_protocols protocols[] = {
        {.name = "http", .callback = on_event, .tx_packet_size = MAX_WRITE_BYTES}, {0}};
    lws_set_log_level(0, NULL);
    http->loops[0] = &http->server->loop;
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = http->loops,
        .pcontext = &http->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .max_http_header_data = MAX_HEADER_BYTES,
        .timeout_secs = LIBRARY_TIMEOUT_S,
        .keepalive_timeout = LIBRARY_TIMEOUT_S,
        .gid = -1,
        .uid = -1,
    };
    if (!http->context)
        http->context = lws_create_context(&info);
    if (http->context)
        http->vhost = lws_create_vhost(http->context, &info);
    if (!http->vhost)
        log_line("Cannot serve HTTP. Install libwebsockets with its libuv plug-in.");
    return http->vhost != NULL;
}

bool http_adopt(struct http *http, struct stream *stream, int fd)
{
    if (!http->vhost && !start_library(http))
        return false;
    int duplicate = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    struct lws *wsi = duplicate < 0 ? NULL : lws_adopt_socket_vhost(http->vhost, duplicate);
    if (!wsi)
        return false; /* The library has closed the duplicate. */
    struct http_link *link = must_alloc(1, sizeof *link);
    *link = (struct http_link){http, stream, wsi, .active_ms = server_now(http->server)};
    lws_set_opaque_user_data(wsi, link);
    DL_APPEND(http->links, link);
    http->count++;
    return true;
}

static void drop(struct http_link *link)
{
    struct lws *wsi = link->wsi;
    release(link);
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}

/* The library first sends what it still holds, and until then the stream must leave it be. */
static void hang_up(struct http_link *link)
{
    if (!lws_partial_buffered(link->wsi)) {
        drop(link);
        return;
    }
    lws_rx_flow_control(link->wsi, 1);
    lws_set_timeout(link->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
}

/* Not from the library's callback for writing, which never comes while input is held. */
void http_settle(struct http *http)
{
    while (http->answered) {
        struct http_link *link = http->answered;
        if (!send_answer(link))
            hang_up(link);
    }
}

void http_sweep(struct http *http)
{
    const struct server *server = http->server;
    int64_t oldest_ms = server->now_ms - PATIENCE_HEARTBEATS * server->options->heartbeat_ms;
    for (struct http_link *link = http->links, *next; link; link = next) {
        next = link->next;
        bool waits_for_us = link->is_routed && !link->call->status;
        if (waits_for_us)
            link->active_ms = server->now_ms;
        else if (link->socket ? websocket_is_overdue(link->socket) : link->active_ms <= oldest_ms)
            drop(link);
    }
}

void http_close(struct http *http)
{
    for (struct http_link *link = http->links, *next; link; link = next) {
        next = link->next;
        drop(link);
    }
    if (http->context)
        lws_context_destroy(http->context);
}

/* On a loop that is not its own, the library needs a second call once its handles have closed. */
void http_free(struct http *http)
{
    if (http->context)
        lws_context_destroy(http->context);
}
