#include "client/identity.h"

#include <errno.h>
#include <pwd.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/files.h"
#include "common/text.h"

enum { TOKEN_BYTES = 32, FILE_KEY_BYTES = 16 };

struct name identity_login_name(void)
{
    const struct passwd *user = getpwuid(getuid());
    const char *login = getenv("LOGNAME");
    struct why ignored;
    struct name name;
    bool is_named = (login && name_parse(&name, login, &ignored)) ||
                    (user && name_parse(&name, user->pw_name, &ignored));
    return is_named ? name : (struct name){"player"};
}

/* The file's name is a hash, since a server chooses its id and a name may hold a slash. */
static bool token_file(struct path *path, const char *server_id, const struct name *name,
                       struct why *why)
{
    char *key = name_key(name);
    uint8_t hash[FILE_KEY_BYTES];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    crypto_generichash_update(&state, (const uint8_t *)server_id, strlen(server_id) + 1);
    crypto_generichash_update(&state, (const uint8_t *)key, strlen(key));
    crypto_generichash_final(&state, hash, sizeof hash);
    free(key);
    char hex[2 * FILE_KEY_BYTES + 1];
    char file[sizeof hex + 8];
    text_format(file, sizeof file, "token-%s", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
    return files_state_path(path, file, why);
}

/* Returns 0, or an errno. */
static int create_token(const struct path *path)
{
    uint8_t secret[TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    struct token token;
    sodium_bin2hex(token.text, sizeof token.text, secret, sizeof secret);
    token.text[sizeof token.text - 1] = '\n';
    int error = files_write(path, token.text, sizeof token.text, link);
    bool lacks_hard_links = error == EPERM || error == ENOTSUP;
    if (lacks_hard_links)
        error = files_write(path, token.text, sizeof token.text, rename);
    return error == EEXIST ? 0 : error;
}

bool identity_has_token(const char *server_id, const struct name *name)
{
    struct path path;
    struct why ignored;
    return sodium_init() >= 0 && token_file(&path, server_id, name, &ignored) &&
           access(path.text, F_OK) == 0;
}

bool identity_token(struct token *token, const char *server_id, const struct name *name,
                    struct why *why)
{
    if (sodium_init() < 0)
        return FAIL(why, "This system has no source of random numbers to make a token with.");
    struct path path;
    if (!token_file(&path, server_id, name, why))
        return false;
    int error = access(path.text, F_OK) == 0 ? 0 : create_token(&path);
    if (error)
        return FAIL(why, "Cannot save %s (%s). Make room there, or set XDG_STATE_HOME.", path.text,
                    strerror(error));
    return (files_read_line(&path, token->text, sizeof token->text) &&
            strspn(token->text, "0123456789abcdef") == sizeof token->text - 1) ||
           FAIL(why, "Cannot read the token in %s. Restore it, or choose another --name.",
                path.text);
}
