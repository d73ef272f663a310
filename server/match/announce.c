#include "server/match/announce.h"

#include "server/match/scoring.h"
#include "server/match/session.h"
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
            members[count++] = (struct room_member){seat->number, seat->name, !seat->session};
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
    };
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

/* The game names its lists, and the message's description says where each one goes. */
static void add_puzzle(struct board_event *board, const struct room *room)
{
    struct puzzle_part parts[GAME_MAX_PARTS];
    size_t count = room->game->describe(&room->round.puzzle, parts);
    const struct schema *schema = event_schema(EVENT_BOARD);
    for (size_t i = 0; i < count; i++) {
        const struct field *field = schema->fields + schema->field_count - 1;
        while (strcmp(field->name, parts[i].name) != 0)
            if (field-- == schema->fields)
                abort();
        *(struct bytes *)((char *)board + field->offset) =
            (struct bytes){parts[i].numbers, parts[i].count};
    }
}

static struct bytes list_wrong(const struct room *room, const struct marks *marks, uint8_t *cells)
{
    size_t count = 0;
    for (int cell = 0; cell < room_cells(room); cell++)
        if (marks->values[cell] && marks->values[cell] != room->round.puzzle.solution[cell])
            cells[count++] = (uint8_t)cell;
    return (struct bytes){cells, count};
}

void announce_board(struct seat *seat, bool is_reply)
{
    const struct room *room = seat->room;
    const struct run *run = &seat->run;
    const struct marks *marks = &run->board->marks;
    size_t cells = (size_t)room_cells(room);
    struct event event = {.type = EVENT_BOARD};
    event.board = (struct board_event){
        .game = room->variant.game->name,
        .size = room->variant.size,
        .round = room->round_number,
        .seq = run->seq,
        .values = {marks->values, cells},
        .elapsed_ms = run->outcome ? run->elapsed_ms : room_clock_ms(room),
        WORDS_OF_STANDING(run),
        .unranked = words_unranked(run->outcome ? run->unranked : scoring_unranked(seat)),
    };
    add_puzzle(&event.board, room);
    if (room->variant.game->has_notes)
        event.board.notes = (struct masks){marks->notes, cells};
    uint8_t wrong[GAME_MAX_CELLS];
    if (room->variant.rules == RULES_CLASSIC)
        event.board.wrong = list_wrong(room, marks, wrong);
    if (is_reply)
        session_reply(seat->session, &event);
    else
        session_send(seat->session, &event);
}

static void send_countdown(const struct room *room, const struct seat *only)
{
    int64_t ms = greatest(0, room->round.countdown_ends_ms - room->match->now_ms);
    send_to(room, only, &(struct event){.type = EVENT_COUNTDOWN, .countdown = {ms}});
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
    event.results.rows.count = scoring_rows(room, rows);
    event.results.solution = (struct bytes){room->round.puzzle.solution, (size_t)room_cells(room)};
    send_to(room, only, &event);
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
    };
    send_to(seat->room, only, &(struct event){.type = EVENT_FINISHED, .finished = finished});
}

void announce_catch_up(struct seat *seat)
{
    const struct room *room = seat->room;
    if (room->round.phase == PHASE_COUNTDOWN)
        send_countdown(room, seat);
    if (room->round.phase < PHASE_PLAYING || room_is_paused(room))
        return;
    if (seat->run.board)
        announce_board(seat, false);
    if (room->round.phase == PHASE_OVER) {
        send_results(room, seat);
        return;
    }
    if (!room->round.has_new_progress)
        send_progress(room, seat);
    if (seat->run.board && seat->run.is_stored)
        send_finished(seat, false, seat);
}

void announce_countdown(struct room *room)
{
    send_countdown(room, NULL);
}

void announce_progress(struct room *room)
{
    send_progress(room, NULL);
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
}
