#include "server/match/announce.h"

#include "common/text.h"
#include "server/match/places.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/views.h"
#include "server/match/words.h"

/* To `only`, or to everyone there if that is NULL. */
static void send_to(const struct room *room, const struct seat *only, const struct event *event)
{
    void *links[PROTO_MAX_SEATS];
    size_t count = 0;
    FOR_EACH_SEAT (room, seat)
        if (seat->session && (!only || seat == only))
            links[count++] = seat->session->link;
    const struct match_port *port = &room->match->port;
    if (count > 0)
        port->send(port->context, links, count, event);
}

static size_t list_members(const struct room *room, bool watchers, struct room_member *members)
{
    size_t count = 0;
    FOR_EACH_SEAT (room, seat)
        if (!seat->has_left && seat->watches == watchers)
            members[count++] = (struct room_member){
                .seat = seat->number,
                .name = seat->name,
                .away = !seat->session && !seat->bot,
                .ready = seat->is_ready || seat->bot,
                .bot = words_bot(seat->bot),
                .wins = int_unless_zero(seat->wins),
                .head_start_ms = int_unless_zero(seat->head_start_ms),
            };
    return count;
}

static struct room_event describe_room(const struct room *room)
{
    const struct round *round = &room->round;
    struct room_event event = {
        .code = room->code,
        .host = room->host,
        .phase = words_phase(round->phase),
        .round = room->round_number,
        .mode = words_mode(room->mode),
        WORDS_OF_VARIANT(room->variant),
        .grace_ms = room->grace_ms,
        .note = variant_note(&room->variant),
        .imported = round->unranked == UNRANKED_IMPORTED,
        .paused = room_is_paused(room),
        .best_of = int_unless_zero(room->options.best_of),
        .no_hints = room->options.no_hints,
        .no_chat = room->options.no_chat,
        .disguise = room->options.disguise,
        .unlisted = room->options.unlisted,
        .open_boards = room->options.open_boards,
        .unranked = words_unranked(round->unranked),
    };
    const struct seat *champion = places_champion(room);
    if (champion)
        event.champion = some_int(champion->number);
    if (round->phase >= PHASE_PLAYING)
        event.elapsed_ms = some_int(room_clock_ms(room));
    if (round->phase == PHASE_PLAYING && round->ends_at_ms != MATCH_NEVER)
        event.ends_in_ms = some_int(greatest(0, round->ends_at_ms - room_clock_ms(room)));
    return event;
}

void announce_room(struct room *room, struct session *asker)
{
    struct room_member players[PROTO_MAX_SEATS], watchers[PROTO_MAX_SEATS];
    struct event event = {.type = EVENT_ROOM, .room = describe_room(room)};
    struct day_text day;
    if (room->day) {
        day = text_day(room->day);
        event.room.day = day.text;
    }
    event.room.players.items = players;
    event.room.players.count = list_members(room, false, players);
    event.room.watchers.items = watchers;
    event.room.watchers.count = list_members(room, true, watchers);
    FOR_EACH_SEAT (room, seat) {
        event.room.seat = seat->number;
        if (seat->session && seat->session == asker)
            session_reply(asker, &event);
        else if (seat->session)
            session_send(seat->session, &event);
    }
}

static void send_countdown(const struct room *room, const struct seat *only)
{
    int64_t ms = greatest(0, room->round.countdown_ends_ms - room->match->now_ms);
    send_to(room, only, &(struct event){.type = EVENT_COUNTDOWN, .countdown = {ms}});
}

void announce_board_or_wait(struct seat *seat)
{
    int64_t wait_ms = seat->run.starts_at_ms - room_clock_ms(seat->room);
    if (views_is_dealt(seat))
        views_send_board(seat, false);
    else if (seat_is_racing(seat))
        session_send(seat->session,
                     &(struct event){.type = EVENT_COUNTDOWN, .countdown = {wait_ms}});
}

static void send_progress(const struct room *room, const struct seat *only)
{
    struct progress_row rows[PROTO_MAX_SEATS];
    size_t count = 0;
    FOR_EACH_SEAT (room, seat) {
        const struct run *run = &seat->run;
        if (!run->board)
            continue;
        rows[count++] = (struct progress_row){
            .seat = seat->number,
            .name = seat->name,
            .done = run->done,
            .total = run->board->tally.total,
            .mistakes = run->board->mistakes,
            .outcome = words_outcome(run->outcome),
            .ms = {run->outcome != OUTCOME_NONE, run_ms(run)},
        };
    }
    send_to(room, only, &(struct event){.type = EVENT_PROGRESS, .progress = {{rows, count}}});
}

static void send_results(const struct room *room, const struct seat *only)
{
    struct result_row rows[PROTO_MAX_SEATS];
    struct event event = {.type = EVENT_RESULTS};
    event.results.rows.items = rows;
    event.results.rows.count = places_rows(room, rows);
    event.results.game_id = some_int(room->game_id);
    event.results.rated = places_are_rated(room);
    struct bytes *solution = &event.results.solution;
    solution->count = (size_t)room_cells(room);
    if (room->mode != MODE_DAILY || room->seats->run.outcome == OUTCOME_SOLVED)
        solution->items = room->round.puzzle.solution;
    if (!room->options.disguise) {
        send_to(room, only, &event);
        return;
    }
    FOR_EACH_SEAT (room, seat) {
        const struct board *board = seat->run.board;
        solution->items = board ? board->puzzle.solution : room->round.puzzle.solution;
        if (!only || seat == only)
            send_to(room, seat, &event);
    }
}

static void send_finished(const struct seat *seat, bool is_best, const struct seat *only)
{
    const struct run *run = &seat->run;
    struct finished_event finished = {
        .seat = seat->number,
        .name = seat->name,
        .outcome = words_outcome(run->outcome),
        .ms = run_ms(run),
        .saved = run->saved,
        .unranked = words_unranked(run->unranked),
        .best = is_best,
        .bot = words_bot(seat->bot),
    };
    if (run->starts_at_ms > 0)
        finished.solving_ms = some_int(scoring_solving_ms(run) + run->penalty_ms);
    send_to(seat->room, only, &(struct event){.type = EVENT_FINISHED, .finished = finished});
}

static void send_chat(const struct room *room, const struct seat *only,
                      const struct chat_fact *line)
{
    struct chat_event chat = {line->seat, line->name, line->text, line->number};
    send_to(room, only, &(struct event){.type = EVENT_CHAT, .chat = chat});
}

static void send_round_so_far(struct seat *seat)
{
    const struct room *room = seat->room;
    if (room->round.phase == PHASE_COUNTDOWN)
        send_countdown(room, seat);
    if (room->round.phase < PHASE_PLAYING || room_is_paused(room))
        return;
    if (seat->run.board)
        announce_board_or_wait(seat);
    views_send_boards(room, seat);
    if (room->round.phase == PHASE_OVER) {
        send_results(room, seat);
        return;
    }
    if (!room->round.has_new_progress)
        send_progress(room, seat);
    if (seat->run.board && seat->run.is_stored)
        send_finished(seat, false, seat);
}

void announce_catch_up(struct seat *seat)
{
    send_round_so_far(seat);
    for (size_t i = 0; i < seat->room->chat_count; i++)
        send_chat(seat->room, seat, &seat->room->chat[i]);
}

void announce_to_all(const struct room *room, const struct event *event)
{
    send_to(room, NULL, event);
}

void announce_to_team(const struct seat *seat, const struct event *event)
{
    FOR_EACH_SEAT (seat->room, mate)
        if (mate != seat && mate->session && mate->run.board == seat->run.board)
            session_send(mate->session, event);
}

void announce_chat(const struct room *room, const struct chat_fact *line)
{
    send_chat(room, NULL, line);
}

void announce_countdown(struct room *room)
{
    send_countdown(room, NULL);
}

void announce_progress(struct room *room)
{
    send_progress(room, NULL);
    views_send_boards(room, NULL);
}

void announce_feed(const struct seat *seat, const char *what, const char *status)
{
    struct feed_event feed = {seat->number, seat->name, what, status};
    send_to(seat->room, NULL, &(struct event){.type = EVENT_FEED, .feed = feed});
}

void announce_finished(const struct seat *seat, bool is_best)
{
    send_finished(seat, is_best, NULL);
}

void announce_results(struct room *room)
{
    send_results(room, NULL);
    views_send_boards(room, NULL);
}
