/* Commands that read something out. */
#include "client/plain/board.h"
#include "client/plain/handlers.h"
#include "client/plain/report.h"

bool looks_need_board(struct dialogue *dialogue, struct why *why)
{
    const struct model *model = dialogue->model;
    if (model_is_covered(model))
        dialogue_request(dialogue, REQUEST_START);
    if (model->room.watching)
        return FAIL(why, "You are watching, and the boards are secret. Type standings.");
    if (model->room.phase == PHASE_OVER && !model->board.is_dealt)
        return FAIL(why, "This game is over. Type %s.", model->room.solo ? "new" : "rematch");
    if (!model->board.is_dealt || model_is_covered(model))
        return FAIL(why, "There is no board before the start. Type wait to wait for it.");
    return true;
}

bool looks_board(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest;
    bool was_covered = model_is_covered(dialogue->model);
    if (!looks_need_board(dialogue, why))
        return false;
    if (!was_covered) /* Uncovering has read it out already. */
        board_say(dialogue->model);
    return true;
}

bool looks_grid(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest;
    if (!looks_need_board(dialogue, why))
        return false;
    board_say_briefly(dialogue->model);
    return true;
}

static bool look_at_part(struct dialogue *dialogue, const char *rest,
                         void (*say)(const struct model *model, int part), struct why *why)
{
    int size = dialogue->model->room.variant.size, number = 0;
    if (!scan_number(&rest, 1, size, &number))
        return FAIL(why, "Say which one, with a number from 1 to %d.", size);
    if (!scan_end(rest, why) || !looks_need_board(dialogue, why))
        return false;
    say(dialogue->model, number - 1);
    return true;
}

bool looks_row(struct dialogue *dialogue, const char *rest, struct why *why)
{
    return look_at_part(dialogue, rest, board_say_row, why);
}

bool looks_column(struct dialogue *dialogue, const char *rest, struct why *why)
{
    return look_at_part(dialogue, rest, board_say_column, why);
}

bool looks_box(struct dialogue *dialogue, const char *rest, struct why *why)
{
    return look_at_part(dialogue, rest, board_say_box, why);
}

bool looks_cell(struct dialogue *dialogue, const char *rest, struct why *why)
{
    int cell = 0;
    if (!scan_cell(&rest, dialogue->model->room.variant.size, &cell, why) || !scan_end(rest, why) ||
        !looks_need_board(dialogue, why))
        return false;
    board_say_cell(dialogue->model, cell);
    return true;
}

bool looks_time(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest, (void)why;
    report_time(dialogue->session);
    return true;
}

/* The server sends progress on a beat of its own, so a moment after the board. */
static bool knows_progress(const struct model *model, int unused)
{
    (void)unused;
    return model->room.solo || model->room.phase != PHASE_PLAYING || model->racers.count == 0 ||
           model->racers.items[0].total > 0;
}

bool looks_standings(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest, (void)why;
    dialogue_await(dialogue, knows_progress, 0);
    report_standings(dialogue->model);
    return true;
}

bool looks_feed(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest, (void)why;
    const struct sentence *feed = dialogue->model->feed;
    if (!feed[0].text[0])
        lines_say("Nothing has happened yet.");
    for (int i = MODEL_FEED_LINES - 1; i >= 0; i--)
        lines_say("%s", feed[i].text);
    return true;
}

bool looks_room(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest, (void)why;
    report_room(dialogue->session);
    report_next_step(dialogue->model);
    return true;
}

bool looks_rules(struct dialogue *dialogue, const char *rest, struct why *why)
{
    (void)rest, (void)why;
    report_rules(dialogue->model);
    return true;
}
