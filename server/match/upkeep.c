#include "server/match/upkeep.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/bots.h"
#include "server/match/roster.h"
#include "server/match/round.h"

enum {
    MINUTE_MS = 60 * 1000,
    PROGRESS_EVERY_MS = 200,
    ABSENCE_MS = MINUTE_MS, /* Then a host is stood in for, and a solo game pauses. */
    LOBBY_ABSENCE_MS = 10 * MINUTE_MS,
    ABANDONED_ROOM_MS = 120 * MINUTE_MS,
    ABANDONED_SOLO_DAYS = 30,
};

static bool is_absent_for(const struct seat *seat, int64_t ms)
{
    return !seat->session && !seat->bot && seat->room->match->now_ms - seat->away_since_ms >= ms;
}

/* How good a claim a seat has to hosting. Among equals, the one there longest wins. */
static int claim_to_host(const struct seat *seat)
{
    if (seat->has_left || seat->bot)
        return 0;
    if (is_absent_for(seat, ABSENCE_MS))
        return 1;
    if (seat->player->id == seat->room->owner_id)
        return seat->is_aside ? 5 : 6;
    if (seat->number == seat->room->host)
        return 4;
    return seat->session ? 3 : 2;
}

bool upkeep_choose_host(struct room *room)
{
    const struct seat *best = room->seats;
    FOR_EACH_SEAT (room, seat)
        if (claim_to_host(seat) > claim_to_host(best))
            best = seat;
    if (!best || best->number == room->host)
        return false;
    room->host = best->number;
    return true;
}

static int64_t expiry_ms(const struct room *room)
{
    int64_t last_seen_ms = INT64_MIN;
    FOR_EACH_SEAT (room, seat) {
        if (seat->session)
            return MATCH_NEVER;
        if (!seat->bot)
            last_seen_ms = greatest(last_seen_ms, seat->away_since_ms);
    }
    bool is_kept = room_is_alone(room) && room->round.phase == PHASE_PLAYING;
    return last_seen_ms +
           (is_kept ? (int64_t)ABANDONED_SOLO_DAYS * PROTO_DAY_MS : ABANDONED_ROOM_MS);
}

static int64_t absence_due_ms(const struct seat *seat)
{
    const struct room *room = seat->room;
    if (seat->session || seat->has_left || seat->bot)
        return MATCH_NEVER;
    if (!is_absent_for(seat, ABSENCE_MS) || (room_is_alone(room) && room->round.clock_runs))
        return seat->away_since_ms + ABSENCE_MS;
    return room->round.phase == PHASE_LOBBY ? seat->away_since_ms + LOBBY_ABSENCE_MS : MATCH_NEVER;
}

/* When the round's clock will read `clock_ms`. */
static int64_t when_clock_reads(const struct round *round, int64_t clock_ms)
{
    if (!round->clock_runs || clock_ms == MATCH_NEVER)
        return MATCH_NEVER;
    return round->clock_read_at_ms + clock_ms - round->clock_ms;
}

static int64_t phase_due_ms(const struct room *room)
{
    const struct round *round = &room->round;
    return round->phase == PHASE_COUNTDOWN ? round->countdown_ends_ms
                                           : when_clock_reads(round, round->ends_at_ms);
}

void upkeep_schedule(struct room *room)
{
    bots_prepare(room);
    int64_t due_ms = least(phase_due_ms(room), expiry_ms(room));
    int64_t clock_due_ms = bots_due_ms(room);
    if (room->round.has_new_progress)
        due_ms = least(due_ms, room->next_progress_ms);
    FOR_EACH_SEAT (room, seat) {
        due_ms = least(due_ms, absence_due_ms(seat));
        if (seat->run.is_held_back)
            clock_due_ms = least(clock_due_ms, seat->run.starts_at_ms);
    }
    agenda_set(&room->match->agenda, &room->appointment,
               least(due_ms, when_clock_reads(&room->round, clock_due_ms)));
}

void upkeep_schedule_progress(struct room *room)
{
    if (room->round.has_new_progress && room->next_progress_ms < room->appointment.due_ms)
        agenda_set(&room->match->agenda, &room->appointment, room->next_progress_ms);
}

void upkeep_resume(struct room *room, int64_t downtime_ms, int64_t idle_ms)
{
    /* Nobody is absent for having waited out a restart, but a room from last week is abandoned. */
    int64_t absent_ms = downtime_ms >= ABANDONED_ROOM_MS ? downtime_ms : 0;
    if (room_is_paused(room))
        absent_ms = idle_ms;
    FOR_EACH_SEAT (room, seat)
        seat->away_since_ms = room->match->now_ms - absent_ms;
    upkeep_choose_host(room);
    upkeep_schedule(room);
}

/* Returns whether anyone was dropped. */
static bool drop_absent_from_lobby(struct room *room)
{
    bool dropped = false;
    struct seat *seat, *next;
    DL_FOREACH_SAFE (room->seats, seat, next) {
        if (room->round.phase == PHASE_LOBBY && is_absent_for(seat, LOBBY_ABSENCE_MS)) {
            apply_and_record(room, &(struct fact){.type = FACT_LEAVE, .leave = {seat->number}});
            dropped = true;
        }
    }
    return dropped;
}

static void release_held_boards(struct room *room)
{
    FOR_EACH_SEAT (room, seat) {
        if (!seat->run.is_held_back || room_clock_ms(room) < seat->run.starts_at_ms)
            continue;
        seat->run.is_held_back = false;
        if (seat->session)
            announce_board_or_wait(seat);
    }
}

static void send_progress_if_due(struct room *room)
{
    int64_t now_ms = room->match->now_ms;
    if (!room->round.has_new_progress || now_ms < room->next_progress_ms)
        return;
    room->round.has_new_progress = false;
    room->next_progress_ms = now_ms + PROGRESS_EVERY_MS;
    announce_progress(room);
}

void upkeep_run(struct room *room)
{
    int64_t now_ms = room->match->now_ms;
    bool members_changed = drop_absent_from_lobby(room);
    if (now_ms >= expiry_ms(room)) {
        round_abandon(room);
        return;
    }
    if (upkeep_choose_host(room) || members_changed)
        announce_room(room, NULL);
    if (room_is_alone(room) && is_absent_for(room->seats, ABSENCE_MS))
        round_pause(room);
    release_held_boards(room);
    bots_play(room);
    if (now_ms >= phase_due_ms(room)) {
        if (room->round.phase == PHASE_COUNTDOWN)
            round_reveal(room);
        else
            round_end(room);
    }
    send_progress_if_due(room);
    upkeep_schedule(room);
}
