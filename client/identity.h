/* Who this user is: the name used last, and the secret that proves each name on each server. */
#pragma once

#include "proto/name.h"

struct token {
    char text[65];
};

/* The name remembered, else the login name. */
struct name identity_usual_name(void);

/* A convenience only, so a failure goes unreported. */
void identity_remember_name(const struct name *name);

/* Reads the token, or makes one and has it on disk before returning. Clients that ask at the same
 * moment get the same one. */
bool identity_token(struct token *token, const char *server_id, const struct name *name,
                    struct why *why);
