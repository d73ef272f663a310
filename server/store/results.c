/* Finished runs, and the best-time boards made from them. */
#include <string.h>
#include <time.h>

#include "common/text.h"
#include "server/store/db.h"
#include "server/store/store.h"

/* The columns that name a best-time board. */
#define BOARD_VALUES(names)                                                                      \
    DB_TEXT((names).game), DB_TEXT((names).level), DB_INT((names).size), DB_TEXT((names).rules), \
        DB_INT((names).clues)

static const char seen_before[] = "You have seen this puzzle before.";

static bool was_seen(struct db *db, const struct match_result *result)
{
    return db_run(db, "SELECT 1 FROM results WHERE player_id = ? AND fingerprint = ? LIMIT 1",
                  DB_VALUES(DB_INT(result->player_id), DB_INT((int64_t)result->fingerprint)));
}

static int64_t add_result(struct db *db, const struct match_result *result)
{
    struct variant_names names = variant_names_of(&result->variant);
    db_run(db,
           "INSERT INTO results (game, level, size, rules, clues, player_id, game_id, seat, mode,"
           "  fingerprint, outcome, elapsed_ms, penalty_ms, mistakes, hints, unranked, finished_at)"
           "  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           DB_VALUES(BOARD_VALUES(names), DB_INT(result->player_id), DB_INT(result->game_id),
                     DB_INT(result->seat), DB_TEXT(result->mode),
                     DB_INT((int64_t)result->fingerprint), DB_TEXT(result->outcome),
                     DB_INT(result->elapsed_ms), DB_INT(result->penalty_ms),
                     DB_INT(result->mistakes), DB_INT(result->hints), DB_TEXT(result->unranked),
                     DB_INT(time(NULL))));
    return sqlite3_last_insert_rowid(db->handle);
}

/* Returns whether it beat the player's best. */
static bool offer_best_time(struct db *db, const struct match_result *result, int64_t result_id)
{
    struct variant_names names = variant_names_of(&result->variant);
    db_run(db,
           "INSERT INTO best_times VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
           "  ON CONFLICT (game, level, size, rules, clues, player_id)"
           "  DO UPDATE SET ms = excluded.ms, result_id = excluded.result_id"
           "  WHERE excluded.ms < ms",
           DB_VALUES(BOARD_VALUES(names), DB_INT(result->player_id),
                     DB_INT(result->elapsed_ms + result->penalty_ms), DB_INT(result_id)));
    return sqlite3_changes(db->handle) > 0;
}

/* A crash can come between a result's commit and the log's word of it. */
static bool find_stored(struct db *db, struct match_result *result)
{
    enum { ABSENT, RANKED, UNRANKED };
    int64_t found =
        db_run(db, "SELECT 1 + (unranked IS NOT NULL) FROM results WHERE game_id = ? AND seat = ?",
               DB_VALUES(DB_INT(result->game_id), DB_INT(result->seat)));
    if (found == UNRANKED && !result->unranked)
        result->unranked = seen_before;
    return found != ABSENT;
}

static void run_result(struct db *db, struct store_job *job)
{
    struct match_result *result = &CONTAINER_OF(job, struct store_result, job)->result;
    result->saved = true;
    if (result->may_be_stored && find_stored(db, result))
        return;
    if (!result->unranked || result->unranked == seen_before)
        result->unranked = was_seen(db, result) ? seen_before : NULL;
    int64_t result_id = add_result(db, result);
    bool is_ranked = !result->unranked && strcmp(result->outcome, "solved") == 0;
    result->best = is_ranked && offer_best_time(db, result, result_id);
}

static void undo_result(struct store_job *job)
{
    struct match_result *result = &CONTAINER_OF(job, struct store_result, job)->result;
    result->saved = false;
    result->best = false;
}

void store_result(struct store *store, struct store_result *entry)
{
    entry->job.run = run_result;
    entry->job.undo = undo_result;
    store_submit_unhurried(store, &entry->job);
}

static void add_row(struct store_leaderboard *board, const char *name, int64_t ms)
{
    size_t at = board->count++;
    text_format(board->names[at].text, sizeof board->names[at].text, "%s", name);
    bool is_tie = at > 0 && board->rows[at - 1].ms == ms;
    board->rows[at] = (struct leaderboard_row){
        .rank = is_tie ? board->rows[at - 1].rank : (int64_t)at + 1,
        .name = board->names[at].text,
        .ms = ms,
    };
}

static void run_leaderboard(struct db *db, struct store_job *job)
{
    struct store_leaderboard *board = CONTAINER_OF(job, struct store_leaderboard, job);
    struct variant_names names = variant_names_of(&board->variant);
    sqlite3_stmt *row =
        db_query(db,
                 "SELECT name, ms FROM best_times JOIN players ON id = player_id"
                 "  WHERE game = ? AND level = ? AND size = ? AND rules = ? AND clues = ?"
                 "  ORDER BY ms, result_id LIMIT ?",
                 DB_VALUES(BOARD_VALUES(names), DB_INT(STORE_LEADERBOARD_ROWS)));
    board->count = 0;
    while (db_step(db, row))
        add_row(board, db_column_text(row, 0), sqlite3_column_int64(row, 1));
}

void store_leaderboard(struct store *store, struct store_leaderboard *board)
{
    board->job.run = run_leaderboard;
    store_submit_query(store, &board->job);
}
