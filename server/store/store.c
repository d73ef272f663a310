#include "server/store/store.h"

#include <stdlib.h>
#include <time.h>
#include <utlist.h>

#include "common/text.h"
#include "proto/local.h"
#include "server/log.h"
#include "server/store/db.h"
#include "server/workers.h"

enum { COMPLAIN_EVERY_S = 60 };

struct store {
    struct workers *thread;
    char server_id[PROTO_MAX_WORD + 1];
    int64_t first_game_id;
    struct store_job *waiting;

    /* These are the thread's while there is a batch. */
    struct task task;
    struct store_job *batch;
    struct db db;
    time_t complained_at;
};

static bool commit_jobs(struct db *db, struct store_job *first, const struct store_job *end)
{
    db_begin(db);
    for (struct store_job *job = first; job != end; job = job->next)
        job->run(db, job);
    return db_commit(db);
}

/* Refused work is offered again twice a second, which must not fill the disk with log lines. */
static void log_failure(struct store *store)
{
    time_t now = time(NULL);
    if (now - store->complained_at < COMPLAIN_EVERY_S)
        return;
    store->complained_at = now;
    log_line("The database failed (%s). Check the disk.", store->db.error.text);
}

static void run_batch(struct task *task)
{
    struct store *store = CONTAINER_OF(task, struct store, task);
    if (commit_jobs(&store->db, store->batch, NULL))
        return;
    log_failure(store);
    /* One at a time, so that on a full disk the jobs that only read still succeed. */
    for (struct store_job *job = store->batch; job; job = job->next)
        job->failed = !commit_jobs(&store->db, job, job->next);
}

static void start_batch(struct store *store)
{
    if (store->batch || !store->waiting)
        return;
    store->batch = store->waiting;
    store->waiting = NULL;
    workers_submit(store->thread, &store->task);
}

static void finish_batch(struct task *task)
{
    struct store *store = CONTAINER_OF(task, struct store, task);
    struct store_job *job = store->batch;
    store->batch = NULL;
    start_batch(store);
    while (job) {
        struct store_job *next = job->next;
        if (job->failed && job->undo)
            job->undo(job);
        if (job->done)
            job->done(job);
        job = next;
    }
}

void store_submit(struct store *store, struct store_job *job)
{
    job->failed = false;
    DL_APPEND(store->waiting, job);
    start_batch(store);
}

static bool read_identity(struct store *store, const char *path, struct why *why)
{
    struct db *db = &store->db;
    sqlite3_stmt *row = db_query(db, "SELECT id FROM server", DB_NO_VALUES);
    while (db_step(db, row))
        text_format(store->server_id, sizeof store->server_id, "%s", db_column_text(row, 0));
    store->first_game_id =
        1 + greatest(db_run(db, "SELECT max(game_id) FROM results", DB_NO_VALUES),
                     db_run(db, "SELECT max(game_id) FROM logs", DB_NO_VALUES));
    return (!db->failed && store->server_id[0]) ||
           FAIL(why, "%s is damaged. Restore a backup, or move it away.", path);
}

struct store *store_open(uv_loop_t *loop, const char *directory, struct why *why)
{
    struct path path;
    if (!path_join(&path, directory, STORE_FILE_NAME, why))
        return NULL;
    struct store *store = must_alloc(1, sizeof *store);
    if (!db_open(&store->db, path.text, why) || !read_identity(store, path.text, why)) {
        db_close(&store->db);
        free(store);
        return NULL;
    }
    store->thread = workers_new(loop, 1);
    store->task = (struct task){.run = run_batch, .done = finish_batch};
    return store;
}

const char *store_server_id(const struct store *store)
{
    return store->server_id;
}

int64_t store_first_game_id(const struct store *store)
{
    return store->first_game_id;
}

void store_drain(struct store *store)
{
    workers_drain(store->thread);
}

void store_close(struct store *store)
{
    workers_close(store->thread);
    db_close(&store->db);
    free(store);
}
