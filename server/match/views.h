/* Boards as a recipient may see them. With replay.c, the only way that a puzzle gets out. */
#pragma once

#include "server/match/state.h"

void views_send_board(struct seat *seat, bool is_reply);

/* Every racer's board, for watchers, if the round is over or the host has opened them. `only` may
 * be NULL, for all of them. */
void views_send_boards(const struct room *room, const struct seat *only);

struct changed_cell views_cell(const struct seat *seat, int cell);

/* Whether the seat has a board and its time to see it has come. */
bool views_is_dealt(const struct seat *seat);
