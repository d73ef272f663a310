/* A GridSum board as JSON: the form of the HTTP API and of gridrace-puzzle. */
#pragma once

#include <jansson.h>

#include "common/game.h"

/* What is printed in the cells, row by row. It serves any game. */
json_t *gridsum_rows_to_json(const struct puzzle *puzzle);

/* `board`, `targetRowSums`, `targetColSums` and `boardSize`. Never the solution. */
json_t *gridsum_to_json(const struct puzzle *puzzle);

/* Also with `difficulty` and, where the level calls for one, `note`. */
json_t *gridsum_dealt_to_json(const struct puzzle *puzzle, const struct variant *variant);

/* Reads `board` and the targets, and leaves the solution empty. */
bool gridsum_from_json(const json_t *object, struct puzzle *puzzle, struct why *why);

/* Rows of booleans from a value for each cell, and back from an object's `selected`. */
json_t *gridsum_selection_to_json(int size, const uint8_t *values);
bool gridsum_selection_from_json(const json_t *object, int size, uint8_t *values, struct why *why);
