#include "server/match/scoring.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/places.h"
#include "server/match/views.h"
#include "server/match/words.h"

enum { TOLERATED_DOWNTIME_MS = 10000 };

enum unranked scoring_unranked(const struct seat *seat)
{
    if (seat->bot || seat->room->mode == MODE_COOP)
        return seat->bot ? UNRANKED_BOT : UNRANKED_COOP;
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
    return reason == RANKED && room_clock_ms(room) - seat->run.starts_at_ms < floor_ms
               ? UNRANKED_TOO_QUICK
               : reason;
}

int64_t scoring_solving_ms(const struct run *run)
{
    return greatest(0, run->elapsed_ms - run->starts_at_ms);
}

/* After the first person solves it, the others have the room's grace, or the winner's time again.
 * Once every person has, bots are waited for only while they could still beat one. */
static int64_t closing_time_ms(const struct seat *solver)
{
    const struct room *room = solver->room;
    int64_t clock_ms = room_clock_ms(room), own_ms = clock_ms + solver->run.board->penalty_ms;
    int64_t all_started_ms = clock_ms, slowest_ms = own_ms;
    FOR_EACH_SEAT (room, seat) {
        all_started_ms = greatest(all_started_ms, seat->run.starts_at_ms);
        if (seat != solver && seat->run.board && !seat->bot)
            slowest_ms = greatest(
                slowest_ms, seat->run.outcome == OUTCOME_SOLVED ? run_ms(&seat->run) : MATCH_NEVER);
    }
    int64_t ends_at_ms = room->round.ends_at_ms;
    if (ends_at_ms == MATCH_NEVER)
        ends_at_ms = all_started_ms + greatest(room->grace_ms, own_ms);
    return least(ends_at_ms, greatest(clock_ms, slowest_ms));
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
        .day = room->day,
        .elapsed_ms = scoring_solving_ms(run),
        .penalty_ms = run->penalty_ms,
        .mistakes = run->board->mistakes,
        .hints = run->board->hints,
        .unranked = words_unranked(run->unranked),
        .is_fresh = room->round.unranked == RANKED || room->round.unranked == UNRANKED_PAUSE,
        .may_be_stored = may_be_stored,
    };
    room->match->port.store_result(room->match->port.context, &result);
}

void scoring_conclude(struct seat *seat, struct stored_fact stored, bool is_best)
{
    struct room *room = seat->room;
    apply_and_record(room, &(struct fact){.type = FACT_STORED, .stored = stored});
    announce_finished(seat, is_best);
    if (room->round.phase != PHASE_OVER)
        return;
    places_award_wins(room);
    announce_room(room, NULL);
    announce_results(room);
}

void scoring_finish(struct seat *seat, enum outcome outcome)
{
    const struct tally *tally = &seat->run.board->tally;
    struct finish_fact finish = {
        .seat = seat->number,
        .outcome = outcome,
        .score = tally->right - tally->wrong,
    };
    if (outcome == OUTCOME_SOLVED || seat->bot)
        finish.unranked = judge_solve(seat);
    if (outcome == OUTCOME_SOLVED && !seat->bot && seat->room->mode == MODE_RACE)
        finish.ends_at_ms = some_int(closing_time_ms(seat));
    bool was_covered = room_is_paused(seat->room);
    apply_and_record(seat->room, &(struct fact){.type = FACT_FINISH, .finish = finish});
    if (was_covered && seat->session)
        views_send_board(seat, false);
    if (!seat->bot)
        store(seat, false);
    places_store(seat->room);
    if (seat->bot)
        scoring_conclude(seat, (struct stored_fact){seat->number}, false);
}

void scoring_store_again(const struct seat *seat)
{
    store(seat, true);
}
