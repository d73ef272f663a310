/* Sudoku on the screen: the grid, its digits and notes, and the keys that write them. */
#include "client/tui/ui.h"
#include "common/sudoku/grid.h"

enum { CELL_WIDTH = 3, LABEL_WIDTH = 10 };

/* One horizontal line: its left end, its run, where thin and heavy lines cross it, its right end.
 */
struct rule {
    const char *left, *run, *thin, *heavy, *right;
};

enum rule_kind { RULE_TOP, RULE_THIN, RULE_HEAVY, RULE_BOTTOM };

static const struct rule unicode_rules[] = {
    {"┏", "━", "┯", "┳", "┓"},
    {"┠", "─", "┼", "╂", "┨"},
    {"┣", "━", "┿", "╋", "┫"},
    {"┗", "━", "┷", "┻", "┛"},
};
static const struct rule ascii_rules[] = {
    {"#", "=", "=", "#", "#"},
    {"#", "-", "+", "#", "#"},
    {"#", "=", "=", "#", "#"},
    {"#", "=", "=", "#", "#"},
};

static void read_grid(const struct ui *ui, uint8_t grid[SUDOKU_CELLS])
{
    for (int i = 0; i < SUDOKU_CELLS; i++) {
        const struct cell_view *cell = &ui->model->board.cells[i];
        grid[i] = cell->given ? cell->given : cell->value;
    }
}

static void draw_rule(struct pen *pen, enum rule_kind kind, enum ink frame)
{
    const struct rule *rule = pen->theme->unicode ? &unicode_rules[kind] : &ascii_rules[kind];
    enum ink ink = kind == RULE_THIN ? INK_FAINT : frame;
    pen_repeat(pen, frame, rule->left, 1);
    for (int column = 1; column <= SUDOKU_SIZE; column++) {
        pen_repeat(pen, ink, rule->run, CELL_WIDTH);
        if (column % 3 != 0)
            pen_repeat(pen, ink, rule->thin, 1);
        else
            pen_repeat(pen, frame, column == SUDOKU_SIZE ? rule->right : rule->heavy, 1);
    }
    pen_newline(pen);
}

/* As many notes as fit, small. In ASCII they would pass for digits, so a mark stands for them. */
static void draw_notes(struct pen *pen, unsigned notes)
{
    static const char *const small[] = {"¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (notes && !pen->theme->unicode) {
        pen_write(pen, INK_FAINT, "...");
        return;
    }
    for (int i = 1; i <= CELL_WIDTH; i++, notes &= notes - 1) {
        bool overflows = i == CELL_WIDTH && sudoku_digit_count(notes) > 1;
        const char *mark = notes ? small[sudoku_lowest_digit(notes) - 1] : " ";
        pen_write(pen, INK_FAINT, "%s", overflows ? "⁺" : mark);
    }
}

static void draw_cell(const struct ui *ui, struct pen pen, int index, bool clashes)
{
    const struct cell_view *cell = &ui->model->board.cells[index];
    ui_add_cell(ui, &pen, CELL_WIDTH, 1, index);
    if (model_can_move(ui->model) && (index == ui->cursor || cell->hinted))
        pen.paper = index == ui->cursor ? PAPER_CURSOR : PAPER_HINT;
    if (!cell->given && !cell->value) {
        draw_notes(&pen, cell->notes);
        return;
    }
    bool is_judged = ui->model->room.variant.rules == RULES_CLASSIC;
    bool is_faulty = is_judged ? cell->wrong : clashes;
    enum ink ink = is_faulty ? INK_BAD : INK_ENTRY;
    if (cell->given)
        ink = is_faulty ? INK_WARNING : INK_STRONG;
    pen_write(&pen, ink, " ");
    pen.underline = is_faulty;
    pen_write(&pen, ink, "%d", cell->given ? cell->given : cell->value);
    pen.underline = false;
    pen_write(&pen, ink, "%s", is_faulty && !pen.theme->colours ? "!" : " ");
}

static void draw_row(const struct ui *ui, struct pen *pen, int row, const bool *clashes,
                     enum ink frame)
{
    for (int column = 0; column <= SUDOKU_SIZE; column++) {
        if (column % 3 == 0)
            pen_repeat(pen, frame, pen_glyph(pen, "┃", "#"), 1);
        else
            pen_repeat(pen, INK_FAINT, pen_glyph(pen, "│", "|"), 1);
        int index = row * SUDOKU_SIZE + column;
        if (column < SUDOKU_SIZE && ui_shows_cells(ui))
            draw_cell(ui, *pen, index, clashes[index]);
        pen->x += CELL_WIDTH;
    }
    pen_newline(pen);
}

static void draw_board(const struct ui *ui, struct pen *pen)
{
    uint8_t grid[SUDOKU_CELLS];
    bool clashes[SUDOKU_CELLS];
    read_grid(ui, grid);
    sudoku_find_clashes(grid, clashes);
    enum ink frame = ui_shows_cells(ui) ? INK_PLAIN : INK_FAINT;
    if (ui->model->board.complete)
        frame = INK_GOOD;
    for (int row = 0; row < SUDOKU_SIZE; row++) {
        enum rule_kind above = row % 3 == 0 ? RULE_HEAVY : RULE_THIN;
        draw_rule(pen, row == 0 ? RULE_TOP : above, frame);
        draw_row(ui, pen, row, clashes, frame);
    }
    draw_rule(pen, RULE_BOTTOM, frame);
}

/* The mode, and the selected cell's notes in full. */
static void draw_own_notes(const struct ui *ui, struct pen *pen)
{
    pen_field(pen, INK_FAINT, LABEL_WIDTH, "Notes");
    pen_field(pen, ui->notes_mode ? INK_GOOD : INK_PLAIN, 7, ui->notes_mode ? "ON" : "off");
    for (unsigned notes = ui->model->board.cells[ui->cursor].notes; notes; notes &= notes - 1)
        pen_write(pen, INK_ENTRY, "%d ", sudoku_lowest_digit(notes));
    pen_newline(pen);
}

static void draw_digits_left(const struct ui *ui, struct pen *pen)
{
    uint8_t grid[SUDOKU_CELLS];
    read_grid(ui, grid);
    int placed[SUDOKU_SIZE + 1] = {0};
    for (int i = 0; i < SUDOKU_CELLS; i++)
        placed[grid[i]] += !ui->model->board.cells[i].wrong;
    pen_field(pen, INK_FAINT, LABEL_WIDTH, "Digit");
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
        pen_write(pen, placed[digit] < SUDOKU_SIZE ? INK_STRONG : INK_FAINT, "%d  ", digit);
    pen_newline(pen);
    pen_field(pen, INK_FAINT, LABEL_WIDTH, "Left");
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
        if (placed[digit] < SUDOKU_SIZE)
            pen_write(pen, INK_ENTRY, "%d  ", SUDOKU_SIZE - placed[digit]);
        else
            pen_write(pen, INK_FAINT, "%s  ", pen_glyph(pen, "·", "."));
    pen_newline(pen);
}

static void draw_details(const struct ui *ui, struct pen *pen)
{
    draw_own_notes(ui, pen);
    draw_digits_left(ui, pen);
}

static void erase_cell(struct ui *ui, const struct cell_view *cell)
{
    if (cell->notes && !cell->value)
        session_clear_notes(ui->session, ui->cursor);
    else
        session_put(ui->session, ui->cursor, 0);
}

static void on_key(struct ui *ui, int key)
{
    const struct cell_view *cell = &ui->model->board.cells[ui->cursor];
    bool erases = key == '0' || key == PRESS_ERASE;
    if (!erases && (key < '1' || key > '9'))
        model_notify(ui->model, TONE_WARNING, "Type a digit from 1 to 9, or 0 to erase.");
    else if (cell->given)
        model_notify(ui->model, TONE_WARNING,
                     "That digit is a given and cannot change. Choose another cell.");
    else if (erases)
        erase_cell(ui, cell);
    else if (ui->notes_mode)
        session_toggle_note(ui->session, ui->cursor, key - '0');
    else
        session_put(ui->session, ui->cursor, key - '0');
}

const struct view sudoku_view = {
    .game = &sudoku_info,
    .draw_board = draw_board,
    .draw_details = draw_details,
    .on_key = on_key,
    .keys = {{"1-9", "place"}, {"0", "erase"}},
};
