#include "server/match/runs.h"

static void note_progress(struct seat *seat)
{
    struct run *run = &seat->run;
    const struct tally *tally = &run->board->tally;
    int done = seat->room->variant.rules == RULES_CLASSIC ? tally->right : tally->visible;
    if (run->outcome == OUTCOME_NONE && run->done != done) {
        run->done = done;
        seat->room->round.has_new_progress = true;
    }
}

static void recount(struct seat *seat)
{
    struct room *room = seat->room;
    struct board *board = seat->run.board;
    board->tally = room->game->tally(&board->puzzle, &board->marks);
    note_progress(seat);
    if (board != room->round.shared_board)
        return;
    FOR_EACH_SEAT (room, mate)
        if (mate->run.board)
            note_progress(mate);
}

static struct board *board_to_deal(struct room *room)
{
    if (room->round.shared_board)
        return room->round.shared_board;
    struct board *board = must_alloc(1, sizeof *board);
    board->puzzle = room->round.puzzle;
    if (room->mode == MODE_COOP) {
        board->authors = must_alloc(1, sizeof *board->authors);
        room->round.shared_board = board;
    }
    return board;
}

/* The clock starts with whoever has the longest head start. */
static int64_t start_time_ms(const struct seat *seat)
{
    int64_t longest_ms = 0;
    FOR_EACH_SEAT (seat->room, other)
        if (!other->watches)
            longest_ms = greatest(longest_ms, other->head_start_ms);
    return seat->room->mode == MODE_RACE ? longest_ms - seat->head_start_ms : 0;
}

void runs_deal_if_due(struct seat *seat)
{
    struct round *round = &seat->room->round;
    if (round->phase != PHASE_PLAYING || seat->watches || seat->run.board)
        return;
    seat->run.board = board_to_deal(seat->room);
    seat->run.starts_at_ms = start_time_ms(seat);
    seat->run.is_held_back = seat->run.starts_at_ms > round->clock_ms;
    round->has_new_progress = true;
    recount(seat);
}

static void write_cells(struct seat *seat, const struct move_fact *move)
{
    struct run *run = &seat->run;
    struct board *board = run->board;
    struct marks before = board->marks;
    bool is_new = move->kind != MOVE_UNDO && move->kind != MOVE_REDO;
    for (size_t i = 0; i < move->cells.count; i++) {
        uint8_t cell = move->cells.items[i], value = move->values.items[i];
        if (board->authors && is_new && value != before.values[cell])
            board->authors->of[cell][value] = seat->number;
        board->marks.values[cell] = value;
        board->marks.notes[cell] = move->notes.items ? move->notes.items[i] : 0;
    }
    if (is_new)
        history_push(&run->history, &before, &board->marks, move->cells.items, move->cells.count);
    else
        history_cross(&run->history, move->kind == MOVE_UNDO ? BACKWARDS : FORWARDS);
}

void runs_apply_move(struct seat *seat, const struct move_fact *move)
{
    struct run *run = &seat->run;
    struct board *board = run->board;
    write_cells(seat, move);
    run->moves++;
    run->seq = int_or(move->seq, run->seq);
    run->last_check = (enum verdict)int_or(move->verdict, run->last_check);
    board->penalty_ms += int_or(move->penalty_ms, 0);
    board->hints += move->kind == MOVE_HINT;
    board->mistakes += move->kind == MOVE_MISTAKE;
    seat->room->round.has_new_progress |=
        move->kind == MOVE_MISTAKE || seat->room->options.open_boards;
    recount(seat);
}
