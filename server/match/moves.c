/* The rules of each move: what it would write on the board, and what it costs. */
#include "server/match/handlers.h"
#include "server/match/play.h"
#include "server/match/round.h"
#include "server/match/session.h"

struct hint_job {
    struct job job;
    const struct game *game;
    struct puzzle puzzle;
    struct marks marks;
    int cell;
    struct hint hint;
};

bool moves_require_cell(struct session *session, int64_t cell)
{
    int cells = room_cells(session->seat->room);
    return cell < cells ||
           session_refuse(session, "invalid", "This board has cells 0 to %d.", cells - 1);
}

static bool require_open_cell(struct session *session, int64_t cell)
{
    const struct room *room = session->seat->room;
    return moves_require_cell(session, cell) &&
           (!room->game->is_given(&session->seat->run.board->puzzle, (int)cell) ||
            session_refuse(session, "invalid", "That cell is a given, and never changes."));
}

static bool require_value(struct session *session, int64_t value)
{
    const struct game_info *info = session->seat->room->variant.game;
    return value <= info->max_value || session_refuse(session, "invalid", "A %s value is 0 to %d.",
                                                      info->title, info->max_value);
}

static bool require_notes(struct session *session)
{
    const struct game_info *info = session->seat->room->variant.game;
    return info->has_notes ||
           session_refuse(session, "not_allowed", "%s has no notes.", info->title);
}

/* Writes a value that was not judged wrong. */
static void place(const struct seat *seat, struct move *move, uint8_t value)
{
    const struct room *room = seat->room;
    move->after.values[move->cell] = value;
    if (room->variant.game->has_notes)
        room->game->tidy_notes(&seat->run.board->puzzle, &move->after, move->cell);
}

/* Erasing takes the value, and from an empty cell the notes. */
static void erase(struct move *move)
{
    if (!move->after.values[move->cell])
        move->after.notes[move->cell] = 0;
    move->after.values[move->cell] = 0;
}

static void enter(const struct seat *seat, struct move *move, uint8_t value)
{
    const struct room *room = seat->room;
    if (move->after.values[move->cell] == value)
        return;
    if (room->variant.rules != RULES_CLASSIC ||
        value == seat->run.board->puzzle.solution[move->cell]) {
        place(seat, move, value);
        return;
    }
    move->after.values[move->cell] = value;
    if (seat_is_racing(seat)) {
        move->kind = MOVE_MISTAKE;
        move->penalty_ms = variant_penalty_ms(&room->variant);
    }
}

void moves_put(struct session *session, const struct request *request)
{
    const struct put_request *put = &request->put;
    if (!play_may_move(session) || !require_open_cell(session, put->cell) ||
        !require_value(session, put->value))
        return;
    struct move move = play_begin(session, MOVE_EDIT, (int)put->cell);
    if (put->value)
        enter(session->seat, &move, (uint8_t)put->value);
    else
        erase(&move);
    play_commit(session, &move);
}

void moves_note(struct session *session, const struct request *request)
{
    const struct note_request *note = &request->note;
    if (!play_may_move(session) || !require_notes(session) ||
        !require_open_cell(session, note->cell))
        return;
    struct move move = play_begin(session, MOVE_EDIT, (int)note->cell);
    move.after.notes[move.cell] = (uint16_t)note->notes;
    play_commit(session, &move);
}

void moves_fill_notes(struct session *session, const struct request *request)
{
    (void)request;
    if (!play_may_move(session) || !require_notes(session))
        return;
    const struct room *room = session->seat->room;
    struct move move = play_begin(session, MOVE_EDIT, GAME_NO_CELL);
    room->game->fill_notes(&session->seat->run.board->puzzle, &move.after);
    play_commit(session, &move);
}

/* A team-mate may since have written the very same digit, which is then theirs. */
static void spare_team_mates(const struct seat *seat, struct marks *after)
{
    const struct board *board = seat->run.board;
    for (int cell = 0; board->authors && cell < GAME_MAX_CELLS; cell++) {
        uint8_t value = board->marks.values[cell];
        if (value && board->authors->of[cell][value] != seat->number)
            after->values[cell] = value;
    }
}

static void step_through_history(struct session *session, enum move_kind kind,
                                 enum direction direction)
{
    if (!play_may_move(session))
        return;
    struct move move = play_begin(session, kind, GAME_NO_CELL);
    move.cell = history_preview(&session->seat->run.history, direction, &move.after);
    if (direction == BACKWARDS)
        spare_team_mates(session->seat, &move.after);
    play_commit(session, &move);
}

void moves_undo(struct session *session, const struct request *request)
{
    (void)request;
    step_through_history(session, MOVE_UNDO, BACKWARDS);
}

void moves_redo(struct session *session, const struct request *request)
{
    (void)request;
    step_through_history(session, MOVE_REDO, FORWARDS);
}

/* Alone, the same puzzle starts again in a new log, with nothing to undo. */
static void start_afresh(struct session *session)
{
    struct seat *seat = session->seat;
    struct room *room = seat->room;
    session->is_parked = room->round.phase == PHASE_SAVING;
    if (session->is_parked)
        return;
    struct marks before = seat->run.board->marks;
    struct puzzle puzzle = room->round.puzzle;
    bool was_imported = room->round.unranked == UNRANKED_IMPORTED;
    session->request.seq = some_int(int_or(session->request.seq, seat->run.seq));
    round_open(room, room->round_number, &puzzle);
    round_unrank(room, was_imported ? UNRANKED_IMPORTED : UNRANKED_SEEN);
    round_run_clock(room);
    play_commit_restart(session, &before);
}

void moves_reset(struct session *session, const struct request *request)
{
    (void)request;
    if (room_is_alone(session->seat->room)) {
        if (play_is_new_move(session))
            start_afresh(session);
    } else if (play_may_move(session)) {
        play_commit(session, &(struct move){.kind = MOVE_EDIT, .cell = GAME_NO_CELL});
    }
}

static void run_hint(struct match_job *job)
{
    struct hint_job *search = (struct hint_job *)job;
    search->game->hint(&search->puzzle, &search->marks, search->cell, &search->hint);
}

static bool require_hint_left(struct session *session)
{
    if (session->seat->room->options.no_hints)
        return session_refuse(session, "not_allowed", "The host has turned hints off.");
    return seat_hints_left(session->seat) > 0 ||
           session_refuse(session, "not_allowed", "You have used all %d hints.", GAME_HINTS);
}

/* The room went on while the hint was sought, perhaps as far as another round. */
static void finish_hint(struct session *session, struct job *job)
{
    const struct hint_job *search = (struct hint_job *)job;
    const struct seat *seat = session->seat;
    int cell = search->hint.cell;
    if (!play_may_move(session) || !require_hint_left(session))
        return;
    if (seat->run.board->marks.values[cell] != search->marks.values[cell]) {
        moves_hint(session, &session->request); /* A team-mate got there first. */
        return;
    }
    struct move move = play_begin(session, MOVE_HINT, cell);
    move.penalty_ms = GAME_HINT_PENALTIES * variant_penalty_ms(&seat->room->variant);
    move.hint = &search->hint;
    place(seat, &move, search->hint.value);
    play_commit(session, &move);
}

void moves_hint(struct session *session, const struct request *request)
{
    int64_t cell = int_or(request->hint.cell, GAME_NO_CELL);
    if (!play_may_move(session) || !moves_require_cell(session, cell) ||
        !require_hint_left(session))
        return;
    const struct room *room = session->seat->room;
    const struct board *board = session->seat->run.board;
    struct hint_job *search = must_alloc(1, sizeof *search);
    search->job = (struct job){.public.run = run_hint, .finish = finish_hint};
    search->game = room->game;
    search->puzzle = board->puzzle;
    search->marks = board->marks;
    search->cell = (int)cell;
    session->request.round = some_int(room->round_number);
    session_start_job(session, &search->job);
}

void moves_check(struct session *session, const struct request *request)
{
    (void)request;
    if (!play_is_new_move(session))
        return;
    const struct variant *variant = &session->seat->room->variant;
    const struct tally *tally = &session->seat->run.board->tally;
    bool tells_something = variant->rules == RULES_PAPER && !variant->game->has_free_check &&
                           tally->verdict != VERDICT_UNSTARTED && !tally->full;
    struct move move = play_begin(session, MOVE_CHECK, GAME_NO_CELL);
    move.penalty_ms = tells_something ? variant_penalty_ms(variant) : 0;
    play_commit(session, &move);
}
