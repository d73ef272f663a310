/* The company in a room and the host's settings, as the server last gave them, and in words. */
#pragma once

#include "client/model.h"

struct party_member {
    int64_t seat, wins, head_start_ms;
    struct name name;
    char bot[PROTO_MAX_WORD + 1]; /* Empty for a person. */
    bool is_ready, watches;
    struct maybe_int cell; /* In co-op, where they last were. */
};

/* Zeroed is nobody. */
struct party {
    struct party_member members[2 * PROTO_MAX_SEATS];
    size_t count;
    int64_t best_of;
    struct maybe_int champion;
    bool is_coop;
    char day[PROTO_MAX_WORD + 1];             /* Of a daily puzzle. */
    struct sentence settings;                 /* Those that are not the usual ones. */
    struct maybe_int authors[GAME_MAX_CELLS]; /* In co-op, the seat that wrote each value. */
};

/* Takes any event. `own_seat` is the player's. */
void party_apply(struct party *party, const struct event *event, int64_t own_seat);

/* NULL if nobody has that seat. */
const struct party_member *party_at(const struct party *party, int64_t seat);
const char *party_name_at(const struct party *party, int64_t seat);
/* A racer's name, marked if it is a bot's or a ghost's. */
struct sentence party_label(const char *name, const char *bot);
struct sentence party_label_of(const struct party *party, const struct racer *racer);

/* The settings, head starts and score. Silent where there are none. */
void party_say(const struct party *party);
void party_say_score(const struct party *party);
/* Who has become ready or got a head start, and a change of settings. */
void party_say_changes(const struct party *party, const struct party *before);
