/* Everything that outlives the server, in SQLite, on a thread of its own.
 *
 * Work is handed in as jobs, which run in order. All that arrive during one commit share the next.
 * A job's `done` is called on the loop once its transaction is on disk, or has failed. Until then
 * the job belongs to the store. */
#pragma once

#include <uv.h>

#include "common/buffer.h"
#include "proto/name.h"
#include "server/calendar.h"
#include "server/match/match.h"

#define STORE_FILE_NAME "gridrace.db"

enum { STORE_LEADERBOARD_ROWS = 100, STORE_MAX_TOKENS = 16 };

struct store;
struct db;
struct sqlite3_stmt;

struct store_job {
    void (*done)(struct store_job *job); /* The caller's, or NULL. It may free the job. */
    bool failed;

    void (*run)(struct db *db, struct store_job *job); /* It may be rolled back and run again. */
    void (*undo)(struct store_job *job); /* Takes back its answers on failure. May be NULL. */
    struct store_job *prev, *next;
};

/* Makes or upgrades the database. One that is damaged or too new gives NULL and is left alone. */
struct store *store_open(uv_loop_t *loop, const char *directory, struct why *why);
const char *store_server_id(const struct store *store);
int64_t store_first_game_id(const struct store *store);
void store_submit(struct store *store, struct store_job *job);

/* Like that, but if a commit has only just begun, it waits a moment for others to share the next.
 */
void store_submit_unhurried(struct store *store, struct store_job *job);

/* For a job that only reads. It has another thread, so it never waits for a commit, and it sees the
 * work of every job that is done. */
void store_submit_query(struct store *store, struct store_job *job);

/* Blocks until every job is done. */
void store_drain(struct store *store);
void store_close(struct store *store); /* Drains first. */

/* Takes a name that is free, or proves that it is the token's. */
struct store_claim {
    struct store_job job;
    struct name name;
    char token[PROTO_MAX_TOKEN + 1];
    bool refuses_new;       /* Only a player who is known may come in. */
    int64_t lapses_after_s; /* How long a name outlasts its owner's last visit; 0 is for ever. */
    int64_t evicts_id;      /* This player loses the name, if it has lapsed. */

    bool is_new;
    int64_t lapsed_id;  /* The name's owner, if it has lapsed and they were not evicted. */
    int64_t player_id;  /* 0 if the name is another's. */
    struct name answer; /* The name as its owner first wrote it, or else a free one like it. */
};
void store_claim(struct store *store, struct store_claim *claim);
void store_note_seen(struct store *store, int64_t player_id);

/* Gives a player one more token. Beyond STORE_MAX_TOKENS the oldest goes, but never their first. */
struct store_device {
    struct store_job job;
    int64_t player_id;
    char token[PROTO_MAX_TOKEN + 1];

    bool is_added; /* Not if the player's name has been freed. */
    struct name name;
};
void store_add_device(struct store *store, struct store_device *device);

/* For jobs. Its player keeps their results, but no token proves them again. False if it was free.
 */
bool store_free_name(struct db *db, const struct name *name);

/* For jobs. The player who has this name, or 0. */
int64_t store_find_player(struct db *db, const struct name *name);

/* A stretch of one round's log. */
struct store_piece {
    int64_t game_id;
    int64_t offset; /* In bytes, from the start of the log. */
    struct buffer facts;
    int64_t clock_zero_ms; /* The server's time less the round's, at the last of the facts. */
    bool closes;           /* The room has moved on. A log without a result is then dropped. */
    struct store_piece *prev, *next;
};

struct store_pieces {
    struct store_job job;
    struct store_piece *pieces;
    bool is_everything; /* Then the two times are kept, as when the server was last seen alive. */
    int64_t now_ms, wall_ms;
};
void store_pieces(struct store *store, struct store_pieces *batch);

/* Every log that is open, oldest first. */
struct store_recovery {
    struct store_job job;
    int64_t wall_ms;

    struct match_log *logs;
    size_t count;
};
void store_recover(struct store *store, struct store_recovery *recovery);
void store_recovery_free(struct store_recovery *recovery);

/* For jobs. False if the log has a gap, where `facts` ends. */
bool store_read_log(struct db *db, int64_t game_id, struct buffer *facts);

/* Storing a run a second time adds nothing. Sets the result's `saved`, `best` and, for a puzzle
 * seen before, `unranked`. */
struct store_result {
    struct store_job job;
    struct match_result result;
};
void store_result(struct store *store, struct store_result *entry);

/* For jobs. */
bool store_was_seen(struct db *db, int64_t player_id, uint64_t fingerprint);

/* Gives the results their places, and the players their wins and ratings. */
struct store_race {
    struct store_job job;
    struct match_race race;
};
void store_race(struct store *store, struct store_race *entry);

struct store_lookup {
    struct store_job job;
    struct match_query *query;
};
void store_look_up(struct store *store, struct store_lookup *lookup);

/* For jobs: ranks the next row of a board, from columns 1 to 3, its time, game id and seat. */
void store_read_time_row(struct leaderboard_row *rows, size_t index, const char *name,
                         struct sqlite3_stmt *row);

struct store_leaderboard {
    struct store_job job;
    struct variant variant;
    enum period period;

    struct leaderboard_row rows[STORE_LEADERBOARD_ROWS];
    struct name names[STORE_LEADERBOARD_ROWS]; /* What the rows point to. */
    size_t count;
};
void store_leaderboard(struct store *store, struct store_leaderboard *board);
