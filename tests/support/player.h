/* A blocking client of the game protocol. Every event that it returns lasts until the test ends. */
#pragma once

#include "proto/messages.h"
#include "tests/support/loopback.h"

struct player {
    struct sandbox *sandbox;
    struct loopback *link;
    const char *name, *token; /* As welcomed. */
    struct buffer heard;      /* Every byte that the server has sent. */

    size_t decoded; /* How much of `heard` has become events. */
    struct unread_event *unread;
    int64_t last_id;
};

/* A request's type, then any of its fields: `ASK(ann, PUT, .put = {.cell = 4, .value = 7})`. */
#define REQUEST_OF(...) (&(struct request){.type = REQUEST_##__VA_ARGS__})

/* Returns the reply, which must not be an error. */
#define ASK(player, ...) player_ask_granted(player, REQUEST_OF(__VA_ARGS__))

/* Returns the error's message, after checking its code. */
#define REFUSED(player, code, ...) player_error(player_ask(player, REQUEST_OF(__VA_ARGS__)), code)

/* Connects and says nothing. */
struct player *player_connect(struct sandbox *sandbox, int port);

/* Connects and is welcomed. With a NULL `token` the server makes one. */
struct player *player_arrive(struct sandbox *sandbox, int port, const char *name,
                             const char *token);

const struct event *player_ask(struct player *player, struct request *request);
const struct event *player_ask_granted(struct player *player, struct request *request);
const char *player_error(const struct event *event, const char *code);

/* Gives the request an id and sends it, without waiting. */
void player_send(struct player *player, struct request *request);

/* Sends any bytes as a frame's body. */
void player_send_body(struct player *player, const void *body, size_t length);

/* These take the oldest event that fits, and keep the rest for later. */
const struct event *player_next(struct player *player);
const struct event *player_await(struct player *player, enum event_type type);

/* Skips `room` events up to the first in this phase. */
const struct room_event *player_await_phase(struct player *player, const char *phase);
void player_await_close(struct player *player);
