#include "common/gridsum/solver.h"

void gridsum_solver_init(struct gridsum_solver *solver, const struct puzzle *puzzle)
{
    solver->size = puzzle->size;
    for (int line = 0; line < 2 * puzzle->size; line++)
        ways_find(&solver->ways[line], puzzle, line);
}

void gridsum_learn(struct gridsum_knowledge *known, int size, int cell, bool is_selected)
{
    uint16_t *places = is_selected ? known->in : known->out;
    places[cell / size] |= (uint16_t)(1U << cell % size);
    places[size + cell % size] |= (uint16_t)(1U << cell / size);
}

struct gridsum_agreement gridsum_agree(const struct gridsum_solver *solver,
                                       const struct gridsum_knowledge *known, int line)
{
    unsigned all = (1U << solver->size) - 1;
    struct gridsum_agreement agreement = {.in = all, .out = all};
    const struct ways *ways = &solver->ways[line];
    for (int i = 0; i < ways->count; i++) {
        if (gridsum_way_fits(known, line, ways->sets[i])) {
            agreement.count++;
            agreement.in &= ways->sets[i];
            agreement.out &= ~(unsigned)ways->sets[i];
        }
    }
    return agreement;
}

int gridsum_propagate(const struct gridsum_solver *solver, struct gridsum_knowledge *known)
{
    int size = solver->size;
    for (unsigned stale = (1U << 2 * size) - 1; stale;) {
        int line = __builtin_ctz(stale);
        stale &= stale - 1;
        struct gridsum_agreement agreed = gridsum_agree(solver, known, line);
        if (agreed.count == 0)
            return line;
        unsigned news = (agreed.in | agreed.out) & ~(known->in[line] | known->out[line]);
        stale |= line < size ? news << size : news; /* The lines that cross there. */
        for (; news; news &= news - 1) {
            int place = __builtin_ctz(news);
            gridsum_learn(known, size, gridsum_cell(size, line, place), agreed.in >> place & 1);
        }
    }
    return GRIDSUM_NO_LINE;
}

static int first_open_cell(const struct gridsum_knowledge *known, int size)
{
    for (int row = 0; row < size; row++) {
        int column = __builtin_ctz(~(unsigned)(known->in[row] | known->out[row]));
        if (column < size)
            return row * size + column;
    }
    return GAME_NO_CELL;
}

static bool visit_known(const struct gridsum_knowledge *known, int size, gridsum_visit_fn *visit,
                        void *context)
{
    uint8_t values[GAME_MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++)
        values[cell] =
            known->in[cell / size] >> cell % size & 1 ? GRIDSUM_SELECTED : GRIDSUM_CROSSED;
    return visit(context, values);
}

static bool search(const struct gridsum_solver *solver, struct gridsum_knowledge known,
                   gridsum_visit_fn *visit, void *context)
{
    if (gridsum_propagate(solver, &known) != GRIDSUM_NO_LINE)
        return true;
    int cell = first_open_cell(&known, solver->size);
    if (cell == GAME_NO_CELL)
        return visit_known(&known, solver->size, visit, context);
    struct gridsum_knowledge without = known;
    gridsum_learn(&known, solver->size, cell, true);
    gridsum_learn(&without, solver->size, cell, false);
    return search(solver, known, visit, context) && search(solver, without, visit, context);
}

void gridsum_each_solution(const struct gridsum_solver *solver, gridsum_visit_fn *visit,
                           void *context)
{
    search(solver, (struct gridsum_knowledge){0}, visit, context);
}
