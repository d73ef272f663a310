/* The host's commands, such as `gridrace-server backup FILE`. They work whether or not a server is
 * running: those that read take a snapshot, and a change goes through whoever owns the data. */
#pragma once

#include "server/options.h"

enum { EXIT_USAGE = 2 };

/* Runs the command in `options->words`, and gives the exit status, with a reason unless it is 0. */
int commands_run(const struct options *options, struct why *why);
