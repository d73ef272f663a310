/* Makes, finds and frees rooms, players and seats. It decides nothing and tells nobody. */
#pragma once

#include "server/match/state.h"

/* An empty room under `code`, or under a fresh code if that is NULL. */
struct room *roster_add_room(struct match *match, const char *code);
void roster_remove_room(struct room *room);
void roster_clear_round(struct room *room);
void roster_add_chat(struct room *room, const struct chat_fact *line);
void roster_set_game_id(struct room *room, int64_t game_id);
struct room *roster_room_by_code(const struct match *match, const char *code); /* Any case. */
struct room *roster_room_by_game_id(const struct match *match, int64_t game_id);

struct player *roster_find_player(const struct match *match, int64_t id);
struct player *roster_need_player(struct match *match, int64_t id);
void roster_forget_if_unused(struct match *match, struct player *player);
int roster_count_owned(const struct match *match, int64_t player_id); /* Their games under way. */
struct seat *roster_active_seat(const struct player *player);

struct seat *roster_add_seat(struct room *room, int number, int64_t player_id, const char *name);
void roster_remove_seat(struct seat *seat);
void roster_make_latest(struct seat *seat);
void roster_clear_run(struct seat *seat);
struct seat *roster_seat(const struct room *room, int64_t number);

/* Those who have not left. */
int roster_count(const struct room *room, bool watchers);
bool roster_is_banned(const struct room *room, int64_t player_id);
bool roster_has_people(const struct room *room);

int roster_size(const struct room *room); /* Every seat. */
