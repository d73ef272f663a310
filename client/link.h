/* One connection to a server: requests out, decoded events in, and the heartbeat. */
#pragma once

#include <uv.h>

#include "client/address.h"
#include "proto/messages.h"

struct link;

/* An event lasts for the call only. */
typedef void link_event_fn(void *context, const struct event *event);

struct link_listener {
    link_event_fn *on_event;
    void (*on_lost)(void *context, const struct why *why); /* Once, and last. */
    void *context;
};

/* Connects, and checks that a server of our version answers. Without an address it reaches this
 * user's own server. Runs the loop meanwhile. NULL on failure. */
struct link *link_open(uv_loop_t *loop, const struct address *address, struct why *why);

/* The memory goes when the loop next runs. */
void link_close(struct link *link);

const char *link_server_id(const struct link *link);
bool link_server_is_on_all_interfaces(const struct link *link);

void link_listen(struct link *link, struct link_listener listener);

/* Gives the request an id, and returns it. */
int64_t link_send(struct link *link, struct request request);

/* What `event` is the reply to, or REQUEST_TYPES if it came unasked. */
enum request_type link_request_of(const struct event *event);

/* Runs the loop until the reply, of type `expected`, has gone to `on_reply`. Anything else is a
 * failure. For use before link_listen. */
bool link_ask(struct link *link, struct request request, enum event_type expected,
              link_event_fn *on_reply, void *context, struct why *why);
