/* Coming and going: opening a room, taking a seat, giving it up and returning to it. */
#include "common/text.h"
#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/handlers.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/scoring.h"
#include "server/match/session.h"
#include "server/match/upkeep.h"
#include "server/match/words.h"

enum { DEFAULT_GRACE_MS = 5 * 60 * 1000, MAX_ROOMS = 20000, MAX_KEPT_GAMES = 100 };

struct plan {
    struct variant variant;
    enum mode mode;
    int64_t grace_ms;
    bool watches;
};

struct import_job {
    struct job job;
    struct plan plan;
    bool succeeded;
    struct puzzle puzzle;
    struct why why;
    char text[];
};

static void announce_members(struct room *room, struct session *asker)
{
    upkeep_choose_host(room);
    announce_room(room, asker);
    upkeep_schedule(room);
}

/* An unfinished solo game is kept, paused. A race is resigned. */
static void give_up_seat(struct session *session)
{
    struct seat *seat = session->seat;
    if (!seat)
        return;
    struct room *room = seat->room;
    bool is_kept = room->mode == MODE_SOLO && seat_is_racing(seat);
    session_quit_seat(session);
    if (is_kept)
        round_pause(room);
    else if (seat_is_racing(seat))
        scoring_finish(seat, OUTCOME_RESIGNED);
    apply_and_record(room, &(struct fact){.type = FACT_LEAVE, .leave = {seat->number}});
    if (is_kept || roster_count(room, false) + roster_count(room, true) > 0)
        announce_members(room, NULL);
    else
        roster_remove_room(room);
}

static void sit_down(struct session *session, struct room *room, int number, bool watches)
{
    struct join_fact join = {number, session->player_id, session->name, watches,
                             !session->takes_seat};
    apply_and_record(room, &(struct fact){.type = FACT_JOIN, .join = join});
    struct seat *seat = roster_seat(room, number);
    session_take_seat(session, seat);
    announce_members(room, session);
    announce_catch_up(seat);
}

/* Going elsewhere must never resign a race by accident. */
static bool may_sit(struct session *session, const struct room *room, bool races)
{
    const struct seat *seat = session->seat;
    if (races && !session->takes_seat)
        return session_refuse(session, "not_allowed",
                              "A connection that takes no seat can only watch or play alone.");
    if (seat && seat->room != room && seat->room->mode != MODE_SOLO && seat_is_racing(seat))
        return session_refuse(session, "not_allowed",
                              "You are still racing in room %s. Finish or leave that race first.",
                              seat->room->code);
    return true;
}

static void open_room(struct session *session, const struct plan *plan,
                      const struct puzzle *imported)
{
    if (!may_sit(session, NULL, plan->mode != MODE_SOLO && !plan->watches))
        return;
    if (HASH_CNT(by_code, session->match->rooms_by_code) >= MAX_ROOMS) {
        session_refuse(session, "limit", "This server has its most rooms open. Try again later.");
        return;
    }
    if (plan->mode == MODE_SOLO &&
        roster_count_owned(session->match, session->player_id) >= MAX_KEPT_GAMES) {
        session_refuse(session, "limit",
                       "You have %d unfinished games. Finish or resign one first.", MAX_KEPT_GAMES);
        return;
    }
    give_up_seat(session);
    struct room *room = roster_add_room(session->match, NULL);
    room->variant = plan->variant;
    room->mode = plan->mode;
    room->grace_ms = plan->grace_ms;
    room->owner_id = session->player_id;
    round_open(room, 1, imported);
    if (imported)
        round_unrank(room, UNRANKED_IMPORTED);
    sit_down(session, room, 0, plan->watches);
}

static void run_import(struct match_job *job)
{
    struct import_job *import = (struct import_job *)job;
    const struct game *game = game_of(import->plan.variant.game);
    import->succeeded = game->import(import->text, &import->puzzle, &import->why);
}

static void finish_import(struct session *session, struct job *job)
{
    struct import_job *import = (struct import_job *)job;
    if (import->succeeded)
        open_room(session, &import->plan, &import->puzzle);
    else
        session_refuse(session, "invalid", "%s", import->why.text);
}

static void start_import(struct session *session, const struct plan *plan, const char *text)
{
    size_t size = strlen(text) + 1;
    struct import_job *import = must_alloc(1, sizeof *import + size);
    import->job = (struct job){.public.run = run_import, .finish = finish_import};
    import->plan = *plan;
    import->plan.variant.clues = 0;
    memcpy(import->text, text, size);
    session_start_job(session, &import->job);
}

static bool choose_mode(enum mode *mode, const char *word, struct why *why)
{
    char list[80] = "";
    for (*mode = 0; *mode < MODES; (*mode)++) {
        if (!word || strcmp(word, words_mode(*mode)) == 0)
            return true;
        text_append(list, sizeof list, "%s%s", text_separator(*mode, MODES, " or "),
                    words_mode(*mode));
    }
    return FAIL(why, "Unknown mode \"%s\". Choose %s.", word, list);
}

static bool make_plan(struct plan *plan, const struct create_request *create,
                      const struct match *match, struct why *why)
{
    struct variant_names names = {create->game, create->level, create->rules,
                                  (int)int_or(create->size, 0), (int)int_or(create->clues, 0)};
    plan->grace_ms = int_or(create->grace_ms, DEFAULT_GRACE_MS);
    plan->watches = create->watch;
    if (!variant_choose(&plan->variant, &names, &match->config.level_clues, why) ||
        !choose_mode(&plan->mode, create->mode, why))
        return false;
    if (create->puzzle && !game_of(plan->variant.game)->import)
        return FAIL(why, "%s puzzles cannot be imported.", plan->variant.game->title);
    return plan->mode != MODE_SOLO || !plan->watches ||
           FAIL(why, "A solo game cannot be watched. Leave \"watch\" out.");
}

void seating_create(struct session *session, const struct request *request)
{
    struct plan plan;
    struct why why;
    if (!make_plan(&plan, &request->create, session->match, &why))
        session_refuse(session, "invalid", "%s", why.text);
    else if (request->create.puzzle)
        start_import(session, &plan, request->create.puzzle);
    else
        open_room(session, &plan, NULL);
}

/* The seat that this session returns to. A player may race, and watch from the side as well. */
static struct seat *own_seat(const struct session *session, const struct room *room)
{
    FOR_EACH_SEAT (room, seat) {
        if (seat->player->id != session->player_id)
            continue;
        if (room->mode == MODE_SOLO || seat == session->seat ||
            (session->takes_seat && !seat->is_aside))
            return seat;
    }
    return NULL;
}

static bool has_space(struct session *session, const struct room *room, const struct seat *own,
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

void seating_join(struct session *session, const struct request *request)
{
    struct room *room = roster_room_by_code(session->match, request->join.code);
    struct seat *own = room ? own_seat(session, room) : NULL;
    if (!room || (room->mode == MODE_SOLO && !own)) {
        session_refuse(session, "not_found",
                       "There is no room \"%s\" here. Ask the host for its four-letter code.",
                       request->join.code);
        return;
    }
    bool is_race = room->mode != MODE_SOLO;
    bool watches = request->join.watch && is_race && !(own && own->run.board);
    if (!may_sit(session, room, is_race && !watches) || !has_space(session, room, own, watches))
        return;
    if (session->seat != own)
        give_up_seat(session);
    sit_down(session, room, own ? own->number : room->next_seat_number, watches);
}

void seating_leave(struct session *session, const struct request *request)
{
    (void)request;
    session_reply_ok(session);
    give_up_seat(session);
}

void seating_resume(struct session *session, struct seat *seat)
{
    session_take_seat(session, seat);
    announce_members(seat->room, NULL);
    announce_catch_up(seat);
}

void seating_disconnect(struct session *session)
{
    struct seat *seat = session->seat;
    if (!seat)
        return;
    /* Nothing leads back to a seat from which someone only looked on. */
    if (seat->is_aside && !seat->run.board) {
        give_up_seat(session);
        return;
    }
    session_quit_seat(session);
    announce_members(seat->room, NULL);
}
