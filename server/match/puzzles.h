/* A puzzle in messages and in facts. */
#pragma once

#include "server/match/state.h"

/* Puts what players may see of a puzzle into a message: the game names its lists, and `schema` says
 * where in `record` each one goes. */
void puzzles_describe(const struct game *game, const struct puzzle *puzzle,
                      const struct schema *schema, void *record);

/* The schema of the records in one of an event's lists. */
const struct schema *puzzles_list_schema(enum event_type type, const char *list);

/* The fact borrows from the puzzle. */
struct puzzle_fact puzzles_to_fact(const struct puzzle *puzzle);
struct puzzle puzzles_from_fact(const struct puzzle_fact *fact, int size);
