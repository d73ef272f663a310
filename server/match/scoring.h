/* How a run ends, and whether its time counts. */
#pragma once

#include "server/match/state.h"

/* Why the run would be left off the best-time boards, as far as is known before it ends. */
enum unranked scoring_unranked(const struct seat *seat);

/* Freezes the run. It is announced once the store has answered. */
void scoring_finish(struct seat *seat, enum outcome outcome);

/* Announces a finish that the store has answered for, and after the last the results. */
void scoring_conclude(struct seat *seat, struct stored_fact stored, bool is_best);

/* From when the player got the board, without penalties. */
int64_t scoring_solving_ms(const struct run *run);

/* For a finish in an old log that has no answer from the store. */
void scoring_store_again(const struct seat *seat);
