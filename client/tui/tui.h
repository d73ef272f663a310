/* The full-screen front end. */
#pragma once

#include "client/session.h"

/* Enters the session and shows it until it ends. The terminal is taken over only once there is
 * something to show, and is always given back. */
bool tui_run(struct session *session, struct why *why);
