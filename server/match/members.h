/* Seats joining and leaving a room, whoever or whatever asks for it. */
#pragma once

#include "server/match/state.h"

struct join_fact members_join_fact(const struct seat *seat);
struct standing_fact members_standing_fact(const struct seat *seat);
void members_set_standing(struct room *room, struct standing_fact standing);

/* Chooses the host again and sends `room`. `asker`, if not NULL, gets it as their reply. */
void members_announce(struct room *room, struct session *asker);

/* An unfinished game alone is kept, paused, and any other is resigned. A room that is left without
 * people goes too. */
void members_unseat(struct seat *seat);

/* Seats the session and answers its request with the room. */
void members_seat(struct session *session, struct room *room, int number, bool watches);

/* Refuses, unless the session may give up its seat for one in `room`, which is NULL for a new one.
 */
bool members_may_move_to(struct session *session, const struct room *room, bool races);

/* Refuses, unless there is space. `own` is the seat that is being returned to, or NULL. */
bool members_require_space(struct session *session, const struct room *room, const struct seat *own,
                           bool watches);
