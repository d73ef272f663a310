/* Builds what each recipient may know of a room. Boards are in views.h. */
#pragma once

#include "server/match/state.h"

/* To everyone who is there. `asker`, if not NULL, gets it as the reply to their request. */
void announce_room(struct room *room, struct session *asker);

/* What a seat needs after `room` to draw its screen, wherever the round has got to. */
void announce_catch_up(struct seat *seat);

/* The board or, while others have their head starts, the time until it. */
void announce_board_or_wait(struct seat *seat);

void announce_to_all(const struct room *room, const struct event *event);
void announce_to_team(const struct seat *seat,
                      const struct event *event); /* Who share its board. */
void announce_chat(const struct room *room, const struct chat_fact *line);
void announce_countdown(struct room *room);
void announce_progress(struct room *room);
void announce_feed(const struct seat *seat, const char *what, const char *status);
void announce_finished(const struct seat *seat, bool is_best);
void announce_results(struct room *room);
