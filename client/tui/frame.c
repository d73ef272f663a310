#include "client/tui/frame.h"

#include "client/wording.h"
#include "common/text.h"

enum { WIDTH = 80, HEIGHT = 24, BOARD_WIDTH = 37, BOARD_HEIGHT = 19, MARGIN = 1, GUTTER = 3 };

static struct layout lay_out(int columns, int rows)
{
    int x = (columns - WIDTH) / 2 + MARGIN, y = (rows - HEIGHT) / 2;
    int width = WIDTH - 2 * MARGIN, panel_x = BOARD_WIDTH + GUTTER;
    return (struct layout){
        .header = {x, y, width, 1},
        .body = {x, y + 1, width, BOARD_HEIGHT},
        .board = {x, y + 1, BOARD_WIDTH, BOARD_HEIGHT},
        .panel = {x + panel_x, y + 2, width - panel_x, BOARD_HEIGHT - 1},
        .status = {x, y + 1 + BOARD_HEIGHT, width, 2},
        .legend = {x, y + 3 + BOARD_HEIGHT, width, 2},
    };
}

static void draw_header(const struct ui *ui)
{
    const struct room_view *room = &ui->model->room;
    struct pen pen = ui_pen(ui, ui->layout.header);
    pen_write(&pen, INK_ACCENT, "GRIDRACE");
    if (ui->session->stage != STAGE_IN_ROOM)
        return;
    pen_write(&pen, INK_PLAIN, "  %s ", wording_room(room).text);
    char who[sizeof ui->model->name + sizeof room->code + 16];
    text_format(who, sizeof who, "%s", ui->model->name.text);
    if (!room->solo)
        text_append(who, sizeof who, " in room %s", room->code);
    pen_right(&pen, INK_FAINT, who);
}

static void draw_status(const struct ui *ui)
{
    struct pen pen = ui_pen(ui, ui->layout.status);
    if (ui->asking) {
        pen_paragraph(&pen, INK_WARNING, ui->asking->question(ui));
        return;
    }
    struct sentence status = ui->model->notice;
    if (!status.text[0])
        status = wording_finish(ui->model);
    pen_paragraph(&pen, ui_ink(status.tone), status.text);
}

/* A click on it presses `key`, unless that is 0. */
static void draw_key(const struct ui *ui, struct pen *pen, int key, const char *name,
                     const char *label)
{
    int width = pen_measure(pen, name) + 1 + pen_measure(pen, label);
    if (pen->x + width > pen->area.width)
        pen_newline(pen);
    if (key)
        ui_add_key(ui, pen, width, 1, key);
    pen_write(pen, INK_ACCENT, "%s", name);
    pen_write(pen, INK_FAINT, " %s  ", label);
}

static void draw_legend(const struct ui *ui, const struct screen *screen)
{
    struct pen pen = ui_pen(ui, ui->layout.legend);
    if (ui->asking) {
        ui->hotspots->count = 0; /* Only an answer can be clicked. */
        draw_key(ui, &pen, 'y', "y", "yes");
        draw_key(ui, &pen, 'n', "n", "no");
        return;
    }
    if (screen == &game_screen && model_can_move(ui->model)) {
        const struct view *view = ui_view(ui);
        draw_key(ui, &pen, 0, pen_glyph(&pen, "←↓↑→", "hjkl"), "move");
        for (size_t i = 0; i < COUNT_OF(view->keys); i++)
            draw_key(ui, &pen, 0, view->keys[i][0], view->keys[i][1]);
    }
    for (const struct binding *binding = screen->bindings; binding->label; binding++)
        if (binding->key_name && (!binding->is_offered || binding->is_offered(ui)))
            draw_key(ui, &pen, binding->key, binding->key_name, binding->label);
}

static void draw_too_small(const struct ui *ui)
{
    char text[96];
    text_format(text, sizeof text, "Window too small. Need %dx%d, have %dx%d.", WIDTH, HEIGHT, COLS,
                LINES);
    struct pen pen = ui_pen(ui, (struct rect){0, 0, COLS, LINES});
    pen_paragraph(&pen, INK_WARNING, text);
}

bool frame_fits_window(void)
{
    return COLS >= WIDTH && LINES >= HEIGHT;
}

void frame_draw(struct ui *ui, const struct screen *screen)
{
    erase();
    ui->hotspots->count = 0;
    if (frame_fits_window()) {
        ui->layout = lay_out(COLS, LINES);
        draw_header(ui);
        screen->draw(ui);
        draw_status(ui);
        draw_legend(ui, screen);
    } else {
        draw_too_small(ui);
    }
    refresh();
}
