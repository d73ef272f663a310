#include "server/store/db.h"

#include <stdlib.h>
#include <utlist.h>

#include "server/store/schema.h"

enum { BUSY_TIMEOUT_MS = 2000 };

struct db_statement {
    const char *sql;
    sqlite3_stmt *prepared;
    struct db_statement *next;
};

static bool check(struct db *db, int status)
{
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE && !db->failed) {
        db->failed = true;
        why_set(&db->error, "%s", sqlite3_errmsg(db->handle));
    }
    return !db->failed;
}

bool db_open(struct db *db, const char *path, struct why *why)
{
    *db = (struct db){0};
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!check(db, sqlite3_open_v2(path, &db->handle, flags, NULL)) ||
        sqlite3_db_readonly(db->handle, "main"))
        return FAIL(why, "Cannot write to %s. Fix its permissions or give another --data.", path);
    sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS);
    if (schema_check(db, path, why))
        return schema_upgrade(db, path, why);
    /* Even closing would write to the file, to fold its log in. */
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return false;
}

bool db_open_reader(struct db *db, const char *path, struct why *why)
{
    *db = (struct db){0};
    int flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX;
    if (!check(db, sqlite3_open_v2(path, &db->handle, flags, NULL)))
        return FAIL(why, "Cannot read %s (%s). Check its permissions.", path, db->error.text);
    sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS);
    return true;
}

void db_close(struct db *db)
{
    while (db->statements) {
        struct db_statement *statement = db->statements;
        db->statements = statement->next;
        sqlite3_finalize(statement->prepared);
        free(statement);
    }
    sqlite3_close(db->handle);
}

static sqlite3_stmt *prepare(struct db *db, const char *sql)
{
    struct db_statement *statement;
    LL_SEARCH_SCALAR(db->statements, statement, sql, sql);
    if (statement)
        return statement->prepared;
    sqlite3_stmt *prepared;
    if (!check(db, sqlite3_prepare_v2(db->handle, sql, -1, &prepared, NULL)))
        return NULL;
    statement = must_alloc(1, sizeof *statement);
    *statement = (struct db_statement){sql, prepared};
    LL_PREPEND(db->statements, statement);
    return prepared;
}

static int bind_value(sqlite3_stmt *statement, int index, const struct db_value *value)
{
    if (value->type == DB_IS_TEXT)
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    if (value->type == DB_IS_REAL)
        return sqlite3_bind_double(statement, index, value->real);
    if (value->type == DB_IS_BLOB)
        return sqlite3_bind_blob(statement, index, value->bytes, (int)value->number, SQLITE_STATIC);
    return sqlite3_bind_int64(statement, index, value->number);
}

sqlite3_stmt *db_query(struct db *db, const char *sql, const struct db_value *values, size_t count)
{
    sqlite3_stmt *statement = db->failed ? NULL : prepare(db, sql);
    for (size_t i = 0; statement && i < count; i++)
        check(db, bind_value(statement, (int)i + 1, &values[i]));
    return statement;
}

bool db_step(struct db *db, sqlite3_stmt *statement)
{
    int status = db->failed ? SQLITE_DONE : sqlite3_step(statement);
    if (status == SQLITE_ROW)
        return true;
    check(db, status);
    sqlite3_reset(statement);
    return false;
}

const char *db_column_text(sqlite3_stmt *statement, int column)
{
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text ? (const char *)text : "";
}

int64_t db_run(struct db *db, const char *sql, const struct db_value *values, size_t count)
{
    int64_t answer = 0;
    sqlite3_stmt *statement = db_query(db, sql, values, count);
    while (db_step(db, statement))
        answer = sqlite3_column_int64(statement, 0);
    return answer;
}

void db_run_script(struct db *db, const char *sql)
{
    if (!db->failed)
        check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

void db_begin(struct db *db)
{
    db->failed = false;
    db_run(db, "BEGIN", DB_NO_VALUES);
}

bool db_commit(struct db *db)
{
    db_run(db, "COMMIT", DB_NO_VALUES);
    if (db->failed)
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    return !db->failed;
}
