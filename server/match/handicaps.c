/* Getting ready in the lobby: a player's own word, and the head starts that the host gives. */
#include "server/match/handlers.h"
#include "server/match/members.h"
#include "server/match/session.h"

enum { ROUNDED_TO_MS = 5000 };

void handicaps_ready(struct session *session, const struct request *request)
{
    if (!hosting_require_lobby(session))
        return;
    struct standing_fact standing = members_standing_fact(session->seat);
    standing.is_ready = bool_or(request->ready.ready, true);
    members_set_standing(session->seat->room, standing);
    members_announce(session->seat->room, session);
}

static bool may_set_handicaps(struct session *session)
{
    const struct seat *seat = session->seat;
    if (seat->room->mode != MODE_RACE || seat->number != seat->room->host)
        return session_refuse(session, "not_allowed", "Only the host of a race gives head starts.");
    return hosting_require_lobby(session);
}

static void give_head_start(struct seat *seat, int64_t ms)
{
    struct standing_fact standing = members_standing_fact(seat);
    standing.head_start_ms = ms;
    members_set_standing(seat->room, standing);
}

void handicaps_set(struct session *session, const struct request *request)
{
    struct seat *seat =
        may_set_handicaps(session) ? hosting_require_seat(session, request->handicap.seat) : NULL;
    if (!seat)
        return;
    give_head_start(seat, request->handicap.head_start_ms);
    members_announce(seat->room, session);
}

static bool is_person_racing(const struct seat *seat)
{
    return !seat->bot && !seat->watches;
}

static int64_t usual_ms_of(const struct match_query *paces, const struct seat *seat)
{
    for (size_t i = 0; is_person_racing(seat) && i < paces->count; i++)
        if (paces->player_ids[i] == seat->player->id)
            return paces->usual_ms[i];
    return 0;
}

/* Each starts as much earlier as they usually take longer, so that all should finish together. */
static void finish_proposal(struct session *session, struct job *job)
{
    if (!may_set_handicaps(session))
        return;
    struct room *room = session->seat->room;
    int64_t quickest_ms = INT64_MAX;
    int known = 0;
    FOR_EACH_SEAT (room, seat) {
        int64_t usual_ms = usual_ms_of(job->query, seat);
        known += usual_ms > 0;
        quickest_ms = usual_ms > 0 ? least(quickest_ms, usual_ms) : quickest_ms;
    }
    if (known < 2) {
        session_refuse(session, "not_found",
                       "Too few here have solved this level to compare. Set head starts by hand.");
        return;
    }
    FOR_EACH_SEAT (room, seat) {
        int64_t gap_ms =
            least(usual_ms_of(job->query, seat) - quickest_ms, PROTO_MAX_HEAD_START_MS);
        if (gap_ms >= 0)
            give_head_start(seat, (gap_ms + ROUNDED_TO_MS / 2) / ROUNDED_TO_MS * ROUNDED_TO_MS);
    }
    members_announce(room, session);
}

void handicaps_propose(struct session *session, const struct request *request)
{
    (void)request;
    if (!may_set_handicaps(session))
        return;
    const struct room *room = session->seat->room;
    struct match_query query = {QUERY_PACES, .variant = room->variant};
    FOR_EACH_SEAT (room, seat)
        if (is_person_racing(seat))
            query.player_ids[query.count++] = seat->player->id;
    struct job *job = must_alloc(1, sizeof *job);
    job->finish = finish_proposal;
    session_look_up(session, &query, job);
}
