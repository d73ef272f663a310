/* The owner's end of a server's control socket. */
#pragma once

#include "tests/support/player.h"

struct player *owner_connect(struct sandbox *sandbox, const char *data_directory);
