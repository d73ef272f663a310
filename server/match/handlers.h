/* One function for each request, named for its file. Each replies exactly once, now or later. The
 * table in match.c says what each may take for granted. */
#pragma once

#include "server/match/state.h"

void opening_create(struct session *session, const struct request *request);

void seating_enter(struct session *session, struct room *room, bool wants_to_watch);
void seating_join(struct session *session, const struct request *request);
void seating_leave(struct session *session, const struct request *request);
void seating_resume(struct session *session, struct seat *seat);
void seating_disconnect(struct session *session);

void listing_rooms(struct session *session, const struct request *request);
void listing_games(struct session *session, const struct request *request);

void control_start(struct session *session, const struct request *request);
void control_board(struct session *session, const struct request *request);
void control_pause(struct session *session, const struct request *request);
void control_resign(struct session *session, const struct request *request);
void control_rematch(struct session *session, const struct request *request);
void control_end(struct session *session, const struct request *request);

/* Refuses, unless the session has a board that it may look at. */
bool control_require_board(struct session *session);

void moves_put(struct session *session, const struct request *request);
void moves_note(struct session *session, const struct request *request);
void moves_fill_notes(struct session *session, const struct request *request);
void moves_undo(struct session *session, const struct request *request);
void moves_redo(struct session *session, const struct request *request);
void moves_reset(struct session *session, const struct request *request);
void moves_hint(struct session *session, const struct request *request);
void moves_check(struct session *session, const struct request *request);
bool moves_require_cell(struct session *session, int64_t cell);

void hosting_configure(struct session *session, const struct request *request);
void hosting_add_bot(struct session *session, const struct request *request);
void hosting_remove(struct session *session, const struct request *request);
bool hosting_require_lobby(struct session *session);
struct seat *hosting_require_seat(struct session *session, int64_t number);

void handicaps_ready(struct session *session, const struct request *request);
void handicaps_set(struct session *session, const struct request *request);
void handicaps_propose(struct session *session, const struct request *request);

void talk_chat(struct session *session, const struct request *request);
void talk_react(struct session *session, const struct request *request);
void talk_cursor(struct session *session, const struct request *request);

void replay_send(struct session *session, const struct request *request);
