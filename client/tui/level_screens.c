/* The two screens that choose among levels: a new game, and the best times. */
#include <string.h>

#include "client/tui/ui.h"
#include "client/wording.h"
#include "common/text.h"

enum { MENU_WIDTH = 31, TIMES_WIDTH = 56, TIMES_NAME_WIDTH = 40 };

static void step_level(struct ui *ui, int step)
{
    ui->choice = (ui->choice + step + GAME_LEVELS) % GAME_LEVELS;
}

static void draw_levels(const struct ui *ui)
{
    struct pen body = ui_pen(ui, ui->layout.body);
    struct pen pen = pen_box(&body, MENU_WIDTH, GAME_LEVELS + 5);
    pen_centre(&pen, INK_STRONG, "New game");
    pen_newline(&pen);
    for (int level = 0; level < GAME_LEVELS; level++) {
        char label[32];
        text_format(label, sizeof label, "%d  %s", level + 1,
                    ui->model->room.variant.game->levels[level]);
        ui_menu_row(&pen, level == ui->choice, pen.area.width, label);
        pen_newline(&pen);
    }
}

static void deal(struct ui *ui)
{
    session_new_game(ui->session, ui->choice);
    ui_close_overlay(ui);
}

static void choose_level(struct ui *ui, int key)
{
    if (key >= '1' && key < '1' + GAME_LEVELS)
        ui->choice = key - '1';
    step_level(ui, ui_vertical_step(key));
}

static const struct binding level_bindings[] = {
    {0, "Up/Down", "choose"},
    {PRESS_ENTER, "Enter", "deal", deal},
    {PRESS_ESCAPE, "Esc", "back", ui_close_overlay},
    {'q', NULL, "back", ui_close_overlay},
    {0},
};

const struct screen level_screen = {draw_levels, level_bindings, choose_level};

static struct variant chosen_variant(const struct ui *ui)
{
    const struct variant *played = &ui->model->room.variant;
    return ui->choice == played->level
               ? *played
               : options_at_level(ui->session->options, *played, ui->choice);
}

static void draw_tabs(const struct ui *ui, struct pen *pen)
{
    for (int level = 0; level < GAME_LEVELS; level++) {
        pen->paper = level == ui->choice ? PAPER_CURSOR : PAPER_NONE;
        pen_write(pen, level == ui->choice ? INK_STRONG : INK_FAINT, "   %s   ",
                  ui->model->room.variant.game->levels[level]);
        pen->x++;
    }
    pen->paper = PAPER_NONE;
    pen_newline(pen);
}

static void draw_best_times(const struct ui *ui)
{
    const struct best_times *times = &ui->model->best_times;
    struct pen body = ui_pen(ui, ui->layout.body);
    struct pen pen = pen_box(&body, TIMES_WIDTH, body.area.height);
    struct variant variant = chosen_variant(ui);
    pen_centre(&pen, INK_STRONG, "Best times");
    pen_centre(&pen, INK_FAINT, wording_variant(&variant).text);
    pen_newline(&pen);
    draw_tabs(ui, &pen);
    pen_newline(&pen);
    if (times->is_loaded && times->count == 0)
        pen_centre(&pen, INK_FAINT, "No times yet. Set the first!");
    for (size_t i = 0; times->is_loaded && i < times->count; i++) {
        bool is_own = strcmp(times->rows[i].name.text, ui->model->name.text) == 0;
        pen_write(&pen, INK_FAINT, "%3lld. ", (long long)times->rows[i].rank);
        pen_field(&pen, is_own ? INK_ACCENT : INK_PLAIN, TIMES_NAME_WIDTH,
                  times->rows[i].name.text);
        pen_right(&pen, is_own ? INK_ACCENT : INK_STRONG, text_clock(times->rows[i].ms).text);
    }
}

static void fetch_best_times(struct ui *ui)
{
    struct variant variant = chosen_variant(ui);
    session_fetch_best_times(ui->session, &variant);
}

static void turn_page(struct ui *ui, int key)
{
    if (!ui_horizontal_step(key))
        return;
    step_level(ui, ui_horizontal_step(key));
    fetch_best_times(ui);
}

void ui_open_best_times(struct ui *ui)
{
    ui->choice = ui->model->room.variant.level;
    ui->overlay = &best_times_screen;
    fetch_best_times(ui);
}

static const struct binding best_times_bindings[] = {
    {0, "Left/Right", "level"},
    {PRESS_ESCAPE, "Esc", "back", ui_close_overlay},
    {'b', NULL, "back", ui_close_overlay},
    {'q', NULL, "back", ui_close_overlay},
    {0},
};

const struct screen best_times_screen = {draw_best_times, best_times_bindings, turn_page};
