/* Names, and the tokens that prove them. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/text.h"
#include "server/store/db.h"
#include "server/store/store.h"

struct token_hash {
    char text[2 * crypto_generichash_BYTES + 1];
};

/* Tokens are random, so a fast hash will do, and comparing hashes gives nothing away by timing. */
static struct token_hash hash_token(const char *token)
{
    unsigned char bytes[crypto_generichash_BYTES];
    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)token, strlen(token), NULL, 0);
    struct token_hash hash;
    sodium_bin2hex(hash.text, sizeof hash.text, bytes, sizeof bytes);
    return hash;
}

/* The player who has this name, or 0. */
static int64_t find_player(struct db *db, const struct name *name)
{
    char *key = name_key(name);
    int64_t id = db_run(db, "SELECT id FROM players WHERE name_key = ?", DB_VALUES(DB_TEXT(key)));
    free(key);
    return id;
}

static int64_t add_player(struct db *db, const struct name *name, const char *hash)
{
    char *key = name_key(name);
    db_run(db, "INSERT INTO players (name, name_key, created_at) VALUES (?, ?, ?)",
           DB_VALUES(DB_TEXT(name->text), DB_TEXT(key), DB_INT(time(NULL))));
    free(key);
    int64_t id = sqlite3_last_insert_rowid(db->handle);
    db_run(db, "INSERT INTO tokens VALUES (?, ?)", DB_VALUES(DB_INT(id), DB_TEXT(hash)));
    return id;
}

/* If the token is this player's, gives their name. */
static bool prove(struct db *db, int64_t player_id, const char *hash, struct name *name)
{
    bool is_proved = false;
    sqlite3_stmt *row = db_query(
        db, "SELECT name FROM players JOIN tokens ON id = player_id WHERE id = ? AND hash = ?",
        DB_VALUES(DB_INT(player_id), DB_TEXT(hash)));
    while (db_step(db, row)) {
        text_format(name->text, sizeof name->text, "%s", db_column_text(row, 0));
        is_proved = true;
    }
    return is_proved;
}

static struct name suggest_name(struct db *db, const struct name *taken)
{
    /* The steps grow, so that even a very popular name takes few lookups. */
    for (int number = 2;; number += 1 + number / 16) {
        struct name name = name_numbered(taken, number);
        if (!find_player(db, &name) || number > INT32_MAX / 2)
            return name;
    }
}

static void run_claim(struct db *db, struct store_job *job)
{
    struct store_claim *claim = CONTAINER_OF(job, struct store_claim, job);
    struct token_hash hash = hash_token(claim->token);
    claim->player_id = find_player(db, &claim->name);
    if (!claim->player_id) {
        claim->player_id = add_player(db, &claim->name, hash.text);
        claim->answer = claim->name;
    } else if (!prove(db, claim->player_id, hash.text, &claim->answer)) {
        claim->player_id = 0;
        claim->answer = suggest_name(db, &claim->name);
    }
}

void store_claim(struct store *store, struct store_claim *claim)
{
    claim->job.run = run_claim;
    store_submit(store, &claim->job);
}
