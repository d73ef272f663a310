/* The TCP port. */
#pragma once

#include <uv.h>

#include "common/base.h"

struct server;

struct listener {
    struct server *server;
    uv_tcp_t tcp;
    bool is_open;
    char address[INET6_ADDRSTRLEN]; /* "0.0.0.0" for every interface, IPv6 included. */
    int port;
    char endpoint[INET6_ADDRSTRLEN + sizeof "[]:65535"];
    struct why notice; /* Empty unless the usual port was taken. */
};

/* `bind` may be NULL, and `port` OPTIONS_NO_PORT. Once open, it agrees only to what it has. */
bool listener_open(struct listener *listener, const char *bind, int64_t port, struct why *why);
