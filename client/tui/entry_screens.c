/* The questions on the way into a room: another name, and which room. */
#include <string.h>
#include <utf8proc.h>

#include "client/tui/ui.h"
#include "client/wording.h"
#include "common/text.h"

enum { NAME_BOX_WIDTH = 48, NAME_BOX_HEIGHT = 7, CONTROL_U = 21, NAME_COLUMNS = 18 };

static void draw_name(const struct ui *ui)
{
    struct pen body = ui_pen(ui, ui->layout.body);
    struct pen pen = pen_box(&body, NAME_BOX_WIDTH, NAME_BOX_HEIGHT);
    pen_centre(&pen, INK_STRONG, "That name is taken on this server");
    pen_centre(&pen, INK_FAINT, "Take this one, or type another.");
    pen_newline(&pen);
    pen_write(&pen, INK_ACCENT, "%s ", pen_glyph(&pen, "›", ">"));
    pen_write(&pen, INK_STRONG, "%s", ui->typed.text);
    pen.paper = PAPER_CURSOR;
    pen_write(&pen, INK_PLAIN, " ");
}

static void submit_name(struct ui *ui)
{
    struct name name;
    struct why why;
    if (name_parse(&name, ui->typed.text, &why))
        session_hello(ui->session, &name);
    else
        model_notify(ui->model, TONE_WARNING, "%s", why.text);
}

static void erase_character(struct ui *ui)
{
    char *text = ui->typed.text;
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xC0) == 0x80)
        continue;
    text[length] = '\0';
    ui->has_typed = true;
}

static void clear_name(struct ui *ui)
{
    ui->typed = (struct name){""};
}

static void type_character(struct ui *ui, int key)
{
    if (key < ' ' || key >= PRESS_UP)
        return;
    if (!ui->has_typed)
        clear_name(ui);
    ui->has_typed = true;
    utf8proc_uint8_t bytes[5] = {0};
    utf8proc_encode_char(key, bytes);
    text_append(ui->typed.text, sizeof ui->typed.text, "%s", (const char *)bytes);
}

static const struct binding name_bindings[] = {
    {PRESS_ENTER, "Enter", "use this name", submit_name},
    {PRESS_ERASE, "Backspace", "erase", erase_character},
    {CONTROL_U, "Ctrl-U", "clear", clear_name},
    {0, "Ctrl-C", "quit"},
    {0},
};

const struct screen name_screen = {draw_name, name_bindings, type_character};

static int chosen_room(const struct ui *ui)
{
    return (int)least(ui->choice, (int64_t)ui->model->open_rooms.count - 1);
}

static void draw_room(struct pen *pen, const struct open_room *room, bool is_chosen)
{
    static const char *const phases[] = {"waiting", "starting", "racing", "over"};
    ui_menu_row(pen, is_chosen, 8, room->code);
    pen->x++;
    pen_field(pen, INK_STRONG, NAME_COLUMNS, room->host_name.text);
    pen_write(pen, INK_PLAIN, " %s", wording_variant(&room->variant).text);
    char state[32];
    text_format(state, sizeof state, " %d %s", room->racers, phases[room->phase]);
    pen_right(pen, INK_FAINT, state);
}

static void draw_rooms(const struct ui *ui)
{
    const struct open_rooms *rooms = &ui->model->open_rooms;
    struct pen pen = ui_pen(ui, ui->layout.body);
    pen_newline(&pen);
    pen_heading(&pen, "Rooms");
    pen_newline(&pen);
    if (rooms->count == 0) {
        pen_paragraph(&pen, INK_PLAIN,
                      "No room is open on this server. Wait here for one, or open your own.");
        return;
    }
    int first = (int)greatest(0, chosen_room(ui) + 1 - (pen.area.height - pen.y));
    for (int i = first; i < (int)rooms->count; i++)
        draw_room(&pen, &rooms->items[i], i == chosen_room(ui));
}

static bool has_rooms(const struct ui *ui)
{
    return ui->model->open_rooms.count > 0;
}

static void join_room(struct ui *ui)
{
    session_join(ui->session, ui->model->open_rooms.items[chosen_room(ui)].code);
}

static void open_room(struct ui *ui)
{
    session_create(ui->session);
}

static void choose_room(struct ui *ui, int key)
{
    ui->choice = (int)greatest(0, chosen_room(ui) + ui_vertical_step(key));
}

static const struct binding rooms_bindings[] = {
    {0, "Up/Down", "choose", NULL, has_rooms},
    {PRESS_ENTER, "Enter", "join", join_room, has_rooms},
    {'n', "n", "open a new room", open_room},
    {'q', "q", "quit", ui_quit},
    {0},
};

const struct screen rooms_screen = {draw_rooms, rooms_bindings, choose_room};
