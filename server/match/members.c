#include "server/match/members.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/upkeep.h"

struct join_fact members_join_fact(const struct seat *seat)
{
    return (struct join_fact){seat->number,  seat->player->id, seat->name,
                              seat->watches, seat->is_aside,   int_unless_zero(seat->bot)};
}

struct standing_fact members_standing_fact(const struct seat *seat)
{
    return (struct standing_fact){seat->number, seat->wins, seat->head_start_ms, seat->is_ready};
}

void members_set_standing(struct room *room, struct standing_fact standing)
{
    apply_and_record(room, &(struct fact){.type = FACT_STANDING, .standing = standing});
}

void members_announce(struct room *room, struct session *asker)
{
    upkeep_choose_host(room);
    announce_room(room, asker);
    upkeep_schedule(room);
}

void members_unseat(struct seat *seat)
{
    struct room *room = seat->room;
    bool is_kept = room_is_alone(room) && seat_is_racing(seat);
    if (seat->session)
        session_quit_seat(seat->session);
    if (is_kept)
        round_pause(room);
    else if (seat_is_racing(seat))
        scoring_finish(seat, OUTCOME_RESIGNED);
    apply_and_record(room, &(struct fact){.type = FACT_LEAVE, .leave = {seat->number}});
    if (is_kept || roster_has_people(room))
        members_announce(room, NULL);
    else
        round_abandon(room);
}

void members_seat(struct session *session, struct room *room, int number, bool watches)
{
    struct join_fact join = {number, session->player_id, session->name, watches,
                             !session->takes_seat};
    apply_and_record(room, &(struct fact){.type = FACT_JOIN, .join = join});
    round_disguise_boards(room);
    struct seat *seat = roster_seat(room, number);
    session_take_seat(session, seat);
    members_announce(room, session);
    announce_catch_up(seat);
}

/* Going elsewhere must never resign a race by accident. */
bool members_may_move_to(struct session *session, const struct room *room, bool races)
{
    const struct seat *seat = session->seat;
    if (races && !session->takes_seat)
        return session_refuse(session, "not_allowed",
                              "A connection that takes no seat can only watch or play alone.");
    if (seat && seat->room != room && !room_is_alone(seat->room) && seat_is_racing(seat))
        return session_refuse(session, "not_allowed",
                              "You are still racing in room %s. Finish or leave that race first.",
                              seat->room->code);
    return true;
}

bool members_require_space(struct session *session, const struct room *room, const struct seat *own,
                           bool watches)
{
    if (own && !own->has_left && own->watches == watches)
        return true;
    /* Racers who have left keep their rows in the results, so they count too. */
    int seats = roster_size(room) - (own != NULL);
    int limit = watches ? ROOM_MAX_WATCHERS : ROOM_MAX_RACERS;
    if (seats < PROTO_MAX_SEATS && roster_count(room, watches) < limit)
        return true;
    return session_refuse(session, "full", "Room %s is full: it takes %d %s.", room->code, limit,
                          watches ? "watchers" : "racers. You can still watch");
}
