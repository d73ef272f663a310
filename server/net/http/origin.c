#include "server/net/http/origin.h"

#include <strings.h>

static size_t length_without(const char *host, const char *port)
{
    size_t length = strlen(host), extra = strlen(port);
    return length > extra && strcmp(host + length - extra, port) == 0 ? length - extra : length;
}

static bool is_at(const char *origin, const char *scheme, const char *usual_port, const char *host)
{
    if (strncasecmp(origin, scheme, strlen(scheme)) != 0)
        return false;
    origin += strlen(scheme);
    size_t length = length_without(host, usual_port);
    return length > 0 && length == length_without(origin, usual_port) &&
           strncasecmp(origin, host, length) == 0;
}

bool origin_is_welcome(const struct call *call)
{
    return !call->has_origin || is_at(call->origin, "http://", ":80", call->host) ||
           is_at(call->origin, "https://", ":443", call->host);
}

void origin_refuse_upgrade(struct call *call)
{
    if (!origin_is_welcome(call)) {
        call_refuse(call, 403,
                    "Only this server's own page may connect. Behind a proxy, pass on Host or set "
                    "X-Forwarded-Host.");
        return;
    }
    call_add_header(call, "Upgrade", "websocket");
    call_refuse(call, 426, "This is a WebSocket. Behind a proxy, pass on Upgrade and Connection.");
}
