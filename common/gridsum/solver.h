/* Solves GridSum a line at a time: a cell is settled when all the ways that still fit its row, or
 * its column, agree on it. Where that runs out, it tries a cell both ways. */
#pragma once

#include "common/gridsum/ways.h"

enum { GRIDSUM_NO_LINE = -1 };

struct gridsum_solver {
    int size;
    struct ways ways[GRIDSUM_MAX_LINES];
};

/* For each line, the places known to be selected and known not to be. */
struct gridsum_knowledge {
    uint16_t in[GRIDSUM_MAX_LINES], out[GRIDSUM_MAX_LINES];
};

/* What the ways that fit one line's knowledge have in common. */
struct gridsum_agreement {
    int count;
    unsigned in, out;
};

void gridsum_solver_init(struct gridsum_solver *solver, const struct puzzle *puzzle);
void gridsum_learn(struct gridsum_knowledge *known, int size, int cell, bool is_selected);

static inline bool gridsum_way_fits(const struct gridsum_knowledge *known, int line, unsigned way)
{
    return !(way & known->out[line]) && !(~way & known->in[line]);
}

struct gridsum_agreement gridsum_agree(const struct gridsum_solver *solver,
                                       const struct gridsum_knowledge *known, int line);

/* Settles all that single lines can. Returns a line left without a way, or GRIDSUM_NO_LINE. */
int gridsum_propagate(const struct gridsum_solver *solver, struct gridsum_knowledge *known);

/* Gets each solution as a value for each cell, and returns whether to go on. */
typedef bool gridsum_visit_fn(void *context, const uint8_t *values);

void gridsum_each_solution(const struct gridsum_solver *solver, gridsum_visit_fn *visit,
                           void *context);
