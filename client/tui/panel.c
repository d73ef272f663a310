#include "client/tui/panel.h"

#include "client/phrases.h"
#include "client/wording.h"
#include "common/text.h"

enum { LABEL_WIDTH = 10, NAME_WIDTH = 11, BAR_WIDTH = 12, RESULT_NAME_WIDTH = 20 };

static void draw_time(const struct ui *ui, struct pen *pen)
{
    const struct model *model = ui->model;
    pen_field(pen, INK_FAINT, LABEL_WIDTH, "Time");
    pen_write(pen, model->finish.outcome == OUTCOME_SOLVED ? INK_GOOD : INK_STRONG, "%s",
              text_clock(model_time_ms(model, session_now_ms(ui->session))).text);
    if (model->board.penalty_ms > 0)
        pen_write(pen, INK_WARNING, "  with +%s", text_clock(model->board.penalty_ms).text);
    pen_right(pen, INK_FAINT, model->board.unranked ? "unranked" : "");
}

static void draw_pips(struct pen *pen, const char *label, enum ink ink, int count, int total)
{
    pen_field(pen, INK_FAINT, LABEL_WIDTH, label);
    count = (int)least(count, total);
    pen_repeat(pen, ink, pen_glyph(pen, "● ", "* "), count);
    pen_repeat(pen, INK_FAINT, pen_glyph(pen, "○ ", "- "), total - count);
}

static void draw_standing(const struct ui *ui, struct pen *pen)
{
    const struct board_view *board = &ui->model->board;
    if (ui->model->room.variant.rules == RULES_CLASSIC) {
        draw_pips(pen, "Mistakes", INK_BAD, board->mistakes, GAME_MISTAKES_ALLOWED + 1);
        pen_write(pen, INK_PLAIN, " %d/%d", (int)least(board->mistakes, GAME_MISTAKES_ALLOWED + 1),
                  GAME_MISTAKES_ALLOWED + 1);
        pen_newline(pen);
    }
    draw_pips(pen, "Hints", INK_ACCENT, board->hints_left, GAME_HINTS);
    pen_write(pen, INK_PLAIN, " %d left", board->hints_left);
    pen_newline(pen);
}

static void draw_bar(struct pen *pen, const struct racer *racer, bool is_own)
{
    int filled = racer->total ? (int)least(BAR_WIDTH, BAR_WIDTH * racer->done / racer->total) : 0;
    enum ink ink = is_own ? INK_ENTRY : INK_ACCENT;
    if (racer->outcome == OUTCOME_SOLVED) {
        filled = BAR_WIDTH;
        ink = INK_GOOD;
    } else if (racer->outcome) {
        ink = INK_FAINT;
    }
    pen_repeat(pen, ink, pen_glyph(pen, "▆", "#"), filled);
    pen_repeat(pen, INK_FAINT, pen_glyph(pen, "▁", "."), BAR_WIDTH - filled);
}

static void draw_racer(struct pen *pen, const struct racer *racer, bool is_own)
{
    pen_field(pen, is_own ? INK_STRONG : INK_PLAIN, NAME_WIDTH, racer->name.text);
    pen->x++;
    draw_bar(pen, racer, is_own);
    pen->x++;
    if (racer->outcome == OUTCOME_SOLVED)
        pen_write(pen, INK_GOOD, "%s", text_clock(racer->ms).text);
    else if (racer->outcome || racer->away)
        pen_write(pen, INK_WARNING, "%s",
                  racer->outcome ? wording_outcome(racer->outcome) : "away");
    else if (racer->total > 0)
        pen_write(pen, INK_PLAIN, "%2d/%d", racer->done, racer->total);
    pen->x++;
    pen_repeat(pen, INK_BAD, pen_glyph(pen, "×", "x"),
               (int)least(racer->mistakes, GAME_MISTAKES_ALLOWED + 1));
    pen_newline(pen);
}

static void draw_result(struct pen *pen, const struct racer *racer, bool is_own)
{
    bool solved = racer->outcome == OUTCOME_SOLVED;
    pen_write(pen, solved && racer->place == 1 ? INK_GOOD : INK_FAINT, "%2d. ", racer->place);
    pen_field(pen, is_own ? INK_STRONG : INK_PLAIN, RESULT_NAME_WIDTH, racer->name.text);
    pen_right(pen, solved ? INK_GOOD : INK_FAINT,
              solved ? text_clock(racer->ms).text : wording_outcome(racer->outcome));
}

/* As many of the leaders as fit, and the player whatever their place. */
static void draw_rows(const struct ui *ui, struct pen *pen, const struct racers *racers,
                      void (*draw_row)(struct pen *, const struct racer *, bool is_own))
{
    bool owes_own_row = !ui->model->room.watching;
    for (size_t i = 0; i < racers->count; i++) {
        bool is_own = racers->items[i].seat == ui->model->room.seat;
        owes_own_row &= !is_own;
        if (pen->y + owes_own_row < pen->area.height)
            draw_row(pen, &racers->items[i], is_own);
    }
}

void panel_draw_results(const struct ui *ui, struct pen *pen, const char *title)
{
    pen_heading(pen, title);
    draw_rows(ui, pen, &ui->model->results, draw_result);
}

static void draw_race(const struct ui *ui, struct pen *pen)
{
    const struct model *model = ui->model;
    if (model->results.count > 0) {
        panel_draw_results(ui, pen, "Results");
        return;
    }
    char title[48] = "Race";
    if (!model->room.ends_at_ms.is_set)
        text_append(title, sizeof title, ": %s", phrases_of(model->room.variant.game)->progress);
    else
        text_append(
            title, sizeof title, " ends in %s",
            text_clock(greatest(0, model->room.ends_at_ms.value - session_now_ms(ui->session)))
                .text);
    pen_heading(pen, title);
    draw_rows(ui, pen, &model->racers, draw_racer);
    pen_newline(pen);
    for (size_t i = 0; i < MODEL_FEED_LINES; i++) {
        const struct sentence *line = &model->feed[i];
        pen_field(pen, line->tone ? ui_ink(line->tone) : INK_FAINT, pen->area.width, line->text);
        pen_newline(pen);
    }
}

static void draw_guide(const struct ui *ui, struct pen *pen)
{
    const struct view *view = ui_view(ui);
    if (!view->draw_guide)
        return;
    pen_heading(pen, "How to play");
    pen_paragraph(pen, INK_PLAIN, phrases_of(view->game)->goal);
    view->draw_guide(pen);
}

void panel_draw(const struct ui *ui)
{
    const struct model *model = ui->model;
    struct pen pen = ui_pen(ui, ui->layout.panel);
    draw_time(ui, &pen);
    if (model->board.is_dealt)
        draw_standing(ui, &pen);
    if (model_can_move(model))
        ui_view(ui)->draw_details(ui, &pen);
    pen_newline(&pen);
    if (model->board.hint[0] && model_can_move(model)) {
        pen_heading(&pen, "Hint");
        pen_paragraph(&pen, INK_PLAIN, model->board.hint);
        pen_newline(&pen);
    } else if (model->room.note[0]) {
        pen_paragraph(&pen, INK_WARNING, model->room.note);
        pen_newline(&pen);
    }
    if (!model->room.solo)
        draw_race(ui, &pen);
    else if (!model->board.hint[0] && !model->finish.outcome)
        draw_guide(ui, &pen);
}
