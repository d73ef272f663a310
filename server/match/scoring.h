/* How a run ends, whether it counts, and where it places. */
#pragma once

#include "server/match/state.h"

/* Why the run would be left off the best-time boards, as far as is known before it ends. */
enum unranked scoring_unranked(const struct seat *seat);

/* Freezes the run. It is announced once the store has answered. */
void scoring_finish(struct seat *seat, enum outcome outcome);

/* For a finish in an old log that has no answer from the store. */
void scoring_store_again(const struct seat *seat);

/* Every finished run, best first. `rows` has room for PROTO_MAX_SEATS. */
size_t scoring_rows(const struct room *room, struct result_row *rows);
