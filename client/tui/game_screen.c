/* The board, from the countdown to the results, and the keys that every kind of puzzle shares. */
#include "client/tui/panel.h"
#include "common/text.h"

enum { COVER_WIDTH = 27, COVER_HEIGHT = 7 };

static void draw_cover(const struct pen *board, const char *title, const char *detail)
{
    struct pen pen = pen_box(board, COVER_WIDTH, COVER_HEIGHT);
    pen_newline(&pen);
    pen_centre(&pen, INK_STRONG, title);
    pen_newline(&pen);
    pen_centre(&pen, INK_ACCENT, detail);
}

static void draw_countdown(const struct ui *ui, const struct pen *board)
{
    int64_t left_ms = ui->model->room.starts_at_ms - session_now_ms(ui->session);
    char text[32] = "Go!";
    if (left_ms > 0)
        text_format(text, sizeof text, "Starting in %d", (int)((left_ms + 999) / 1000));
    draw_cover(board, "Get ready", text);
}

static void draw(const struct ui *ui)
{
    const struct room_view *room = &ui->model->room;
    struct pen board = ui_pen(ui, ui->layout.board);
    ui_view(ui)->draw_board(ui, &board);
    if (room->phase == PHASE_COUNTDOWN)
        draw_countdown(ui, &board);
    else if (room->paused)
        draw_cover(&board, "Paused", "Press any key to go on");
    else if (model_is_covered(ui->model))
        draw_cover(&board, "Your puzzle is ready", "Press any key to start");
    else if (room->phase == PHASE_OVER && !ui->model->board.is_dealt)
        draw_cover(&board, "It is over",
                   room->solo ? "N deals a new game" : "m asks for a rematch");
    else if (room->watching)
        draw_cover(&board, "You are watching", "The boards are secret");
    if (model_is_covered(ui->model)) {
        struct pen cover = ui_pen(ui, ui->layout.board);
        ui_add_key(ui, &cover, cover.area.width, cover.area.height, ' ');
    }
    panel_draw(ui);
}

static void move_cursor(struct ui *ui, int key)
{
    int size = ui->model->room.variant.size;
    int row = (ui->cursor / size + ui_vertical_step(key) + size) % size;
    int column = (ui->cursor % size + ui_horizontal_step(key) + size) % size;
    ui->cursor = row * size + column;
}

static void on_key(struct ui *ui, int key)
{
    if (key == PRESS_ESCAPE)
        return;
    if (model_is_covered(ui->model)) {
        if (!ui->is_uncovering)
            session_send(ui->session, REQUEST_START);
        ui->is_uncovering = true;
    } else if (ui_vertical_step(key) || ui_horizontal_step(key)) {
        move_cursor(ui, key);
    } else if (model_can_move(ui->model)) {
        ui_view(ui)->on_key(ui, key);
    }
}

static bool can_move(const struct ui *ui)
{
    return model_can_move(ui->model);
}

static bool can_note(const struct ui *ui)
{
    return can_move(ui) && ui->model->room.variant.game->has_notes;
}

static bool is_solo(const struct ui *ui)
{
    return ui->model->room.solo;
}

static bool can_reset(const struct ui *ui)
{
    return can_move(ui) || (is_solo(ui) && ui_shows_cells(ui));
}

static bool can_resign(const struct ui *ui)
{
    return model_is_playing(ui->model) && !model_is_covered(ui->model);
}

static bool can_pause(const struct ui *ui)
{
    return is_solo(ui) && can_resign(ui);
}

static bool can_end(const struct ui *ui)
{
    return !is_solo(ui) && model_is_host(ui->model) && ui->model->room.phase == PHASE_PLAYING;
}

static bool can_rematch(const struct ui *ui)
{
    return !is_solo(ui) && ui->model->room.phase == PHASE_OVER;
}

static void toggle_notes(struct ui *ui)
{
    ui->notes_mode = !ui->notes_mode;
}

static void undo(struct ui *ui)
{
    session_move(ui->session, (struct request){.type = REQUEST_UNDO});
}

static void redo(struct ui *ui)
{
    session_move(ui->session, (struct request){.type = REQUEST_REDO});
}

static void hint_here(struct ui *ui)
{
    session_move(ui->session,
                 (struct request){.type = REQUEST_HINT, .hint = {some_int(ui->cursor)}});
}

static void hint_next(struct ui *ui)
{
    session_move(ui->session, (struct request){.type = REQUEST_HINT, .hint = {{0}}});
}

static void check(struct ui *ui)
{
    session_move(ui->session, (struct request){.type = REQUEST_CHECK});
}

static void reset(struct ui *ui)
{
    session_move(ui->session, (struct request){.type = REQUEST_RESET});
}

static void pause_game(struct ui *ui)
{
    session_send(ui->session, REQUEST_PAUSE);
}

static void resign(struct ui *ui)
{
    session_send(ui->session, REQUEST_RESIGN);
}

static void end_race(struct ui *ui)
{
    session_send(ui->session, REQUEST_END);
}

static void rematch(struct ui *ui)
{
    session_send(ui->session, REQUEST_REMATCH);
}

static const char *ask_reset(const struct ui *ui)
{
    return is_solo(ui) ? "Reset the board? This puzzle starts again from nothing, unranked."
                       : "Reset the board? Your entries go; the clock, mistakes and hints stay.";
}

static const char *ask_pause(const struct ui *ui)
{
    return ui->model->board.unranked ? NULL
                                     : "Pause? A paused run is unranked: it sets no best time.";
}

static const char *ask_new_game(const struct ui *ui)
{
    return model_is_playing(ui->model) ? "Give up this puzzle for a new game?" : NULL;
}

static const char *ask_resign(const struct ui *ui)
{
    return is_solo(ui) ? "Resign this game?" : "Resign from this race?";
}

static const char *ask_end(const struct ui *ui)
{
    (void)ui;
    return "End the race for everyone, now?";
}

static const char *ask_quit(const struct ui *ui)
{
    if (!is_solo(ui))
        return model_is_playing(ui->model) ? "Quit and resign from this race?" : NULL;
    return can_pause(ui) && !ui->model->board.unranked
               ? "Quit? The game is kept for next time, but paused, and so unranked."
               : NULL;
}

static const struct binding bindings[] = {
    {'n', "n", "notes", toggle_notes, can_note},
    {'u', "u", "undo", undo, can_move},
    {'r', "r", "redo", redo, can_move},
    {'i', "i", "hint", hint_here, can_move},
    {'c', "c", "check", check, can_move},
    {'I', "I", "next step", hint_next, can_move},
    {'R', "R", "reset", reset, can_reset, ask_reset},
    {'p', "p", "pause", pause_game, can_pause, ask_pause},
    {'N', "N", "new game", ui_open_new_game, is_solo, ask_new_game},
    {'X', "X", "resign", resign, can_resign, ask_resign},
    {'E', "E", "end race", end_race, can_end, ask_end},
    {'m', "m", "rematch", rematch, can_rematch},
    {'b', "b", "best times", ui_open_best_times},
    {'q', "q", "quit", ui_quit, NULL, ask_quit},
    {0},
};

const struct screen game_screen = {draw, bindings, on_key};
