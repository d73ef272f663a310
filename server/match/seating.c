/* Coming and going: taking a seat, giving it up and returning to it. */
#include "server/match/announce.h"
#include "server/match/handlers.h"
#include "server/match/members.h"
#include "server/match/roster.h"
#include "server/match/session.h"

/* The seat that this session returns to. A player may race, and watch from the side as well. */
static struct seat *own_seat(const struct session *session, const struct room *room)
{
    FOR_EACH_SEAT (room, seat) {
        if (seat->player->id != session->player_id)
            continue;
        if (room_is_alone(room) || seat == session->seat ||
            (session->takes_seat && !seat->is_aside))
            return seat;
    }
    return NULL;
}

static bool is_welcome(struct session *session, const struct room *room)
{
    return !roster_is_banned(room, session->player_id) ||
           session_refuse(session, "not_allowed", "The host has removed you from room %s.",
                          room->code);
}

void seating_enter(struct session *session, struct room *room, bool wants_to_watch)
{
    struct seat *own = own_seat(session, room);
    bool has_company = !room_is_alone(room);
    bool watches = wants_to_watch && has_company && !(own && own->run.board);
    if (!is_welcome(session, room) ||
        !members_may_move_to(session, room, has_company && !watches) ||
        !members_require_space(session, room, own, watches))
        return;
    if (session->seat && session->seat != own)
        members_unseat(session->seat);
    members_seat(session, room, own ? own->number : room->next_seat_number, watches);
}

void seating_join(struct session *session, const struct request *request)
{
    struct room *room = roster_room_by_code(session->match, request->join.code);
    if (room && (!room_is_alone(room) || own_seat(session, room)))
        seating_enter(session, room, request->join.watch);
    else
        session_refuse(session, "not_found",
                       "There is no room \"%s\" here. Ask the host for its four-letter code.",
                       request->join.code);
}

void seating_leave(struct session *session, const struct request *request)
{
    (void)request;
    session_reply_ok(session);
    if (session->seat)
        members_unseat(session->seat);
}

void seating_resume(struct session *session, struct seat *seat)
{
    session_take_seat(session, seat);
    members_announce(seat->room, NULL);
    announce_catch_up(seat);
}

void seating_disconnect(struct session *session)
{
    struct seat *seat = session->seat;
    if (!seat)
        return;
    /* Nothing leads back to a seat from which someone only looked on. */
    if (seat->is_aside && !seat->run.board) {
        members_unseat(seat);
        return;
    }
    session_quit_seat(session);
    members_announce(seat->room, NULL);
}
