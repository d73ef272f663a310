#include "client/identity.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/text.h"
#include "proto/local.h"

enum { TOKEN_BYTES = 32, FILE_KEY_BYTES = 16 };

static bool state_file(struct path *path, const char *file, struct why *why)
{
    struct path directory;
    return local_xdg_directory(&directory, "XDG_STATE_HOME", ".local/state", why) &&
           local_make_directory(directory.text, why) && path_join(path, directory.text, file, why);
}

static bool read_line(const struct path *path, char *line, size_t size)
{
    FILE *file = fopen(path->text, "r");
    if (!file)
        return false;
    bool has_line = fgets(line, (int)size, file) != NULL;
    (void)fclose(file);
    if (has_line)
        line[strcspn(line, "\n")] = '\0';
    return has_line;
}

/* Writes a private file whole, then gives it its name with `publish`: rename to replace what is
 * there, link to yield to it. Returns 0, or an errno. */
static int write_line(const struct path *path, const char *line,
                      int (*publish)(const char *, const char *))
{
    struct path draft;
    text_format(draft.text, sizeof draft.text, "%s.XXXXXX", path->text);
    int fd = mkstemp(draft.text);
    if (fd < 0)
        return errno;
    bool written =
        dprintf(fd, "%s\n", line) > 0 && fsync(fd) == 0 && publish(draft.text, path->text) == 0;
    int error = written ? 0 : errno;
    close(fd);
    unlink(draft.text);
    return error;
}

struct name identity_usual_name(void)
{
    struct why ignored;
    struct path path;
    struct name name;
    char line[sizeof name.text];
    if (state_file(&path, "name", &ignored) && read_line(&path, line, sizeof line) &&
        name_parse(&name, line, &ignored))
        return name;
    const struct passwd *user = getpwuid(getuid());
    return user && name_parse(&name, user->pw_name, &ignored) ? name : (struct name){"player"};
}

void identity_remember_name(const struct name *name)
{
    struct why ignored;
    struct path path;
    if (state_file(&path, "name", &ignored))
        write_line(&path, name->text, rename);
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
    return state_file(path, file, why);
}

/* Returns 0, or an errno. */
static int create_token(const struct path *path)
{
    uint8_t secret[TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    struct token token;
    sodium_bin2hex(token.text, sizeof token.text, secret, sizeof secret);
    int error = write_line(path, token.text, link);
    bool lacks_hard_links = error == EPERM || error == ENOTSUP;
    if (lacks_hard_links)
        error = write_line(path, token.text, rename);
    return error == EEXIST ? 0 : error;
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
    return (read_line(&path, token->text, sizeof token->text) &&
            strspn(token->text, "0123456789abcdef") == sizeof token->text - 1) ||
           FAIL(why, "Cannot read the token in %s. Restore it, or choose another --name.",
                path.text);
}
