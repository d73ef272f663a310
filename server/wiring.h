/* Plugs the match's port into the peers, the store, the supply and the workers. */
#pragma once

struct server;

/* Makes the match, and the supply and workers that serve it. The store must be open. */
void wiring_open(struct server *server);

/* Waits for the match's jobs and results, after which it needs the store no more. */
void wiring_finish(struct server *server);
void wiring_close(struct server *server);
