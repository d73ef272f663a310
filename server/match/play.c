#include "server/match/play.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/handlers.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/upkeep.h"
#include "server/match/views.h"
#include "server/match/words.h"

struct edits {
    uint8_t cells[GAME_MAX_CELLS];
    uint8_t values[GAME_MAX_CELLS];
    uint16_t notes[GAME_MAX_CELLS];
    size_t count;
    bool has_notes;
};

/* What a move did. `cell` comes first whether it changed or not. */
struct change {
    int cell;
    struct bytes others;
    const struct hint_reason *hint;
    struct maybe_int elapsed_ms;
    bool is_repeat;
};

/* As the reply to the mover, or as an event for a team-mate. */
static void send_changed(struct session *to, const struct seat *mover, const struct change *change)
{
    struct changed_cell cells[GAME_MAX_CELLS];
    size_t count = 0;
    if (change->cell != GAME_NO_CELL)
        cells[count++] = views_cell(mover, change->cell);
    for (size_t i = 0; i < change->others.count; i++)
        if (change->others.items[i] != change->cell)
            cells[count++] = views_cell(mover, change->others.items[i]);
    struct event event = {.type = EVENT_CHANGED};
    event.changed = (struct changed_event){
        .cells = {cells, count},
        WORDS_OF_STANDING(to->seat),
        .hint = change->hint,
        .elapsed_ms = change->elapsed_ms,
        .repeat = change->is_repeat,
        .seat = {to->seat != mover, mover->number},
    };
    if (to->seat == mover)
        session_reply(to, &event);
    else
        session_send(to, &event);
}

static void reply_checked(struct session *session, bool is_repeat)
{
    const struct run *run = &session->seat->run;
    struct checked_event checked = {words_verdict(run->last_check), run->board->penalty_ms,
                                    is_repeat};
    session_reply(session, &(struct event){.type = EVENT_CHECKED, .checked = checked});
}

/* A repeated check gets its old answer, or resending one would be a check for free. */
static void reply_to_repeat(struct session *session)
{
    const struct request *request = &session->request;
    if (request->type == REQUEST_CHECK) {
        reply_checked(session, true);
        return;
    }
    int64_t cell = request->type == REQUEST_PUT    ? request->put.cell
                   : request->type == REQUEST_NOTE ? request->note.cell
                                                   : GAME_NO_CELL;
    bool is_on_board = cell < room_cells(session->seat->room);
    send_changed(session, session->seat,
                 &(struct change){is_on_board ? (int)cell : GAME_NO_CELL, .is_repeat = true});
}

bool play_is_new_move(struct session *session)
{
    const struct request *request = &session->request;
    const struct seat *seat = session->seat;
    if (request->round.is_set && request->round.value != seat->room->round_number)
        return session_refuse(session, "not_allowed", "That move was for another round.");
    if (!control_require_board(session))
        return false;
    if (request->seq.is_set && request->seq.value <= seat->run.seq) {
        reply_to_repeat(session);
        return false;
    }
    int max_moves = session->match->config.max_moves;
    return !max_moves || seat->run.moves < max_moves ||
           session_refuse(session, "limit", "A game takes %d moves, and you have made them all.",
                          max_moves);
}

bool play_may_move(struct session *session)
{
    if (!play_is_new_move(session))
        return false;
    const struct seat *seat = session->seat;
    const struct run *run = &seat->run;
    if (run->board->tally.verdict == VERDICT_SOLVED)
        return session_refuse(session, "not_allowed", "The puzzle is solved.");
    /* A racer who is out, or out of time, may go on for their own sake. */
    bool may_go_on = seat->room->mode == MODE_RACE && run->outcome != OUTCOME_RESIGNED;
    return run->outcome == OUTCOME_NONE || may_go_on ||
           session_refuse(session, "not_allowed", "Your game is over.");
}

struct move play_begin(const struct session *session, enum move_kind kind, int cell)
{
    return (struct move){.kind = kind, .cell = cell, .after = session->seat->run.board->marks};
}

static void add_if_changed(struct edits *edits, const struct marks *before,
                           const struct marks *after, int cell)
{
    if (before->values[cell] == after->values[cell] && before->notes[cell] == after->notes[cell])
        return;
    edits->cells[edits->count] = (uint8_t)cell;
    edits->values[edits->count] = after->values[cell];
    edits->notes[edits->count++] = after->notes[cell];
    edits->has_notes |= after->notes[cell] != 0;
}

static void find_edits(struct edits *edits, const struct marks *before, const struct move *move)
{
    edits->count = 0;
    edits->has_notes = false;
    if (move->cell != GAME_NO_CELL)
        add_if_changed(edits, before, &move->after, move->cell);
    for (int cell = 0; cell < GAME_MAX_CELLS; cell++)
        if (cell != move->cell)
            add_if_changed(edits, before, &move->after, cell);
}

static void record(struct session *session, const struct move *move, const struct edits *edits)
{
    struct seat *seat = session->seat;
    struct fact fact = {.type = FACT_MOVE};
    fact.move = (struct move_fact){
        .seat = seat->number,
        .kind = move->kind,
        .seq = session->request.seq,
        .cells = {edits->cells, edits->count},
        .values = {edits->values, edits->count},
        .penalty_ms = int_unless_zero(seat_is_racing(seat) ? move->penalty_ms : 0),
    };
    if (edits->has_notes)
        fact.move.notes = (struct masks){edits->notes, edits->count};
    if (move->kind == MOVE_CHECK)
        fact.move.verdict = some_int(seat->run.board->tally.verdict);
    apply_and_record(seat->room, &fact);
}

static void report(struct session *session, const struct move *move, const struct edits *edits)
{
    const struct seat *seat = session->seat;
    struct change change = {move->cell, {edits->cells, edits->count}};
    struct hint_reason reason;
    const struct hint *hint = move->hint;
    if (hint) {
        reason = (struct hint_reason){
            hint->cell, hint->technique, hint->text, {hint->related, hint->related_count}};
        change.hint = &reason;
    }
    if (move->kind == MOVE_CHECK)
        reply_checked(session, false);
    else
        send_changed(session, seat, &change);
    if (seat->room->mode != MODE_COOP)
        return;
    FOR_EACH_SEAT (seat->room, mate)
        if (mate != seat && mate->session && mate->run.board)
            send_changed(mate->session, seat, &change);
}

/* For everyone who is playing on the board. */
static void finish_if_decided(const struct seat *mover)
{
    const struct board *board = mover->run.board;
    bool is_solved = board->tally.verdict == VERDICT_SOLVED;
    if (!is_solved && board->mistakes <= GAME_MISTAKES_ALLOWED)
        return;
    FOR_EACH_SEAT (mover->room, seat)
        if (seat->run.board == board && seat_is_racing(seat))
            scoring_finish(seat, is_solved ? OUTCOME_SOLVED : OUTCOME_OUT);
}

void play_commit(struct session *session, const struct move *move)
{
    struct seat *seat = session->seat;
    struct room *room = seat->room;
    bool counts = seat_is_racing(seat);
    int64_t ends_at_ms = room->round.ends_at_ms;

    struct edits edits;
    find_edits(&edits, &seat->run.board->marks, move);
    record(session, move, &edits);
    if (counts)
        finish_if_decided(seat);
    report(session, move, &edits);
    if (counts && words_feed(move->kind))
        announce_feed(seat, words_feed(move->kind),
                      move->kind == MOVE_CHECK ? words_verdict(seat->run.last_check) : NULL);

    if (room->round.ends_at_ms != ends_at_ms && room->round.phase == PHASE_PLAYING) {
        announce_room(room, NULL);
        upkeep_schedule(room);
    }
    upkeep_schedule_progress(room);
}

void play_commit_restart(struct session *session, const struct marks *before)
{
    struct move move = {.kind = MOVE_EDIT, .cell = GAME_NO_CELL};
    struct edits edits = {0};
    record(session, &move, &edits);
    find_edits(&edits, before, &move);
    send_changed(
        session, session->seat,
        &(struct change){GAME_NO_CELL, {edits.cells, edits.count}, .elapsed_ms = some_int(0)});
    announce_room(session->seat->room, NULL);
    upkeep_schedule(session->seat->room);
}
