#include "server/match/replay.h"

#include "common/text.h"
#include "server/match/apply.h"
#include "server/match/handlers.h"
#include "server/match/places.h"
#include "server/match/puzzles.h"
#include "server/match/roster.h"
#include "server/match/session.h"
#include "server/match/words.h"

/* One changed value, or a check. Notes are not shown. */
struct moment {
    int seat;
    int done;
    struct script_step step;
};

/* A round played again, in a match of its own that is connected to nothing. */
struct reenactment {
    struct match *match;
    struct room *room;
    struct buffer moments;
    size_t count;
};

struct replay_job {
    struct job job;
    size_t from;
    bool is_found;
    struct why why;
    struct reenactment past;
    struct replay_racer racers[PROTO_MAX_SEATS];
    struct replay_move moves[PROTO_MAX_REPLAY_MOVES];
};

static const struct moment *moment_at(const struct reenactment *past, size_t index)
{
    return (const struct moment *)past->moments.bytes + index;
}

static void add_moment(struct reenactment *past, const struct seat *seat, struct script_step step)
{
    struct moment moment = {seat->number, seat->run.done, step};
    buffer_append(&past->moments, &moment, sizeof moment);
    past->count++;
}

/* The first moment of a move carries its kind and its penalty. */
static void add_moments(struct reenactment *past, const struct seat *seat, const struct fact *fact,
                        const struct marks *before)
{
    const struct move_fact *move = &fact->move;
    bool is_history = move->kind == MOVE_UNDO || move->kind == MOVE_REDO;
    struct script_step step = {fact->at_ms, is_history ? MOVE_EDIT : move->kind,
                               .penalty_ms = move->penalty_ms};
    for (size_t i = 0; i < move->cells.count; i++) {
        if (move->values.items[i] == before->values[move->cells.items[i]])
            continue;
        step.cell = some_int(move->cells.items[i]);
        step.value = move->values.items[i];
        add_moment(past, seat, step);
        step = (struct script_step){fact->at_ms, MOVE_EDIT};
    }
    if (step.kind != MOVE_EDIT)
        add_moment(past, seat, step);
}

static bool reenact_fact(struct reenactment *past, const struct fact *fact)
{
    const struct seat *seat =
        fact->type == FACT_MOVE ? roster_seat(past->room, fact->move.seat) : NULL;
    if (!seat || !seat_is_racing(seat))
        return apply_from_log(past->room, fact);
    struct marks before = seat->run.board->marks;
    if (!apply_from_log(past->room, fact))
        return false;
    add_moments(past, seat, fact, &before);
    return true;
}

static bool reenact(struct reenactment *past, const struct match_query *log, struct why *why)
{
    past->match = match_new(&(struct match_config){0}, &(struct match_port){0});
    past->room = roster_add_room(past->match, NULL);
    roster_set_game_id(past->room, log->game_id);
    if (log->is_closed)
        return FAIL(why, "Today's puzzle stays closed until you solve it, or the day is over.");
    struct decoder *decoder = decoder_new();
    struct bytes rest = {log->facts.bytes, log->facts.length};
    struct fact fact;
    while (fact_decode(decoder, &rest, &fact) && reenact_fact(past, &fact))
        continue;
    decoder_free(decoder);
    /* Only its result tells the store that a log must stay closed. */
    bool may_be_closed = past->room->mode == MODE_DAILY && !log->has_result;
    return (past->room->round.phase > PHASE_PLAYING && !may_be_closed) ||
           FAIL(why, "There is no finished game with that number. A game replays once it is over.");
}

static void forget(struct reenactment *past)
{
    if (past->match)
        match_free(past->match);
    buffer_free(&past->moments);
}

const char *replay_error_code(const struct match_query *log)
{
    return log->is_closed ? "not_allowed" : "not_found";
}

static bool write_ghost(struct ghost *ghost, const struct reenactment *past, int number,
                        struct why *why)
{
    const struct seat *seat = roster_seat(past->room, number);
    if (!seat || seat->run.outcome != OUTCOME_SOLVED || past->room->mode == MODE_COOP)
        return FAIL(why, "Only a run in which one player solved the puzzle has a ghost.");
    text_format(ghost->name.text, sizeof ghost->name.text, "%s", seat->name);
    ghost->variant = past->room->variant;
    ghost->puzzle = seat->run.board->puzzle;
    for (size_t i = 0; i < past->count; i++) {
        if (moment_at(past, i)->seat != number)
            continue;
        if (ghost->step_count == SCRIPT_MAX_STEPS)
            return FAIL(why, "That run has too many moves to be raced.");
        struct script_step *step = &ghost->steps[ghost->step_count++];
        *step = moment_at(past, i)->step;
        step->at_ms = greatest(0, step->at_ms - seat->run.starts_at_ms);
    }
    return true;
}

bool replay_find_ghost(struct ghost *ghost, const struct match_query *log, int seat,
                       struct why *why)
{
    struct reenactment past = {0};
    bool is_found = reenact(&past, log, why) && write_ghost(ghost, &past, seat, why);
    forget(&past);
    return is_found;
}

static size_t list_racers(const struct room *room, struct replay_racer *racers)
{
    struct result_row rows[PROTO_MAX_SEATS];
    size_t count = places_rows(room, rows);
    for (size_t i = 0; i < count; i++) {
        const struct run *run = &roster_seat(room, rows[i].seat)->run;
        racers[i] = (struct replay_racer){
            .seat = rows[i].seat,
            .name = rows[i].name,
            .bot = rows[i].bot,
            .place = rows[i].place,
            .outcome = rows[i].outcome,
            .ms = rows[i].ms,
            .finished_at_ms = run->elapsed_ms,
            .total = run->board->tally.total,
            .solution = {run->board->puzzle.solution, (size_t)room_cells(room)},
        };
        puzzles_describe(room->game, &run->board->puzzle,
                         puzzles_list_schema(EVENT_REPLAY, "racers"), &racers[i]);
    }
    return count;
}

static size_t list_moves(const struct reenactment *past, size_t from, struct replay_move *moves)
{
    size_t count = 0;
    for (; from + count < past->count && count < PROTO_MAX_REPLAY_MOVES; count++) {
        const struct moment *moment = moment_at(past, from + count);
        const struct script_step *step = &moment->step;
        moves[count] = (struct replay_move){step->at_ms,     moment->seat,
                                            step->cell,      step->value,
                                            moment->done,    words_feed((enum move_kind)step->kind),
                                            step->penalty_ms};
    }
    return count;
}

static void run_replay(struct match_job *job)
{
    struct replay_job *replay = (struct replay_job *)job;
    replay->is_found = reenact(&replay->past, replay->job.query, &replay->why);
}

static void finish_replay(struct session *session, struct job *job)
{
    struct replay_job *replay = (struct replay_job *)job;
    if (!replay->is_found) {
        session_refuse(session, replay_error_code(job->query), "%s", replay->why.text);
        return;
    }
    const struct room *room = replay->past.room;
    size_t count = list_moves(&replay->past, replay->from, replay->moves);
    struct replay_event event = {
        .game_id = room->game_id,
        .mode = words_mode(room->mode),
        WORDS_OF_VARIANT(room->variant),
        .duration_ms = room->round.clock_ms,
        .racers = {replay->racers, list_racers(room, replay->racers)},
        .moves = {replay->moves, count},
        .next = {replay->from + count < replay->past.count, (int64_t)(replay->from + count)},
    };
    session_reply(session, &(struct event){.type = EVENT_REPLAY, .replay = event});
}

static void release_replay(struct job *job)
{
    forget(&((struct replay_job *)job)->past);
}

void replay_send(struct session *session, const struct request *request)
{
    struct replay_job *replay = must_alloc(1, sizeof *replay);
    replay->job =
        (struct job){.public.run = run_replay, .finish = finish_replay, .release = release_replay};
    replay->from = (size_t)int_or(request->replay.from, 0);
    session_look_up(session, &(struct match_query){QUERY_LOG, .game_id = request->replay.game_id},
                    &replay->job);
}
