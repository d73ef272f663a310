#include "tests/support/database.h"

#include <sqlite3.h>

const char *database_path(const struct test_server *server)
{
    return sandbox_text(server->sandbox, "%s/gridrace.db", server->data_directory);
}

void database_run(const struct test_server *server, const char *sql)
{
    sqlite3 *db;
    sqlite3_open(database_path(server), &db);
    sqlite3_busy_timeout(db, 10000);
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    int status = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_close(db);
    assert_int_equal(status, SQLITE_OK);
}
