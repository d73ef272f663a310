/* What the match holds. A session is a connection, a player is a person, a seat is a player's place
 * in a room, and a board is what has been written there. Private to server/match. */
#pragma once

#include <uthash.h>
#include <utlist.h>

#include "server/match/agenda.h"
#include "server/match/fact.h"
#include "server/match/history.h"
#include "server/match/match.h"

enum {
    ROOM_CODE_LENGTH = 4,
    ROOM_MAX_RACERS = 32,
    ROOM_MAX_WATCHERS = 64,
    ROOM_MAX_BANS = 64,
    ROOM_CHAT_LINES = 20,
    BOT_PLAYER_ID = 0, /* No stored player has it. */
};

/* While a round is saving, everyone is done but not every result is committed. */
enum phase { PHASE_LOBBY, PHASE_COUNTDOWN, PHASE_PLAYING, PHASE_SAVING, PHASE_OVER };

/* Who last wrote each value into each cell, by seat. */
struct authors {
    int of[GAME_MAX_CELLS][10];
};

struct board {
    struct puzzle puzzle; /* The room's, or a disguise of it. */
    bool is_disguised;
    struct authors *authors; /* Only on a shared board. */
    struct marks marks;
    struct tally tally;
    int64_t penalty_ms;
    int mistakes, hints;
};

/* One seat's part in one round. */
struct run {
    struct board *board; /* NULL until dealt, and for watchers. */
    struct history history;
    int64_t seq;
    int moves;
    enum verdict last_check;
    int64_t starts_at_ms; /* On the round's clock: later than others' by their head starts. */
    bool is_held_back;    /* The board has yet to be shown at that time. */
    int64_t next_move_ms; /* A bot's, on the round's clock; 0 until it has thought. */
    int done;             /* The progress that rivals see. */

    /* Frozen at the finish. */
    enum outcome outcome;
    int64_t elapsed_ms, penalty_ms;
    int score;
    enum unranked unranked;
    bool is_stored, saved;
};

struct seat {
    struct room *room;
    struct player *player;
    struct session *session; /* NULL while away. */
    int64_t away_since_ms;
    char *name;
    int number;
    bool watches;
    bool is_aside; /* Taken by a session without the player's active seat. */
    bool has_left; /* Kept for the results or, alone, to be taken up again. */
    enum bot bot;
    int wins;
    int64_t head_start_ms;
    bool is_ready;
    struct run run;
    struct seat *prev, *next;             /* In the room, longest there first. */
    struct seat *prev_owned, *next_owned; /* Of the player, latest first. */
};

/* One step of the logical way through a puzzle, which bots follow. */
struct path_step {
    uint8_t cell, value;
    uint16_t effort;
};

struct path {
    struct path_step steps[GAME_MAX_CELLS];
    int count;
};

/* Everything about a room that begins afresh with each log. */
struct round {
    enum phase phase;
    bool has_puzzle;
    struct puzzle puzzle;
    enum unranked unranked; /* For every run. */
    bool clock_runs;
    int64_t clock_ms, clock_read_at_ms;
    int64_t downtime_ms;
    int64_t countdown_ends_ms;
    int64_t ends_at_ms; /* On the round's clock; MATCH_NEVER until the first solve. */
    bool has_new_progress;
    struct board *shared_board; /* In co-op. */
    struct path *path;          /* Not logged: it is found again after a restart. */
    bool is_finding_path;
    struct script_step *script; /* The ghost's. */
    size_t script_length;
};

struct room {
    struct match *match;
    char code[ROOM_CODE_LENGTH + 1];
    int64_t game_id;
    int round_number;
    enum mode mode;
    struct variant variant;
    const struct game *game;
    int64_t grace_ms;
    int64_t day; /* Of a daily puzzle, as YYYYMMDD. */
    struct options_fact options;
    int64_t bans[ROOM_MAX_BANS]; /* The latest, in a ring. */
    size_t ban_count;
    struct chat_fact *chat; /* The last ROOM_CHAT_LINES, oldest first, with their own texts. */
    size_t chat_count;
    int64_t owner_id; /* Hosts whenever they are here. */
    int host;         /* The seat that hosts now. */
    struct seat *seats;
    int next_seat_number;
    struct round round;
    int64_t next_progress_ms;
    struct appointment appointment;
    UT_hash_handle by_code, by_game_id;
};

/* Known only while they have a seat or a session that takes one. */
struct player {
    int64_t id;
    struct session *session; /* The one that takes the active seat. */
    struct seat *seats;
    UT_hash_handle hh;
};

struct session {
    struct match *match;
    void *link;
    int64_t player_id;
    char *name;
    bool takes_seat;
    bool is_replaced;
    struct seat *seat;
    int64_t talked_until_ms; /* How far ahead it has spent its allowance of chat. */

    /* The request being answered. Once that is put off, its texts must not be read. */
    struct request request;
    bool is_parked;  /* It is tried again when the room moves on. */
    struct job *job; /* Or it waits for this. */

    struct session *prev, *next;
};

struct match {
    struct match_config config;
    struct match_port port;
    struct rng rng;
    int64_t now_ms;
    int64_t next_game_id;
    struct room *rooms_by_code, *rooms_by_game_id;
    struct player *players;
    struct session *sessions;
    struct agenda agenda;
};

#define FOR_EACH_SEAT(room, each) \
    for (struct seat * (each) = (room)->seats; (each); (each) = (each)->next)

static inline int64_t room_clock_ms(const struct room *room)
{
    const struct round *round = &room->round;
    return round->clock_ms +
           (round->clock_runs ? room->match->now_ms - round->clock_read_at_ms : 0);
}

static inline int room_cells(const struct room *room)
{
    return room->variant.size * room->variant.size;
}

static inline bool room_is_alone(const struct room *room)
{
    return room->mode == MODE_SOLO || room->mode == MODE_DAILY;
}

static inline bool room_is_paused(const struct room *room)
{
    return room->round.phase == PHASE_PLAYING && !room->round.clock_runs;
}

static inline bool seat_is_racing(const struct seat *seat)
{
    return seat->run.board && seat->run.outcome == OUTCOME_NONE;
}

static inline int seat_hints_left(const struct seat *seat)
{
    return seat->room->options.no_hints ? 0 : (int)greatest(0, GAME_HINTS - seat->run.board->hints);
}

/* A finished run's time on the round's clock, with penalties. */
static inline int64_t run_ms(const struct run *run)
{
    return run->elapsed_ms + run->penalty_ms;
}
