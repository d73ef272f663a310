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

static bool require_cell(struct session *session, int64_t cell)
{
    int cells = room_cells(session->seat->room);
    return cell < cells ||
           session_refuse(session, "invalid", "This board has cells 0 to %d.", cells - 1);
}

static bool require_open_cell(struct session *session, int64_t cell)
{
    const struct room *room = session->seat->room;
    return require_cell(session, cell) &&
           (!room->game->is_given(&room->round.puzzle, (int)cell) ||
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
static void place(const struct room *room, struct move *move, uint8_t value)
{
    move->after.values[move->cell] = value;
    if (room->variant.game->has_notes)
        room->game->tidy_notes(&room->round.puzzle, &move->after, move->cell);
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
    if (room->variant.rules != RULES_CLASSIC || value == room->round.puzzle.solution[move->cell]) {
        place(room, move, value);
        return;
    }
    move->after.values[move->cell] = value;
    if (seat_is_racing(seat)) {
        move->kind = MOVE_MISTAKE;
        move->penalties = 1;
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
    room->game->fill_notes(&room->round.puzzle, &move.after);
    play_commit(session, &move);
}

static void step_through_history(struct session *session, enum move_kind kind,
                                 enum direction direction)
{
    if (!play_may_move(session))
        return;
    struct move move = play_begin(session, kind, GAME_NO_CELL);
    move.cell = history_preview(&session->seat->run.history, direction, &move.after);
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
    if (session->seat->room->mode == MODE_SOLO) {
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

static void finish_hint(struct session *session, struct job *job)
{
    const struct hint_job *search = (struct hint_job *)job;
    const struct room *room = session->seat->room;
    /* The room went on while the hint was sought, perhaps as far as another round. */
    if (!play_may_move(session))
        return;
    struct move move = play_begin(session, MOVE_HINT, search->hint.cell);
    move.penalties = GAME_HINT_PENALTIES;
    move.hint = &search->hint;
    place(room, &move, search->hint.value);
    play_commit(session, &move);
}

void moves_hint(struct session *session, const struct request *request)
{
    int64_t cell = int_or(request->hint.cell, GAME_NO_CELL);
    if (!play_may_move(session) || !require_cell(session, cell))
        return;
    const struct room *room = session->seat->room;
    const struct board *board = session->seat->run.board;
    if (board->hints >= GAME_HINTS) {
        session_refuse(session, "not_allowed", "You have used all %d hints.", GAME_HINTS);
        return;
    }
    struct hint_job *search = must_alloc(1, sizeof *search);
    search->job = (struct job){.public.run = run_hint, .finish = finish_hint};
    search->game = room->game;
    search->puzzle = room->round.puzzle;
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
    move.penalties = tells_something;
    play_commit(session, &move);
}
