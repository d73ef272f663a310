/* How finished runs compare: the order of a round, its wins, and the series that they add up to. */
#pragma once

#include "server/match/state.h"

/* Every finished run, best first. `rows` has room for PROTO_MAX_SEATS. */
size_t places_rows(const struct room *room, struct result_row *rows);

/* Stores the places, if the round is being saved and they count. */
void places_store(const struct room *room);
bool places_are_rated(const struct room *room);

/* Gives each who solved a race in first place one more win of the series. */
void places_award_wins(struct room *room);

/* Who has won the series, or NULL. A tie at the top plays on. */
const struct seat *places_champion(const struct room *room);
