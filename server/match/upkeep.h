/* What happens to a room without being asked for: who hosts, and what time brings. */
#pragma once

#include "server/match/state.h"

/* Returns whether the host changed. */
bool upkeep_choose_host(struct room *room);

/* Call after anything that may have changed when the room next needs attention. */
void upkeep_schedule(struct room *room);

/* The same, cheaply, after a move that changed at most the progress. */
void upkeep_schedule_progress(struct room *room);

/* Starts the upkeep of a room that has come back from its log. */
void upkeep_resume(struct room *room, int64_t downtime_ms, int64_t idle_ms);

/* Does whatever is due. The room may be gone afterwards. */
void upkeep_run(struct room *room);
