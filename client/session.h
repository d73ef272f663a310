/* A player's visit to a server, whatever shows it: gets them named and into a room, keeps the
 * model up to date, and turns what they want into requests. */
#pragma once

#include "client/link.h"
#include "client/model.h"
#include "client/options.h"

enum stage {
    STAGE_WAITING,  /* For the server, with nothing to show. */
    STAGE_NAMING,   /* The name is taken: call session_hello with another. */
    STAGE_CHOOSING, /* There is not just one room: call session_join or session_create. */
    STAGE_IN_ROOM,
    STAGE_ENDED,
};

enum { SESSION_MAX_PENDING = 256 };

/* Moves that have no reply yet, oldest first. */
struct pending_moves {
    struct pending_move {
        struct request request; /* With its round and seq, so it is safe to send again. */
        int64_t id;             /* 0 while it is held back. */
        bool is_risky;          /* A typed digit that may turn out a mistake. */
    } items[SESSION_MAX_PENDING];
    size_t count;
    int taken_back; /* Moves that followed a wrong digit, which the player has yet to be told of. */
    int64_t wary_until_ms; /* Digits typed before then are the tail of a burst that went wrong. */
};

struct session {
    uv_loop_t *loop;
    struct link *link;
    const struct options *options;
    struct model model;
    enum stage stage;
    struct why failure;        /* Why it ended. Empty if the player chose to. */
    struct address invitation; /* Where friends find the server. */
    bool is_loopback_only;     /* Only this machine can reach the server. */
    bool is_bookmarked;
    struct name suggestion; /* While naming. */
    bool is_reclaiming;     /* A host awaits the room that they were in already. */
    bool is_leaving;
    int64_t seq;
    struct pending_moves pending;
    /* Called after the model has taken each event, and with NULL when the link is lost. */
    link_event_fn *on_change;
    void *context;
};

/* Connects, and for `host` opens the server's port, running the loop meanwhile. The options must
 * outlive the session. NULL on failure. */
struct session *session_open(uv_loop_t *loop, const struct options *options, struct why *why);
void session_close(struct session *session);

/* Says hello, and runs the loop until there is something to show or the session has ended. */
void session_enter(struct session *session);

int64_t session_now_ms(const struct session *session);

void session_hello(struct session *session, const struct name *name);
void session_join(struct session *session, const char *code);
void session_create(struct session *session);
void session_new_game(struct session *session, const struct variant *variant);

/* Sends it behind any digits that wait, so that a pause or a quit loses none of them. What it
 * points to must outlive the session. */
void session_request(struct session *session, struct request request);
/* The same, for a request that has no fields. */
void session_send(struct session *session, enum request_type type);
/* Numbers a move and sends it. Returns its id, or 0 if it has to wait for typed digits. */
int64_t session_move(struct session *session, struct request move);
void session_put(struct session *session, int cell, int value);
/* As session_put, for a single key press: a burst of them stops at its first wrong digit. */
void session_type_digit(struct session *session, int cell, int digit);
/* A digit was wrong a moment ago, so that typed ones are refused. */
bool session_is_wary(const struct session *session);
/* Puts `value`, or takes it away if the cell has it. */
void session_toggle_value(struct session *session, int cell, int value);
void session_toggle_note(struct session *session, int cell, int digit);
void session_clear_notes(struct session *session, int cell);
/* A cell as it will be once the pending moves are confirmed. */
struct cell_view session_expected_cell(const struct session *session, int cell);
/* Call once the model has taken `event`: drops the move that it answers, and sends what waited. */
void session_settle_moves(struct session *session, const struct event *event);
void session_fetch_best_times(struct session *session, const struct variant *variant);

/* Gives up the seat, which pauses a solo game and resigns a race. The reply ends the session. */
void session_leave(struct session *session);
