#include "client/tui/tui.h"

#include "client/tui/frame.h"
#include "client/tui/input.h"

enum { SECOND_MS = 1000, FAREWELL_MS = 1000 };

struct tui {
    struct ui ui;
    struct terminal terminal;
    struct hotspots hotspots;
    uv_timer_t tick;
    bool is_stale; /* What is on the terminal may be out of date. */
};

static void draw_nothing(const struct ui *ui)
{
    (void)ui;
}

static const struct binding waiting_bindings[] = {{'q', "q", "quit", ui_quit}, {0}};
static const struct screen waiting_screen = {draw_nothing, waiting_bindings};

static const struct screen *current_screen(const struct ui *ui)
{
    const struct room_view *room = &ui->model->room;
    switch (ui->session->stage) {
    case STAGE_NAMING:
        return &name_screen;
    case STAGE_CHOOSING:
        return &rooms_screen;
    case STAGE_IN_ROOM:
        if (ui->overlay)
            return ui->overlay;
        return room->phase == PHASE_LOBBY && !room->solo ? &lobby_screen : &game_screen;
    default:
        return &waiting_screen;
    }
}

static void on_key(void *context, int key)
{
    struct tui *tui = context;
    struct ui *ui = &tui->ui;
    tui->is_stale = true;
    /* Nothing is played blind, and only a quit that needs no question gets through. */
    if (ui->session->is_leaving || (!frame_fits_window() && key != 'q'))
        return;
    input_key(ui, current_screen(ui), key);
}

static void redraw(struct tui *tui);

static void on_click(void *context, struct click click)
{
    struct tui *tui = context;
    struct ui *ui = &tui->ui;
    if (ui->session->is_leaving || ui->session->stage == STAGE_ENDED)
        return;
    if (tui->is_stale)
        redraw(tui); /* So that no hotspot outlives what it stood for. */
    const struct hotspot *hotspot = hotspots_find(&tui->hotspots, click.x, click.y);
    if (!hotspot)
        return;
    if (!hotspot->on_click) {
        on_key(tui, hotspot->value);
        return;
    }
    tui->is_stale = true;
    ui->model->notice = (struct sentence){0};
    hotspot->on_click(ui, hotspot->value, click.button);
}

static void on_resize(void *context)
{
    struct tui *tui = context;
    tui->is_stale = true;
}

/* Nobody was asked, so a race is not resigned: the seat waits for the player to come back. */
static void on_stop(void *context)
{
    struct tui *tui = context;
    struct session *session = tui->ui.session;
    const struct room_view *room = &session->model.room;
    tui->is_stale = true;
    if (!session->is_leaving && (room->solo || room->phase == PHASE_LOBBY))
        session_leave(session);
    else
        session->stage = STAGE_ENDED;
}

static void on_change(void *context, const struct event *event)
{
    struct tui *tui = context;
    struct ui *ui = &tui->ui;
    tui->is_stale = true;
    if (event && event->type == EVENT_ERROR && ui->session->stage == STAGE_NAMING) {
        ui->typed = ui->session->suggestion;
        ui->has_typed = false;
    }
    input_follow(ui, current_screen(ui), event);
}

static void on_tick(uv_timer_t *tick)
{
    struct tui *tui = tick->data;
    struct session *session = tui->ui.session;
    tui->is_stale = true;
    if (session->is_leaving)
        session->stage = STAGE_ENDED;
    else if (session->stage == STAGE_CHOOSING)
        session_send(session, REQUEST_ROOMS);
    uv_stop(tick->loop); /* Or the loop would go on to wait for input before the next draw. */
}

/* How long until the screen changes by itself, or 0 if it will not. */
static int64_t next_tick_ms(const struct session *session)
{
    const struct model *model = &session->model;
    int64_t now_ms = session_now_ms(session);
    if (session->is_leaving)
        return FAREWELL_MS;
    if (session->stage == STAGE_CHOOSING)
        return SECOND_MS;
    if (model->room.phase == PHASE_COUNTDOWN && model->room.starts_at_ms > now_ms)
        return (model->room.starts_at_ms - now_ms - 1) % SECOND_MS + 1;
    if (model->clock.running)
        return SECOND_MS - model_time_ms(model, now_ms) % SECOND_MS;
    return model->room.ends_at_ms.is_set ? SECOND_MS - now_ms % SECOND_MS : 0;
}

static void redraw(struct tui *tui)
{
    tui->is_stale = false;
    frame_draw(&tui->ui, current_screen(&tui->ui));
    int64_t wait_ms = next_tick_ms(tui->ui.session);
    if (wait_ms > 0)
        uv_timer_start(&tui->tick, on_tick, (uint64_t)wait_ms, 0);
    else
        uv_timer_stop(&tui->tick);
}

static void run_screens(struct tui *tui)
{
    struct session *session = tui->ui.session;
    terminal_load_theme(&tui->terminal, &tui->ui.theme, session->options->theme);
    session->on_change = on_change;
    session->context = tui;
    uv_timer_init(session->loop, &tui->tick);
    tui->tick.data = tui;
    while (session->stage != STAGE_ENDED) {
        if (tui->is_stale)
            redraw(tui);
        uv_run(session->loop, UV_RUN_ONCE);
    }
    session->on_change = NULL;
    uv_close((uv_handle_t *)&tui->tick, NULL);
}

static bool show(struct session *session, struct why *why)
{
    struct tui tui = {
        .ui = {.session = session, .model = &session->model, .typed = session->suggestion},
        .is_stale = true,
    };
    tui.ui.hotspots = &tui.hotspots;
    struct terminal_listener listener = {on_key, on_click, on_resize, on_stop, &tui};
    bool opened = terminal_open(&tui.terminal, session->loop, listener, why);
    if (opened) {
        run_screens(&tui);
        terminal_close(&tui.terminal);
    }
    uv_run(session->loop, UV_RUN_NOWAIT);
    return opened;
}

bool tui_run(struct session *session, struct why *why)
{
    if (!terminal_check(why))
        return false;
    session_enter(session);
    if (session->stage != STAGE_ENDED && !show(session, why))
        return false;
    *why = session->failure;
    return !why->text[0];
}
