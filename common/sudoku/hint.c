#include "common/sudoku/hint.h"

#include "common/sudoku/grid.h"
#include "common/text.h"

/* What a reason may rest on: the givens, and those of the player's entries that are right. */
struct facts {
    uint8_t grid[SUDOKU_CELLS];
    uint16_t candidates[SUDOKU_CELLS];
};

/* A way to show that the hint's cell holds the hint's value. False if it does not apply. */
typedef bool reason_fn(const struct facts *facts, struct hint *hint);

static void relate(struct hint *hint, int cell)
{
    for (size_t i = 0; i < hint->related_count; i++)
        if (hint->related[i] == cell)
            return;
    hint->related[hint->related_count++] = (uint8_t)cell;
}

/* Points at a peer, if there is one, that keeps `digit` out of `cell`. */
static void relate_blocker(const struct facts *facts, int cell, int digit, struct hint *hint)
{
    for (int other = 0; other < SUDOKU_CELLS; other++) {
        if (facts->grid[other] == digit && sudoku_are_peers(cell, other)) {
            relate(hint, other);
            return;
        }
    }
}

static bool only_place_in(int house, const struct facts *facts, struct hint *hint)
{
    const uint8_t *cells = sudoku_houses[house];
    for (int i = 0; i < SUDOKU_SIZE; i++)
        if (cells[i] != hint->cell && (facts->candidates[cells[i]] & sudoku_digit_bit(hint->value)))
            return false;
    for (int i = 0; i < SUDOKU_SIZE; i++)
        if (!facts->grid[cells[i]])
            relate_blocker(facts, cells[i], hint->value, hint);
    hint->technique = "hidden single";
    text_append(hint->text, sizeof hint->text, "The only place left for %d in %s is %s.",
                hint->value, sudoku_house_name(house).text, sudoku_cell_name(hint->cell).text);
    return true;
}

static bool only_place_in_box(const struct facts *facts, struct hint *hint)
{
    return only_place_in(SUDOKU_FIRST_BOX + sudoku_box(hint->cell), facts, hint);
}

static bool only_place_in_line(const struct facts *facts, struct hint *hint)
{
    return only_place_in(sudoku_row(hint->cell), facts, hint) ||
           only_place_in(SUDOKU_FIRST_COLUMN + sudoku_column(hint->cell), facts, hint);
}

static bool only_candidate(const struct facts *facts, struct hint *hint)
{
    if (facts->candidates[hint->cell] != sudoku_digit_bit(hint->value))
        return false;
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
        relate_blocker(facts, hint->cell, digit, hint);
    hint->technique = "naked single";
    text_append(hint->text, sizeof hint->text,
                "%s must be %d: every other digit is already in its row, column or box.",
                sudoku_cell_name(hint->cell).text, hint->value);
    return true;
}

/* From the easiest to see to the hardest. */
static reason_fn *const reasons[] = {only_place_in_box, only_place_in_line, only_candidate};

static void reveal(const struct facts *facts, struct hint *hint)
{
    hint->technique = "reveal";
    text_append(hint->text, sizeof hint->text,
                "%s is %d. It has %d candidates and no single settles it, so this comes from the "
                "solution.",
                sudoku_cell_name(hint->cell).text, hint->value,
                sudoku_digit_count(facts->candidates[hint->cell]));
}

static bool is_wrong(const struct puzzle *puzzle, const struct marks *marks, int cell)
{
    return marks->values[cell] && marks->values[cell] != puzzle->solution[cell];
}

static void start_hint(const struct puzzle *puzzle, int cell, struct hint *hint)
{
    *hint = (struct hint){.cell = cell, .value = puzzle->solution[cell]};
}

static void settle_cell(const struct puzzle *puzzle, const struct marks *marks,
                        const struct facts *facts, int cell, struct hint *hint)
{
    start_hint(puzzle, cell, hint);
    if (is_wrong(puzzle, marks, cell))
        text_format(hint->text, sizeof hint->text, "The %d in %s was wrong. ", marks->values[cell],
                    sudoku_cell_name(cell).text);
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i](facts, hint))
            return;
    reveal(facts, hint);
}

static bool settle_easiest_single(const struct puzzle *puzzle, const struct facts *facts,
                                  struct hint *hint)
{
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
            if (facts->grid[cell])
                continue;
            start_hint(puzzle, cell, hint);
            if (reasons[i](facts, hint))
                return true;
        }
    }
    return false;
}

static int cell_with_fewest_candidates(const struct facts *facts)
{
    int best = 0;
    int fewest = SUDOKU_SIZE + 1;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int count = sudoku_digit_count(facts->candidates[cell]);
        if (count > 0 && count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

/* The selected cell if it needs settling, else a wrong entry, which would spoil any later step. */
static int urgent_cell(const struct puzzle *puzzle, const struct marks *marks, int selected)
{
    if (selected != GAME_NO_CELL && !puzzle->clues[selected] &&
        (marks->values[selected] != puzzle->solution[selected] || marks->notes[selected]))
        return selected;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (is_wrong(puzzle, marks, cell))
            return cell;
    return GAME_NO_CELL;
}

void sudoku_hint(const struct puzzle *puzzle, const struct marks *marks, int cell,
                 struct hint *hint)
{
    int urgent = urgent_cell(puzzle, marks, cell);
    struct facts facts;
    sudoku_overlay(puzzle->clues, marks->values, facts.grid);
    for (int other = 0; other < SUDOKU_CELLS; other++)
        if (other == urgent || is_wrong(puzzle, marks, other))
            facts.grid[other] = 0;
    sudoku_candidates(facts.grid, facts.candidates);

    if (urgent != GAME_NO_CELL)
        settle_cell(puzzle, marks, &facts, urgent, hint);
    else if (!settle_easiest_single(puzzle, &facts, hint))
        settle_cell(puzzle, marks, &facts, cell_with_fewest_candidates(&facts), hint);
}
