/* What every move has in common: who may make one, and how it becomes a fact and a reply. */
#pragma once

#include "server/match/state.h"

struct move {
    enum move_kind kind;
    int cell; /* The cell acted on, or GAME_NO_CELL. */
    struct marks after;
    int64_t penalty_ms;
    const struct hint *hint;
};

/* Whether the session's request is a new move for a board that it can see. If not, it is answered:
 * a move that was made already gets the board's present state. */
bool play_is_new_move(struct session *session);

/* The same, and the board is still open to moves. */
bool play_may_move(struct session *session);

/* A move that changes nothing yet. */
struct move play_begin(const struct session *session, enum move_kind kind, int cell);

/* Records the move, replies, tells the room, and ends the run if that was its last move. */
void play_commit(struct session *session, const struct move *move);

/* The same for a reset that has already replaced the board, which held `before`. */
void play_commit_restart(struct session *session, const struct marks *before);
