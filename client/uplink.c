#include "client/uplink.h"

#include <stdlib.h>
#include <string.h>

#include "client/discovery.h"
#include "common/text.h"

enum { FIRST_DELAY_MS = 100, MAX_DOUBLINGS = 5 };

static void stop_looking(struct uplink *uplink)
{
    if (uplink->discovery)
        discovery_close(uplink->discovery);
    uplink->discovery = NULL;
}

void uplink_hang_up(struct uplink *uplink)
{
    uv_timer_stop(&uplink->timer);
    if (uplink->link)
        link_close(uplink->link);
    uplink->link = NULL;
}

static void on_lost(void *context, enum link_loss loss, const struct why *why)
{
    struct uplink *uplink = context;
    uplink_hang_up(uplink);
    uplink->listener.on_lost(uplink->listener.context, loss, why);
}

static void on_ready(void *context)
{
    struct uplink *uplink = context;
    const char *server_id = link_server_id(uplink->link);
    if (uplink->server_id[0] && strcmp(server_id, uplink->server_id) != 0) {
        struct why why;
        why_set(&why, "Another server has taken the place of yours. Start again to play on it.");
        on_lost(uplink, uplink->has_address ? LINK_UNREACHED : LINK_SENSELESS, &why);
        return;
    }
    text_format(uplink->server_id, sizeof uplink->server_id, "%s", server_id);
    uplink->address = uplink->dialled;
    stop_looking(uplink);
    uplink->listener.on_ready(uplink->listener.context);
}

static void on_event(void *context, const struct event *event)
{
    struct uplink *uplink = context;
    uplink->listener.on_event(uplink->listener.context, event);
}

/* Every third attempt goes to the old address regardless, as anyone can answer a search. */
static struct address choose_address(const struct uplink *uplink)
{
    if (!uplink->discovery || uplink->retries % 3 == 0)
        return uplink->address;
    struct found_servers found = discovery_servers(uplink->discovery);
    for (size_t i = 0; i < found.count; i++)
        if (strcmp(found.items[i].server_id, uplink->server_id) == 0)
            return found.items[i].address;
    return uplink->address;
}

static void attempt(uv_timer_t *timer)
{
    struct uplink *uplink = timer->data;
    uplink->dialled = choose_address(uplink);
    uplink->link = link_start(timer->loop, uplink->has_address ? &uplink->dialled : NULL,
                              (struct link_listener){on_ready, on_event, on_lost, uplink});
}

void uplink_retry(struct uplink *uplink)
{
    uplink_hang_up(uplink);
    bool may_have_moved = uplink->has_address && !address_is_loopback(uplink->address.host);
    if (may_have_moved && !uplink->discovery)
        uplink->discovery = discovery_open(uplink->timer.loop, NULL, NULL);
    uint64_t delay_ms = (uint64_t)FIRST_DELAY_MS << least(uplink->retries++, MAX_DOUBLINGS);
    /* Jitter, so that a room's players do not all knock at the same moment. */
    uv_timer_start(&uplink->timer, attempt, delay_ms - uv_hrtime() / 1000 % (delay_ms / 2), 0);
}

struct uplink *uplink_open(uv_loop_t *loop, const struct address *address,
                           struct uplink_listener listener)
{
    struct uplink *uplink = must_alloc(1, sizeof *uplink);
    uplink->listener = listener;
    uplink->has_address = address != NULL;
    if (address)
        uplink->address = *address;
    uv_timer_init(loop, &uplink->timer);
    uplink->timer.data = uplink;
    attempt(&uplink->timer);
    return uplink;
}

static void free_uplink(uv_handle_t *handle)
{
    free(handle->data);
}

void uplink_close(struct uplink *uplink)
{
    uplink_hang_up(uplink);
    stop_looking(uplink);
    uv_close((uv_handle_t *)&uplink->timer, free_uplink);
}
