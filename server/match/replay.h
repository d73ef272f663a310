/* A finished round, read back from its log. Touches nothing shared, so it runs on workers. */
#pragma once

#include "proto/name.h"
#include "server/match/state.h"

/* One solved run, ready to be raced. */
struct ghost {
    struct name name;
    struct variant variant;
    struct puzzle puzzle;
    struct script_step steps[SCRIPT_MAX_STEPS];
    size_t step_count;
};

bool replay_find_ghost(struct ghost *ghost, const struct match_query *log, int seat,
                       struct why *why);

/* For when the log did not serve. */
const char *replay_error_code(const struct match_query *log);
