/* Answering a session's request: at once, when its room has moved on, or after slow work. */
#pragma once

#include "server/match/state.h"

/* Embedded first in the struct that holds the work's input and output. */
struct job {
    struct match_job public;
    void (*finish)(struct session *session, struct job *job); /* Replies. */
    struct session *session;                                  /* NULL if it has gone. */
};

void session_reply(struct session *session, struct event *event);
void session_reply_ok(struct session *session);

/* Replies with an error and is false, so that a guard reads `return session_refuse(...)`. */
bool session_refuse(struct session *session, const char *code, const char *format, ...)
    PRINTF_LIKE(3, 4);

void session_send(struct session *session, const struct event *event);
void session_start_job(struct session *session, struct job *job);

/* Drops whatever the session waits for. */
void session_abandon_request(struct session *session);

/* Ends a session that has lost its seat to another. */
void session_replace(struct session *session);

void session_take_seat(struct session *session, struct seat *seat);
void session_quit_seat(struct session *session);
