#include "server/match/apply.h"

#include "server/match/roster.h"

static bool read_variant(struct variant *variant, const struct open_fact *open)
{
    struct variant_names names = {open->game, open->level, open->rules, (int)open->size,
                                  (int)open->clues};
    struct why why;
    return variant_choose(variant, &names, NULL, &why);
}

static void apply_open(struct room *room, const struct open_fact *open)
{
    read_variant(&room->variant, open);
    room->game = game_of(room->variant.game);
    room->round_number = (int)open->round;
    room->owner_id = open->owner;
    room->mode = (enum mode)open->mode;
    room->grace_ms = open->grace_ms;
    room->round = (struct round){.ends_at_ms = MATCH_NEVER};

    struct seat *seat, *next;
    DL_FOREACH_SAFE (room->seats, seat, next) {
        if (seat->has_left)
            roster_remove_seat(seat);
        else
            roster_clear_run(seat);
    }
}

static void recount(struct seat *seat)
{
    struct room *room = seat->room;
    struct run *run = &seat->run;
    struct tally tally = room->game->tally(&room->round.puzzle, &run->board->marks);
    run->board->tally = tally;
    int done = room->variant.rules == RULES_CLASSIC ? tally.right : tally.visible;
    if (run->outcome == OUTCOME_NONE && run->done != done) {
        run->done = done;
        room->round.has_new_progress = true;
    }
}

static void deal_if_due(struct seat *seat)
{
    if (seat->room->round.phase != PHASE_PLAYING || seat->watches || seat->run.board)
        return;
    seat->run.board = must_alloc(1, sizeof *seat->run.board);
    seat->room->round.has_new_progress = true;
    recount(seat);
}

static void apply_join(struct room *room, const struct join_fact *join)
{
    struct seat *seat = roster_seat(room, join->seat);
    if (!seat)
        seat = roster_add_seat(room, (int)join->seat, join->player, join->name);
    roster_make_latest(seat);
    seat->watches = join->watches;
    seat->is_aside = join->is_aside;
    seat->has_left = false;
    deal_if_due(seat);
}

static void apply_leave(struct seat *seat)
{
    if (seat->run.board)
        seat->has_left = true;
    else
        roster_remove_seat(seat);
}

static void apply_puzzle(struct room *room, const struct puzzle_fact *fact)
{
    struct puzzle *puzzle = &room->round.puzzle;
    puzzle->size = (uint8_t)room->variant.size;
    memcpy(puzzle->clues, fact->clues.items, fact->clues.count);
    memcpy(puzzle->targets, fact->targets.items, fact->targets.count);
    memcpy(puzzle->solution, fact->solution.items, fact->solution.count);
    room->round.has_puzzle = true;
}

static void apply_clock(struct room *room, const struct clock_fact *clock)
{
    room->round.clock_runs = clock->runs;
    room->round.phase = PHASE_PLAYING;
    FOR_EACH_SEAT (room, seat)
        deal_if_due(seat);
}

static void apply_move(struct seat *seat, const struct move_fact *move)
{
    struct run *run = &seat->run;
    struct board *board = run->board;
    if (move->kind == MOVE_UNDO || move->kind == MOVE_REDO)
        history_cross(&run->history, move->kind == MOVE_UNDO ? BACKWARDS : FORWARDS, &board->marks);
    else
        history_push(&run->history, &board->marks, move->cells.items, move->cells.count);
    for (size_t i = 0; i < move->cells.count; i++) {
        board->marks.values[move->cells.items[i]] = move->values.items[i];
        board->marks.notes[move->cells.items[i]] = move->notes.items ? move->notes.items[i] : 0;
    }
    run->moves++;
    run->seq = int_or(move->seq, run->seq);
    run->last_check = (enum verdict)int_or(move->verdict, run->last_check);
    board->penalty_ms += int_or(move->penalty_ms, 0);
    board->hints += move->kind == MOVE_HINT;
    board->mistakes += move->kind == MOVE_MISTAKE;
    seat->room->round.has_new_progress |= move->kind == MOVE_MISTAKE;
    recount(seat);
}

/* Play stops with the last finish, and the round is over with the last answer from the store. */
static void close_if_done(struct room *room)
{
    bool all_stored = true;
    FOR_EACH_SEAT (room, seat) {
        if (seat_is_racing(seat))
            return;
        all_stored &= !seat->run.board || seat->run.is_stored;
    }
    room->round.clock_runs = false;
    room->round.phase = all_stored ? PHASE_OVER : PHASE_SAVING;
}

static void apply_finish(struct seat *seat, const struct finish_fact *finish)
{
    struct round *round = &seat->room->round;
    struct run *run = &seat->run;
    run->outcome = (enum outcome)finish->outcome;
    run->elapsed_ms = round->clock_ms;
    run->score = (int)finish->score;
    run->unranked = (enum unranked)finish->unranked;
    round->ends_at_ms = int_or(finish->ends_at_ms, round->ends_at_ms);
    round->has_new_progress = true;
    close_if_done(seat->room);
}

static void apply_stored(struct seat *seat, const struct stored_fact *stored)
{
    seat->run.is_stored = true;
    seat->run.saved = stored->saved;
    if (stored->was_seen)
        seat->run.unranked = UNRANKED_SEEN;
    close_if_done(seat->room);
}

static void apply(struct room *room, const struct fact *fact)
{
    room->round.clock_ms = fact->at_ms;
    room->round.clock_read_at_ms = room->match->now_ms;
    switch (fact->type) {
    case FACT_OPEN:
        apply_open(room, &fact->open);
        break;
    case FACT_JOIN:
        apply_join(room, &fact->join);
        break;
    case FACT_LEAVE:
        apply_leave(roster_seat(room, fact->leave.seat));
        break;
    case FACT_PUZZLE:
        apply_puzzle(room, &fact->puzzle);
        break;
    case FACT_CLOCK:
        apply_clock(room, &fact->clock);
        break;
    case FACT_DOWNTIME:
        room->round.downtime_ms = least(room->round.downtime_ms + fact->downtime.ms, PROTO_MAX_INT);
        break;
    case FACT_UNRANK:
        room->round.unranked = (enum unranked)fact->unrank.reason;
        break;
    case FACT_MOVE:
        apply_move(roster_seat(room, fact->move.seat), &fact->move);
        break;
    case FACT_FINISH:
        apply_finish(roster_seat(room, fact->finish.seat), &fact->finish);
        break;
    case FACT_STORED:
        apply_stored(roster_seat(room, fact->stored.seat), &fact->stored);
        break;
    case FACT_TYPES:
        abort();
    }
}

void apply_and_record(struct room *room, struct fact *fact)
{
    const struct match_port *port = &room->match->port;
    fact->at_ms = fact->type == FACT_OPEN ? 0 : room_clock_ms(room);
    if (port->record)
        port->record(port->context, room->game_id, fact);
    apply(room, fact);
}

static bool has_board(const struct room *room, int64_t number)
{
    const struct seat *seat = roster_seat(room, number);
    return seat && seat->run.board;
}

static bool is_possible(const struct room *room, const struct fact *fact)
{
    const struct move_fact *move = &fact->move;
    struct variant variant;
    switch (fact->type) {
    case FACT_OPEN:
        return !room->game && read_variant(&variant, &fact->open);
    case FACT_JOIN:
        return roster_seat(room, fact->join.seat) || roster_size(room) < PROTO_MAX_SEATS;
    case FACT_LEAVE:
        return roster_seat(room, fact->leave.seat);
    case FACT_CLOCK:
        return room->round.has_puzzle;
    case FACT_MOVE:
        return has_board(room, move->seat) && move->values.count == move->cells.count &&
               (!move->notes.items || move->notes.count == move->cells.count);
    case FACT_FINISH:
        return has_board(room, fact->finish.seat);
    case FACT_STORED:
        return has_board(room, fact->stored.seat);
    default:
        return true;
    }
}

bool apply_stored_fact(struct room *room, const struct fact *fact)
{
    if (!is_possible(room, fact))
        return false;
    apply(room, fact);
    return true;
}
