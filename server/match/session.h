/* Answering a session's request: at once, when its room has moved on, or after slow work. */
#pragma once

#include "server/match/state.h"

/* Embedded first in the struct that holds the work's input and output. */
struct job {
    struct match_job public;
    void (*finish)(struct session *session, struct job *job); /* Replies. */
    struct session *session;                                  /* NULL if it has gone. */
    struct match_query *query;        /* What it asked the store, or NULL. */
    void (*release)(struct job *job); /* May be NULL. */

    /* Work for a room has these instead of a session, and is dropped if the round has ended. */
    void (*finish_for_room)(struct room *room, struct job *job);
    int64_t game_id;
};

void session_reply(struct session *session, struct event *event);
void session_reply_ok(struct session *session);

/* Replies with an error and is false, so that a guard reads `return session_refuse(...)`. */
bool session_refuse(struct session *session, const char *code, const char *format, ...)
    PRINTF_LIKE(3, 4);

void session_send(struct session *session, const struct event *event);
void session_start_job(struct session *session, struct job *job);

/* Asks the store first. The job need not have a `run`. */
void session_look_up(struct session *session, const struct match_query *query, struct job *job);

/* Drops whatever the session waits for. */
void session_abandon_request(struct session *session);

/* Ends a session that has lost its seat to another. */
void session_replace(struct session *session);

void session_take_seat(struct session *session, struct seat *seat);
void session_quit_seat(struct session *session);
