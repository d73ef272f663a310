/* The requests that start, stop and repeat a round. */
#include "server/match/announce.h"
#include "server/match/handlers.h"
#include "server/match/places.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/upkeep.h"
#include "server/match/views.h"

static void count_down(struct room *room)
{
    room->round.phase = PHASE_COUNTDOWN;
    room->round.countdown_ends_ms = room->match->now_ms + room->match->config.countdown_ms;
    announce_room(room, NULL);
    announce_countdown(room);
    if (room->match->config.countdown_ms == 0)
        round_reveal(room);
}

static bool may_start(struct session *session, const struct room *room)
{
    enum phase phase = room->round.phase;
    if (phase > PHASE_PLAYING)
        return session_refuse(session, "not_allowed", "This game is over. Ask for a rematch.");
    if (phase != PHASE_LOBBY && !room_is_alone(room))
        return session_refuse(session, "not_allowed", "The race has already started.");
    return roster_count(room, false) > 0 ||
           session_refuse(session, "not_allowed", "Nobody has joined to race yet.");
}

void control_start(struct session *session, const struct request *request)
{
    (void)request;
    struct room *room = session->seat->room;
    if (!may_start(session, room))
        return;
    session->is_parked = !room->round.has_puzzle;
    if (session->is_parked)
        return;
    session_reply_ok(session);
    if (room_is_alone(room))
        round_reveal(room);
    else
        count_down(room);
    upkeep_schedule(room);
}

bool control_require_board(struct session *session)
{
    const struct seat *seat = session->seat;
    const struct room *room = seat->room;
    if (seat->watches)
        return session_refuse(session, "not_allowed", "You are watching, and have no board.");
    if (room_is_alone(room) && (!seat->run.board || room_is_paused(room)))
        return session_refuse(session, "not_allowed", "The board is covered. Start to uncover it.");
    if (seat->run.board && !views_is_dealt(seat))
        return session_refuse(
            session, "not_allowed",
            "Others have a head start, and your time to see the board has not come.");
    return seat->run.board ||
           session_refuse(session, "not_allowed", "You have no board until the next race starts.");
}

void control_board(struct session *session, const struct request *request)
{
    (void)request;
    if (control_require_board(session))
        views_send_board(session->seat, true);
}

void control_pause(struct session *session, const struct request *request)
{
    (void)request;
    struct room *room = session->seat->room;
    if (!room_is_alone(room)) {
        session_refuse(session, "not_allowed", "A race never pauses.");
        return;
    }
    session_reply_ok(session);
    if (room->round.clock_runs) {
        round_pause(room);
        announce_room(room, NULL);
    }
}

void control_resign(struct session *session, const struct request *request)
{
    (void)request;
    struct seat *seat = session->seat;
    if (!seat_is_racing(seat)) {
        session_refuse(session, "not_allowed", "You have no game in progress to resign.");
        return;
    }
    session_reply_ok(session);
    scoring_finish(seat, OUTCOME_RESIGNED);
    upkeep_schedule(seat->room);
}

static bool may_rematch(struct session *session, const struct room *room)
{
    if (room->mode == MODE_DAILY)
        return session_refuse(session, "not_allowed", "The next daily puzzle comes at midnight.");
    if (session->seat->watches && session->seat->number != room->host)
        return session_refuse(session, "not_allowed", "Only racers and the host call a rematch.");
    if (room->round.phase == PHASE_COUNTDOWN || room->round.phase == PHASE_PLAYING)
        return session_refuse(session, "not_allowed", "This game is not over yet.");
    return true;
}

void control_rematch(struct session *session, const struct request *request)
{
    (void)request;
    struct room *room = session->seat->room;
    if (!may_rematch(session, room))
        return;
    session->is_parked = room->round.phase == PHASE_SAVING;
    if (session->is_parked)
        return;
    session_reply_ok(session);
    /* Whoever asks after the first finds the lobby already open. */
    if (room->round.phase == PHASE_OVER) {
        if (places_champion(room))
            round_clear_series(room);
        round_open(room, room->round_number + 1, NULL);
        announce_room(room, NULL);
        upkeep_schedule(room);
    }
}

void control_end(struct session *session, const struct request *request)
{
    (void)request;
    struct room *room = session->seat->room;
    if (room->round.phase == PHASE_LOBBY) {
        session_refuse(session, "not_allowed", "The game has not started.");
        return;
    }
    session_reply_ok(session);
    if (room->round.phase == PHASE_COUNTDOWN) {
        room->round.phase = PHASE_LOBBY;
        announce_room(room, NULL);
    }
    round_end(room);
    upkeep_schedule(room);
}
