/* One function for each request. Each replies exactly once, now or later. The table in match.c says
 * what each may take for granted. */
#pragma once

#include "server/match/state.h"

/* seating.c */
void seating_create(struct session *session, const struct request *request);
void seating_join(struct session *session, const struct request *request);
void seating_leave(struct session *session, const struct request *request);
void seating_resume(struct session *session, struct seat *seat);
void seating_disconnect(struct session *session);

/* listing.c */
void listing_rooms(struct session *session, const struct request *request);
void listing_games(struct session *session, const struct request *request);

/* control.c */
void control_start(struct session *session, const struct request *request);
void control_board(struct session *session, const struct request *request);
void control_pause(struct session *session, const struct request *request);
void control_resign(struct session *session, const struct request *request);
void control_rematch(struct session *session, const struct request *request);
void control_end(struct session *session, const struct request *request);

/* Refuses, unless the session has a board that it may look at. */
bool control_require_board(struct session *session);

/* moves.c */
void moves_put(struct session *session, const struct request *request);
void moves_note(struct session *session, const struct request *request);
void moves_fill_notes(struct session *session, const struct request *request);
void moves_undo(struct session *session, const struct request *request);
void moves_redo(struct session *session, const struct request *request);
void moves_reset(struct session *session, const struct request *request);
void moves_hint(struct session *session, const struct request *request);
void moves_check(struct session *session, const struct request *request);
