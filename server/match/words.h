/* The words that stand for the match's enums in messages and stored results. */
#pragma once

#include "server/match/state.h"

const char *words_mode(enum mode mode);
const char *words_phase(enum phase phase);
const char *words_verdict(enum verdict verdict);
const char *words_outcome(enum outcome outcome);  /* NULL for none. */
const char *words_unranked(enum unranked reason); /* A sentence; NULL when ranked. */
const char *words_status(const struct run *run);

/* Fills in the fields that several messages share. */
#define WORDS_OF_VARIANT(v)                                                                       \
    .game = (v).game->name, .level = (v).game->levels[(v).level], .rules = rules_name((v).rules), \
    .size = (v).size, .clues = int_unless_zero((v).clues)

#define WORDS_OF_STANDING(run)                                                          \
    .status = words_status(run), .penalty_ms = (run)->board->penalty_ms,                \
    .mistakes = (run)->board->mistakes, .hints_left = GAME_HINTS - (run)->board->hints, \
    .complete = (run)->board->tally.verdict == VERDICT_SOLVED
