/* Brings rooms back from their logs, and accounts for the time that the server was not there. */
#include "server/match/apply.h"
#include "server/match/places.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/scoring.h"
#include "server/match/upkeep.h"

static void record_downtime(struct room *room, int64_t ms)
{
    if (room->round.clock_runs)
        apply_and_record(room, &(struct fact){.type = FACT_DOWNTIME, .downtime = {ms}});
}

void match_note_downtime(struct match *match, int64_t ms, int64_t now_ms)
{
    match_tick(match, now_ms);
    for (struct room *room = match->rooms_by_code; room; room = room->by_code.next)
        record_downtime(room, ms);
}

static struct room *reopen(struct match *match, int64_t game_id, const struct fact *first)
{
    if (first->type != FACT_OPEN || strlen(first->open.code) != ROOM_CODE_LENGTH)
        return NULL;
    /* A crash can come between a rematch's new log and the closing of the old one. */
    struct room *earlier = roster_room_by_code(match, first->open.code);
    if (earlier)
        roster_remove_room(earlier);
    struct room *room = roster_add_room(match, first->open.code);
    roster_set_game_id(room, game_id);
    return room;
}

/* The room as the log leaves it, or NULL if the log makes no sense. */
static struct room *replay(struct match *match, int64_t game_id, struct bytes log)
{
    struct decoder *decoder = decoder_new();
    struct fact fact;
    struct room *room = fact_decode(decoder, &log, &fact) ? reopen(match, game_id, &fact) : NULL;
    bool is_sound = room && apply_from_log(room, &fact);
    while (is_sound && log.count > 0)
        is_sound = fact_decode(decoder, &log, &fact) && apply_from_log(room, &fact);
    decoder_free(decoder);
    if (room && !is_sound)
        roster_remove_room(room);
    return is_sound ? room : NULL;
}

/* Asks again for whatever the last server was still waiting for. */
static void take_up_loose_ends(struct room *room)
{
    struct seat *seat, *next;
    DL_FOREACH_SAFE (room->seats, seat, next) {
        if (seat->run.outcome && !seat->run.is_stored)
            scoring_store_again(seat);
        else if (seat->is_aside && !seat->run.board)
            apply_and_record(room, &(struct fact){.type = FACT_LEAVE, .leave = {seat->number}});
    }
    places_store(room);
    if (!room->round.has_puzzle)
        round_order_puzzle(room);
}

bool match_restore(struct match *match, const struct match_log *log, int64_t now_ms)
{
    match->now_ms = now_ms;
    struct room *room = replay(match, log->game_id, log->facts);
    if (!room)
        return false;
    if (room->round.clock_runs)
        room->round.clock_ms = greatest(room->round.clock_ms, log->clock_ms);
    record_downtime(room, log->downtime_ms);
    take_up_loose_ends(room);
    upkeep_resume(room, log->downtime_ms, log->idle_ms);
    return true;
}
