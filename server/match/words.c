#include "server/match/words.h"

const char *words_mode(enum mode mode)
{
    static const char *const words[MODES] = {"race", "solo"};
    return words[mode];
}

const char *words_phase(enum phase phase)
{
    static const char *const words[] = {"lobby", "countdown", "playing", "playing", "over"};
    return words[phase];
}

const char *words_verdict(enum verdict verdict)
{
    static const char *const words[] = {"unstarted", "incomplete", "incorrect", "solved"};
    return words[verdict];
}

const char *words_outcome(enum outcome outcome)
{
    static const char *const words[OUTCOMES] = {NULL, "solved", "out", "resigned", "timeout"};
    return words[outcome];
}

const char *words_unranked(enum unranked reason)
{
    static const char *const sentences[UNRANKED_REASONS] = {
        [UNRANKED_IMPORTED] = "The puzzle was imported.",
        [UNRANKED_SEEN] = "The puzzle had been seen before.",
        [UNRANKED_PAUSE] = "The game was paused.",
        [UNRANKED_HINT] = "A hint was used.",
        [UNRANKED_TOO_QUICK] = "It was quicker than a person can play.",
        [UNRANKED_DOWNTIME] = "The server was down for more than ten seconds.",
    };
    return sentences[reason];
}

const char *words_status(const struct run *run)
{
    if (run->outcome != OUTCOME_NONE)
        return run->outcome == OUTCOME_SOLVED ? "solved" : "out";
    return run->board->tally.full ? "full" : "playing";
}
