/* Builds what each recipient may know of a room. No other file lets a puzzle out. */
#pragma once

#include "server/match/state.h"

/* To everyone who is there. `asker`, if not NULL, gets it as the reply to their request. */
void announce_room(struct room *room, struct session *asker);

/* What a seat needs after `room` to draw its screen, wherever the round has got to. */
void announce_catch_up(struct seat *seat);

void announce_board(struct seat *seat, bool is_reply);
void announce_countdown(struct room *room);
void announce_progress(struct room *room);
void announce_feed(const struct seat *seat, const char *what, const char *status);
void announce_finished(const struct seat *seat, bool is_best);
void announce_results(struct room *room);
