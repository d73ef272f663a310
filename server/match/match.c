/* The ways into the match. Each first lets time catch up, so that nothing acts on a stale room. */
#include "server/match/match.h"

#include "server/match/handlers.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/upkeep.h"

enum role { ANYONE, SEATED, HOSTING };

static const struct handler {
    void (*handle)(struct session *session, const struct request *request);
    enum role needs;
} handlers[REQUEST_TYPES] = {
    [REQUEST_ROOMS] = {listing_rooms, ANYONE},
    [REQUEST_GAMES] = {listing_games, ANYONE},
    [REQUEST_CREATE] = {opening_create, ANYONE},
    [REQUEST_REPLAY] = {replay_send, ANYONE},
    [REQUEST_JOIN] = {seating_join, ANYONE},
    [REQUEST_LEAVE] = {seating_leave, ANYONE},
    [REQUEST_START] = {control_start, HOSTING},
    [REQUEST_END] = {control_end, HOSTING},
    [REQUEST_CONFIGURE] = {hosting_configure, HOSTING},
    [REQUEST_ADD_BOT] = {hosting_add_bot, HOSTING},
    [REQUEST_REMOVE] = {hosting_remove, HOSTING},
    [REQUEST_HANDICAP] = {handicaps_set, HOSTING},
    [REQUEST_PROPOSE_HANDICAPS] = {handicaps_propose, HOSTING},
    [REQUEST_READY] = {handicaps_ready, SEATED},
    [REQUEST_CHAT] = {talk_chat, SEATED},
    [REQUEST_REACT] = {talk_react, SEATED},
    [REQUEST_CURSOR] = {talk_cursor, SEATED},
    [REQUEST_BOARD] = {control_board, SEATED},
    [REQUEST_PAUSE] = {control_pause, SEATED},
    [REQUEST_RESIGN] = {control_resign, SEATED},
    [REQUEST_REMATCH] = {control_rematch, SEATED},
    [REQUEST_PUT] = {moves_put, SEATED},
    [REQUEST_NOTE] = {moves_note, SEATED},
    [REQUEST_FILL_NOTES] = {moves_fill_notes, SEATED},
    [REQUEST_UNDO] = {moves_undo, SEATED},
    [REQUEST_REDO] = {moves_redo, SEATED},
    [REQUEST_RESET] = {moves_reset, SEATED},
    [REQUEST_HINT] = {moves_hint, SEATED},
    [REQUEST_CHECK] = {moves_check, SEATED},
};

struct match *match_new(const struct match_config *config, const struct match_port *port)
{
    struct match *match = must_alloc(1, sizeof *match);
    match->config = *config;
    match->port = *port;
    match->rng.state = config->seed;
    match->next_game_id = config->first_game_id;
    return match;
}

static void free_session(struct match *match, struct session *session)
{
    session_abandon_request(session);
    struct player *player = roster_find_player(match, session->player_id);
    if (player && player->session == session) {
        player->session = NULL;
        roster_forget_if_unused(match, player);
    }
    DL_DELETE(match->sessions, session);
    free(session->name);
    free(session);
}

void match_free(struct match *match)
{
    match->port.close_log = NULL; /* The rooms live on in their logs. */
    while (match->rooms_by_code)
        roster_remove_room(match->rooms_by_code);
    struct session *session, *next;
    DL_FOREACH_SAFE (match->sessions, session, next)
        free_session(match, session);
    agenda_free(&match->agenda);
    free(match);
}

int64_t match_next_due(const struct match *match)
{
    const struct appointment *first = agenda_first(&match->agenda);
    return first ? first->due_ms : MATCH_NEVER;
}

void match_tick(struct match *match, int64_t now_ms)
{
    /* Each thing happens at its own time, however late the tick comes. */
    for (int64_t due_ms; (due_ms = match_next_due(match)) <= now_ms;) {
        match->now_ms = greatest(match->now_ms, due_ms);
        upkeep_run(CONTAINER_OF(agenda_first(&match->agenda), struct room, appointment));
    }
    match->now_ms = now_ms;
}

bool match_has_running_clock(const struct match *match)
{
    for (const struct room *room = match->rooms_by_code; room; room = room->by_code.next)
        if (room->round.clock_runs)
            return true;
    return false;
}

const char *match_room_of(const struct match *match, int64_t player_id)
{
    const struct seat *seat = roster_active_seat(roster_find_player(match, player_id));
    return seat ? seat->room->code : NULL;
}

struct session *match_connect(struct match *match, void *link, int64_t player_id, const char *name,
                              bool takes_seat, int64_t now_ms)
{
    match_tick(match, now_ms);
    struct session *session = must_alloc(1, sizeof *session);
    session->match = match;
    session->link = link;
    session->player_id = player_id;
    session->name = must_copy(name);
    session->takes_seat = takes_seat;
    DL_APPEND(match->sessions, session);
    if (!takes_seat)
        return session;

    struct player *player = roster_need_player(match, player_id);
    if (player->session)
        session_replace(player->session);
    player->session = session;
    struct seat *seat = roster_active_seat(player);
    if (seat)
        seating_resume(session, seat);
    return session;
}

void match_disconnect(struct match *match, struct session *session, int64_t now_ms)
{
    match_tick(match, now_ms);
    seating_disconnect(session);
    free_session(match, session);
}

bool match_handles(enum request_type type)
{
    return handlers[type].handle != NULL;
}

static void dispatch(struct session *session)
{
    const struct handler *handler = &handlers[session->request.type];
    const struct seat *seat = session->seat;
    session->is_parked = false;
    if (session->is_replaced)
        session_refuse(session, "replaced", "You are playing from somewhere else now.");
    else if (handler->needs != ANYONE && !seat)
        session_refuse(session, "not_allowed", "You are in no room. Create or join one first.");
    else if (handler->needs == HOSTING && seat->number != seat->room->host)
        session_refuse(session, "not_allowed", "Only the host can do that.");
    else
        handler->handle(session, &session->request);
}

void match_request(struct match *match, struct session *session, const struct request *request,
                   int64_t now_ms)
{
    match_tick(match, now_ms);
    session->request = *request;
    dispatch(session);
}

/* A rematch drops seats as it goes, so the waiting sessions are gathered first. */
static void retry_parked(const struct room *room)
{
    struct session *parked[PROTO_MAX_SEATS];
    size_t count = 0;
    FOR_EACH_SEAT (room, seat)
        if (seat->session && seat->session->is_parked)
            parked[count++] = seat->session;
    for (size_t i = 0; i < count; i++)
        dispatch(parked[i]);
}

void match_puzzle_ready(struct match *match, int64_t game_id, const struct puzzle *puzzle,
                        int64_t now_ms)
{
    match_tick(match, now_ms);
    struct room *room = roster_room_by_game_id(match, game_id);
    if (!room)
        return;
    round_set_puzzle(room, puzzle);
    upkeep_schedule(room);
    retry_parked(room);
}

static void finish_job(struct match *match, struct job *job)
{
    struct room *room = job->finish_for_room ? roster_room_by_game_id(match, job->game_id) : NULL;
    if (room)
        job->finish_for_room(room, job);
    if (!job->session)
        return;
    job->session->job = NULL;
    if (job->query && job->query->failed)
        session_refuse(job->session, "unavailable",
                       "The server's database failed. Ask its host to check the disk.");
    else
        job->finish(job->session, job);
}

void match_job_drop(struct match_job *job)
{
    struct job *whole = CONTAINER_OF(job, struct job, public);
    if (whole->release)
        whole->release(whole);
    if (whole->query)
        buffer_free(&whole->query->facts);
    free(whole->query);
    free(whole);
}

void match_job_done(struct match *match, struct match_job *job, int64_t now_ms)
{
    match_tick(match, now_ms);
    finish_job(match, CONTAINER_OF(job, struct job, public));
    match_job_drop(job);
}

void match_result_stored(struct match *match, const struct match_result *result, int64_t now_ms)
{
    match_tick(match, now_ms);
    struct room *room = roster_room_by_game_id(match, result->game_id);
    struct seat *seat = room ? roster_seat(room, result->seat) : NULL;
    if (!seat)
        return;
    bool lost_rank = result->unranked && seat->run.outcome == OUTCOME_SOLVED && !seat->run.unranked;
    struct stored_fact stored = {seat->number, result->saved, lost_rank && !result->is_late,
                                 lost_rank && result->is_late};
    scoring_conclude(seat, stored, result->best);
    if (room->round.phase == PHASE_OVER) {
        upkeep_schedule(room);
        retry_parked(room);
    }
}

struct match_census match_census(const struct match *match)
{
    return (struct match_census){HASH_CNT(by_game_id, match->rooms_by_game_id),
                                 HASH_COUNT(match->players)};
}
