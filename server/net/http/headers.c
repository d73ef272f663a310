#include "server/net/http/headers.h"

#include <libwebsockets.h>
#include <strings.h>

#include "common/text.h"
#include "server/net/http/origin.h"

static const char *method_of(struct lws *wsi)
{
    static const struct {
        enum lws_token_indexes token;
        const char *name;
    } methods[] = {
        {WSI_TOKEN_GET_URI, "GET"},         {WSI_TOKEN_HEAD_URI, "HEAD"},
        {WSI_TOKEN_POST_URI, "POST"},       {WSI_TOKEN_PUT_URI, "PUT"},
        {WSI_TOKEN_OPTIONS_URI, "OPTIONS"}, {WSI_TOKEN_PATCH_URI, "PATCH"},
    };
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (lws_hdr_total_length(wsi, methods[i].token) > 0)
            return methods[i].name;
    return "";
}

static bool header_is(struct lws *wsi, enum lws_token_indexes token, const char *wanted)
{
    char value[32];
    return lws_hdr_copy(wsi, value, sizeof value, token) > 0 && strcasecmp(value, wanted) == 0;
}

static void read_query(struct lws *wsi, struct buffer *query)
{
    int length = lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_URI_ARGS);
    for (int i = 0; length > 0; i++) {
        buffer_reserve(query, (size_t)length + 2);
        char *pair = (char *)query->bytes + query->length;
        if (lws_hdr_copy_fragment(wsi, pair, length + 2, WSI_TOKEN_HTTP_URI_ARGS, i) < 0)
            break;
        query->length += strlen(pair) + 1;
    }
}

bool headers_read_body_length(struct lws *wsi, int64_t *length)
{
    char text[24] = "0";
    return (lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH) == 0 ||
            lws_hdr_copy(wsi, text, sizeof text, WSI_TOKEN_HTTP_CONTENT_LENGTH) > 0) &&
           text_to_int(text, 0, INT64_MAX, length);
}

bool headers_ask_to_close(struct lws *wsi, const char *method)
{
    /* The library takes these, without a length, to have a body that never ends. */
    if (method[0] == 'P' && lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH) == 0)
        return true;
    if (header_is(wsi, WSI_TOKEN_HTTP, "HTTP/1.0"))
        return !header_is(wsi, WSI_TOKEN_CONNECTION, "keep-alive");
    return header_is(wsi, WSI_TOKEN_CONNECTION, "close");
}

bool headers_ask_to_continue(struct lws *wsi)
{
    return header_is(wsi, WSI_TOKEN_HTTP_EXPECT, "100-continue");
}

/* No page can set X-Forwarded-Host on a WebSocket, so it is as good as Host. Of several proxies,
 * the first is the one that the client called. */
static void read_host_and_origin(struct lws *wsi, struct call *call)
{
    static const char forwarded[] = "x-forwarded-host:";
    if (lws_hdr_custom_copy(wsi, call->host, sizeof call->host, forwarded, sizeof forwarded - 1) <=
        0)
        lws_hdr_copy(wsi, call->host, sizeof call->host, WSI_TOKEN_HOST);
    call->host[strcspn(call->host, ", ")] = '\0';
    call->has_origin = lws_hdr_total_length(wsi, WSI_TOKEN_ORIGIN) > 0;
    lws_hdr_copy(wsi, call->origin, sizeof call->origin, WSI_TOKEN_ORIGIN);
}

void headers_read(struct lws *wsi, struct call *call)
{
    call->method = method_of(wsi);
    read_query(wsi, &call->query);
    read_host_and_origin(wsi, call);
    lws_hdr_copy(wsi, call->authorization, sizeof call->authorization,
                 WSI_TOKEN_HTTP_AUTHORIZATION);
    lws_hdr_copy(wsi, call->if_none_match, sizeof call->if_none_match,
                 WSI_TOKEN_HTTP_IF_NONE_MATCH);
}

bool headers_admit_websocket(struct lws *wsi)
{
    struct call call = {0};
    read_host_and_origin(wsi, &call);
    return header_is(wsi, WSI_TOKEN_UPGRADE, "websocket") &&
           header_is(wsi, WSI_TOKEN_GET_URI, "/ws") && origin_is_welcome(&call);
}
