/* Who this user is: a name to start from, and the secret that proves each name on each server. */
#pragma once

#include "proto/name.h"

struct token {
    char text[65];
};

/* The login name, or "player" if that will not do as a name. */
struct name identity_login_name(void);

/* Whether this user has ever asked that server for that name. */
bool identity_has_token(const char *server_id, const struct name *name);

/* Reads the token, or makes one and has it on disk before returning. Clients that ask at the same
 * moment get the same one. */
bool identity_token(struct token *token, const char *server_id, const struct name *name,
                    struct why *why);
