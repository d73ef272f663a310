/* The life of a round, from its lobby to its results. */
#pragma once

#include "server/match/state.h"

/* Begins a new log under the room's present settings, with everyone who has not left. A `puzzle`
 * of NULL orders a new one. */
void round_open(struct room *room, int number, const struct puzzle *puzzle);

void round_order_puzzle(const struct room *room);
void round_set_puzzle(struct room *room, const struct puzzle *puzzle);
void round_disguise_boards(struct room *room); /* Those just dealt, if the room asks for it. */
void round_clear_series(struct room *room);
void round_unrank(struct room *room, enum unranked reason);
void round_run_clock(struct room *room);

/* Runs the clock and shows every racer their board. */
void round_reveal(struct room *room);
void round_pause(struct room *room);

/* Everyone still racing is out of time. */
void round_end(struct room *room);

/* Ends the round, so that it has its results, and frees the room. */
void round_abandon(struct room *room);
