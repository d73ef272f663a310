#include "client/plain/news.h"

#include <string.h>

#include "client/phrases.h"
#include "client/plain/board.h"
#include "client/plain/lines.h"
#include "client/plain/report.h"
#include "client/wording.h"

static void tell_strangers(const struct racers *racers, const struct racers *known,
                           const char *what)
{
    for (size_t i = 0; i < racers->count; i++) {
        bool is_known = false;
        for (size_t k = 0; k < known->count; k++)
            is_known |= known->items[k].seat == racers->items[i].seat;
        if (!is_known)
            lines_say("%s %s.", racers->items[i].name.text, what);
    }
}

static void tell_room(struct news *news, const struct session *session)
{
    const struct model *model = &session->model;
    const struct room_view *room = &model->room, *before = &news->room;
    bool is_new = strcmp(room->code, before->code) != 0 || room->round != before->round;
    if (is_new) {
        news->quarters = 0;
        news->is_finish_due = false;
        report_room(session);
    } else {
        tell_strangers(&model->racers, &news->racers, "joined");
        tell_strangers(&news->racers, &model->racers, "left");
    }
    bool has_new_host = room->host != before->host;
    if (!is_new && has_new_host && room->phase != PHASE_LOBBY)
        lines_say("%s is now the host.", room->host_name.text);
    if (is_new || has_new_host || room->phase != before->phase || room->paused != before->paused)
        report_next_step(model);
    if (is_new || !before->ends_at_ms.is_set)
        report_deadline(session);
    news->room = *room;
    news->racers = model->racers;
}

static void tell_board(const struct model *model)
{
    if (model_is_playing(model))
        lines_say("Go! %s", board_words_of(model)->how_to_move);
    board_say(model);
    lines_say("%s", wording_finish(model).text);
}

static void tell_changed(const struct model *model, const struct event *event)
{
    const struct changed_event *changed = &event->changed;
    enum request_type request = link_request_of(event);
    if (request == REQUEST_FILL_NOTES) {
        lines_say("Notes filled in. Cells changed: %zu.", changed->cells.count);
    } else if (request != REQUEST_RESET && changed->cells.count > 0) {
        board_say_cell(model, (int)changed->cells.items[0].cell);
        if (changed->cells.count > 1 && (request == REQUEST_UNDO || request == REQUEST_REDO))
            lines_say("Other cells changed: %zu.", changed->cells.count - 1);
    } else if (request == REQUEST_PUT || request == REQUEST_NOTE) {
        lines_say("No change.");
    }
    if (changed->hint)
        lines_say("%s", changed->hint->text);
    if (model->board.complete && model->finish.outcome != OUTCOME_SOLVED)
        lines_say("%s", wording_finish(model).text);
}

/* Only the first rival to pass each quarter, however many there are. */
static void tell_milestone(struct news *news, const struct model *model)
{
    for (size_t i = 0; i < model->racers.count; i++) {
        const struct racer *racer = &model->racers.items[i];
        int quarters = racer->total ? 4 * racer->done / racer->total : 0;
        if (racer->seat == model->room.seat || racer->outcome || quarters <= news->quarters)
            continue;
        news->quarters = quarters;
        lines_say("%s has %d of %d %s.", racer->name.text, racer->done, racer->total,
                  phrases_of(model->room.variant.game)->progress);
    }
}

static void tell_finished(struct news *news, const struct model *model, int64_t seat)
{
    bool is_own = seat == model->room.seat;
    if (is_own)
        news->is_finish_due = false;
    if (!is_own)
        lines_say("%s.", model->feed[0].text);
    else if (model->finish.outcome == OUTCOME_TIMEOUT)
        lines_say("Time is up."); /* The race ends with this, so there is no going on. */
    else if (!news->is_leaving_room)
        lines_say("%s", wording_finish(model).text);
}

static void tell_results(const struct model *model)
{
    if (model->room.solo)
        return;
    lines_say("The race is over.");
    report_results(model);
    if (model->room.phase == PHASE_OVER && (!model->room.watching || model_is_host(model)))
        lines_say("Type rematch to race again, or quit.");
}

static void tell_event(struct news *news, const struct session *session, const struct event *event)
{
    const struct model *model = &session->model;
    switch (event->type) {
    case EVENT_ROOM:
        tell_room(news, session);
        break;
    case EVENT_COUNTDOWN:
        if (event->countdown.ms > 0)
            lines_say("The race starts in %d s.", (int)((event->countdown.ms + 999) / 1000));
        break;
    case EVENT_BOARD:
        tell_board(model);
        break;
    case EVENT_CHANGED:
        news->is_finish_due |= model->finish.outcome && !news->outcome;
        tell_changed(model, event);
        break;
    case EVENT_PROGRESS:
        tell_milestone(news, model);
        break;
    case EVENT_FINISHED:
        tell_finished(news, model, event->finished.seat);
        break;
    case EVENT_RESULTS:
        tell_results(model);
        break;
    default:
        break;
    }
}

void news_tell(struct news *news, struct session *session, const struct event *event)
{
    struct model *model = &session->model;
    if (!event || event->type == EVENT_ERROR)
        news->is_finish_due = false; /* Lost with the connection, or a resignation was refused. */
    else if (session->stage == STAGE_IN_ROOM)
        tell_event(news, session, event);
    if (!event && session->is_offline)
        lines_say("%s", session_link_status(session).text);
    lines_say("%s", model->notice.text);
    model->notice = (struct sentence){0};
    if (session->stage != news->stage && session->stage == STAGE_CHOOSING)
        report_open_rooms(model);
    news->stage = session->stage;
    news->outcome = model->finish.outcome;
}
