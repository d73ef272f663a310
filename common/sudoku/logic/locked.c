/* Locked candidates: within the `base` house, `digit` fits only where the `cover` house crosses it,
 * so it leaves the rest of that one. Pointing starts from a box, claiming from a line. */
#include "common/sudoku/logic/technique.h"

/* Whether a house of the same kind as `base` is left with one place. */
static bool leaves_single(cell_set places, int base)
{
    int first = base - base % SUDOKU_SIZE;
    for (int house = first; house < first + SUDOKU_SIZE; house++)
        if (cells_is_single(places & cells_of_house[house]))
            return true;
    return false;
}

static bool lock(const struct search *search, int base, int cover, int digit)
{
    const struct board *board = search->board;
    cell_set victims = board_places_in(board, cover, digit) & ~cells_of_house[base];
    if (!cells_any(victims) ||
        !cells_within(board_places_in(board, base, digit), cells_of_house[cover]) ||
        (search->technique->direct && !leaves_single(board->places.of[digit] & ~victims, base)))
        return false;
    struct step *step = technique_begin(search);
    step->digit = digit;
    step->base = 1U << base;
    step->cover = 1U << cover;
    step->pattern = board_places_in(board, base, digit);
    step->absent.of[digit] = cells_of_house[base] & ~cells_of_house[cover];
    step->removed.of[digit] = victims;
    return true;
}

bool locked_find(const struct search *search)
{
    bool pointing = search->technique->form == IN_BOXES;
    int end = pointing ? SUDOKU_HOUSES : SUDOKU_FIRST_BOX;
    for (int base = pointing ? SUDOKU_FIRST_BOX : 0; base < end; base++) {
        for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
            int cell = cells_first(board_places_in(search->board, base, digit));
            if (cell < 0)
                continue;
            if (pointing ? lock(search, base, cells_house(cell, 1), digit) ||
                               lock(search, base, cells_house(cell, 2), digit)
                         : lock(search, base, cells_house(cell, 0), digit))
                return true;
        }
    }
    return false;
}
