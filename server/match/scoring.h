/* How a run ends, whether it counts, and where it places. */
#pragma once

#include "server/match/state.h"

/* Why the run would be left off the best-time boards, as far as is known before it ends. */
enum unranked scoring_unranked(const struct seat *seat);

/* Freezes the run. It is announced once the store has answered. */
void scoring_finish(struct seat *seat, enum outcome outcome);

/* Announces a finish that the store has answered for, and after the last the results. */
void scoring_conclude(struct seat *seat, struct stored_fact stored, bool is_best);

/* Stores the places, if the round is being saved and they count. */
void scoring_store_race(const struct room *room);
bool scoring_is_rated(const struct room *room);

/* Who has won the series, or NULL. A tie at the top plays on. */
const struct seat *scoring_champion(const struct room *room);

/* From when the player got the board, without penalties. */
int64_t scoring_solving_ms(const struct run *run);

/* For a finish in an old log that has no answer from the store. */
void scoring_store_again(const struct seat *seat);

/* Every finished run, best first. `rows` has room for PROTO_MAX_SEATS. */
size_t scoring_rows(const struct room *room, struct result_row *rows);
