#include "server/match/play.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/handlers.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/upkeep.h"
#include "server/match/words.h"

struct edits {
    uint8_t cells[GAME_MAX_CELLS];
    uint8_t values[GAME_MAX_CELLS];
    uint16_t notes[GAME_MAX_CELLS];
    size_t count;
    bool has_notes;
};

static struct changed_cell describe_cell(const struct seat *seat, int cell)
{
    const struct room *room = seat->room;
    const struct marks *marks = &seat->run.board->marks;
    uint8_t value = marks->values[cell];
    struct changed_cell changed = {.cell = cell, .value = value};
    if (room->variant.game->has_notes)
        changed.notes = some_int(marks->notes[cell]);
    if (value && room->variant.rules == RULES_CLASSIC)
        changed.right = some_bool(value == room->round.puzzle.solution[cell]);
    return changed;
}

/* `cell` comes first whether it changed or not. `extras` brings the optional fields. */
static void reply_changed(struct session *session, int cell, struct bytes others,
                          struct changed_event extras)
{
    const struct seat *seat = session->seat;
    struct changed_cell cells[GAME_MAX_CELLS];
    size_t count = 0;
    if (cell != GAME_NO_CELL)
        cells[count++] = describe_cell(seat, cell);
    for (size_t i = 0; i < others.count; i++)
        if (others.items[i] != cell)
            cells[count++] = describe_cell(seat, others.items[i]);
    struct changed_event changed = {
        .cells = {cells, count},
        WORDS_OF_STANDING(&seat->run),
        .hint = extras.hint,
        .elapsed_ms = extras.elapsed_ms,
        .repeat = extras.repeat,
    };
    session_reply(session, &(struct event){.type = EVENT_CHANGED, .changed = changed});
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
    reply_changed(session, cell < room_cells(session->seat->room) ? (int)cell : GAME_NO_CELL,
                  (struct bytes){0}, (struct changed_event){.repeat = true});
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
    bool may_go_on = seat->room->mode != MODE_SOLO && run->outcome != OUTCOME_RESIGNED;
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
    int penalties = seat_is_racing(seat) ? move->penalties : 0;
    struct fact fact = {.type = FACT_MOVE};
    fact.move = (struct move_fact){
        .seat = seat->number,
        .kind = move->kind,
        .seq = session->request.seq,
        .cells = {edits->cells, edits->count},
        .values = {edits->values, edits->count},
        .penalty_ms = int_unless_zero(penalties * variant_penalty_ms(&seat->room->variant)),
    };
    if (edits->has_notes)
        fact.move.notes = (struct masks){edits->notes, edits->count};
    if (move->kind == MOVE_CHECK)
        fact.move.verdict = some_int(seat->run.board->tally.verdict);
    apply_and_record(seat->room, &fact);
}

static void reply(struct session *session, const struct move *move, const struct edits *edits)
{
    if (move->kind == MOVE_CHECK) {
        reply_checked(session, false);
        return;
    }
    struct changed_event extras = {0};
    struct hint_reason reason;
    const struct hint *hint = move->hint;
    if (hint) {
        reason = (struct hint_reason){
            hint->cell, hint->technique, hint->text, {hint->related, hint->related_count}};
        extras.hint = &reason;
    }
    reply_changed(session, move->cell, (struct bytes){edits->cells, edits->count}, extras);
}

static void feed(const struct seat *seat, enum move_kind kind)
{
    if (kind == MOVE_MISTAKE)
        announce_feed(seat, "mistake", NULL);
    else if (kind == MOVE_HINT)
        announce_feed(seat, "hint", NULL);
    else if (kind == MOVE_CHECK)
        announce_feed(seat, "check", words_verdict(seat->run.last_check));
}

static void finish_if_decided(struct seat *seat)
{
    const struct board *board = seat->run.board;
    bool is_solved = board->tally.verdict == VERDICT_SOLVED;
    if (is_solved || board->mistakes > GAME_MISTAKES_ALLOWED)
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
    reply(session, move, &edits);
    if (counts)
        feed(seat, move->kind);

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
    reply_changed(session, GAME_NO_CELL, (struct bytes){edits.cells, edits.count},
                  (struct changed_event){.elapsed_ms = some_int(0)});
    announce_room(session->seat->room, NULL);
    upkeep_schedule(session->seat->room);
}
