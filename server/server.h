/* The running server: its parts, and the event loop that joins them. */
#pragma once

#include <uv.h>

#include "server/net/control.h"
#include "server/net/discovery.h"
#include "server/net/http/boards.h"
#include "server/net/http/http.h"
#include "server/net/http/websocket.h"
#include "server/net/listener.h"
#include "server/net/pairing.h"
#include "server/net/peer.h"
#include "server/net/stream.h"
#include "server/options.h"

struct server {
    const struct options *options;
    uv_loop_t loop;
    int64_t now_ms;        /* As server_now last read it. */
    uint64_t read_in_turn; /* Everything that arrives in one turn of the loop has one time. */
    int64_t slept_ms;
    bool is_stopping;
    int lock_fd;
    struct password_hash password;

    struct match *match;
    struct store *store;
    struct journal *journal;
    struct supply *supply;
    struct workers *job_workers;

    struct peers peers;
    struct streams streams;
    struct websockets websockets;
    struct pairings pairings;
    struct listener listener;
    struct discovery_responder responder;
    struct control control;
    struct http http;
    struct boards boards;
    size_t results_saved, results_lost;

    uv_prepare_t turn_end;
    uv_timer_t sweep;
    uv_timer_t match_timer;
    int64_t match_due_ms; /* What `match_timer` is set for. */
    uv_signal_t signals[3];
};

/* Serves until it is stopped, and closes `lock_fd`. False if it could not start. */
bool server_run(const struct options *options, int lock_fd, struct why *why);

/* The server ends at the end of this turn of the loop. */
void server_stop(struct server *server);

/* No player is connected and no HTTP request is in flight. */
bool server_is_idle(const struct server *server);

/* A clock that stands still while the machine sleeps. */
int64_t server_now(struct server *server);
int64_t server_wall_ms(void);
