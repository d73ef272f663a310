#include "server/match/scoring.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/words.h"

enum { TOLERATED_DOWNTIME_MS = 10000 };

enum unranked scoring_unranked(const struct seat *seat)
{
    if (seat->room->round.unranked)
        return seat->room->round.unranked;
    if (seat->room->round.downtime_ms > TOLERATED_DOWNTIME_MS)
        return UNRANKED_DOWNTIME;
    return seat->run.board->hints > 0 ? UNRANKED_HINT : RANKED;
}

static enum unranked judge_solve(const struct seat *seat)
{
    const struct room *room = seat->room;
    enum unranked reason = scoring_unranked(seat);
    int64_t floor_ms =
        room->match->config.human_floor_ms * room->game->moves_needed(&room->round.puzzle);
    return reason == RANKED && room_clock_ms(room) < floor_ms ? UNRANKED_TOO_QUICK : reason;
}

/* After the first solve the others have the room's grace, or the winner's time again. */
static int64_t closing_time_ms(const struct seat *winner)
{
    int64_t clock_ms = room_clock_ms(winner->room);
    return clock_ms + greatest(winner->room->grace_ms, clock_ms + winner->run.board->penalty_ms);
}

static void store(const struct seat *seat, bool may_be_stored)
{
    const struct room *room = seat->room;
    const struct run *run = &seat->run;
    struct match_result result = {
        .game_id = room->game_id,
        .seat = seat->number,
        .player_id = seat->player->id,
        .variant = room->variant,
        .mode = words_mode(room->mode),
        .outcome = words_outcome(run->outcome),
        .fingerprint = puzzle_fingerprint(&room->round.puzzle),
        .elapsed_ms = run->elapsed_ms,
        .penalty_ms = run->board->penalty_ms,
        .mistakes = run->board->mistakes,
        .hints = run->board->hints,
        .unranked = words_unranked(run->unranked),
        .may_be_stored = may_be_stored,
    };
    room->match->port.store_result(room->match->port.context, &result);
}

void scoring_finish(struct seat *seat, enum outcome outcome)
{
    const struct tally *tally = &seat->run.board->tally;
    struct finish_fact finish = {
        .seat = seat->number,
        .outcome = outcome,
        .score = tally->right - tally->wrong,
    };
    if (outcome == OUTCOME_SOLVED) {
        finish.unranked = judge_solve(seat);
        if (seat->room->round.ends_at_ms == MATCH_NEVER)
            finish.ends_at_ms = some_int(closing_time_ms(seat));
    }
    bool was_covered = room_is_paused(seat->room);
    apply_and_record(seat->room, &(struct fact){.type = FACT_FINISH, .finish = finish});
    if (was_covered && seat->session)
        announce_board(seat, false);
    store(seat, false);
}

void scoring_store_again(const struct seat *seat)
{
    store(seat, true);
}

static bool beats(const struct run *run, const struct run *other)
{
    bool solved = run->outcome == OUTCOME_SOLVED;
    if (solved != (other->outcome == OUTCOME_SOLVED))
        return solved;
    return solved ? run_ms(run) < run_ms(other) : run->score > other->score;
}

static struct result_row row_of(const struct seat *seat)
{
    const struct run *run = &seat->run;
    int place = 1;
    FOR_EACH_SEAT (seat->room, other)
        place += other->run.outcome && beats(&other->run, run);
    return (struct result_row){
        .place = place,
        .seat = seat->number,
        .name = seat->name,
        .outcome = words_outcome(run->outcome),
        .ms = run_ms(run),
        .mistakes = run->board->mistakes,
        .hints = run->board->hints,
        .saved = run->saved,
        .unranked = words_unranked(run->unranked),
    };
}

size_t scoring_rows(const struct room *room, struct result_row *rows)
{
    size_t count = 0;
    FOR_EACH_SEAT (room, seat) {
        if (!seat->run.outcome)
            continue;
        struct result_row row = row_of(seat);
        size_t at = count++;
        for (; at > 0 && rows[at - 1].place > row.place; at--)
            rows[at] = rows[at - 1];
        rows[at] = row;
    }
    return count;
}
