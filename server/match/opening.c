/* Opening a room: on a new puzzle, a player's own, today's, or that of a run to be raced again. */
#include "server/match/apply.h"
#include "server/match/bots.h"
#include "server/match/handlers.h"
#include "server/match/members.h"
#include "server/match/replay.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/session.h"
#include "server/match/words.h"

enum { DEFAULT_GRACE_MS = 5 * 60 * 1000, MAX_ROOMS = 20000, MAX_KEPT_GAMES = 100, DAILY_LEVEL = 1 };

struct plan {
    struct variant variant;
    enum mode mode;
    int64_t grace_ms;
    bool watches;
    int bots;
    enum bot strength;

    /* Where the puzzle is not a new one. */
    bool has_puzzle;
    struct puzzle puzzle;
    enum unranked unranked;
    int64_t day;
    const struct ghost *ghost;
};

struct opening_job {
    struct job job;
    struct plan plan;
    struct why why; /* Set unless the plan has its puzzle. */
    int ghost_seat;
    struct ghost ghost;
    char text[];
};

static bool may_open(struct session *session, const struct plan *plan)
{
    bool races = (plan->mode == MODE_RACE || plan->mode == MODE_COOP) && !plan->watches;
    if (plan->mode == MODE_SOLO &&
        roster_count_owned(session->match, session->player_id) >= MAX_KEPT_GAMES)
        return session_refuse(session, "limit",
                              "You have %d unfinished games. Finish or resign one first.",
                              MAX_KEPT_GAMES);
    return members_may_move_to(session, NULL, races) &&
           (HASH_CNT(by_code, session->match->rooms_by_code) < MAX_ROOMS ||
            session_refuse(session, "limit",
                           "This server has its most rooms open. Try again later."));
}

static void open_room(struct session *session, const struct plan *plan)
{
    if (!may_open(session, plan))
        return;
    if (session->seat)
        members_unseat(session->seat);
    struct room *room = roster_add_room(session->match, NULL);
    room->variant = plan->variant;
    room->mode = plan->mode;
    room->grace_ms = plan->grace_ms;
    room->day = plan->day;
    room->owner_id = session->player_id;
    round_open(room, 1, plan->has_puzzle ? &plan->puzzle : NULL);
    if (plan->unranked)
        round_unrank(room, plan->unranked);

    struct join_fact owner = {0, session->player_id, session->name, plan->watches,
                              !session->takes_seat};
    apply_and_record(room, &(struct fact){.type = FACT_JOIN, .join = owner});
    if (plan->ghost)
        bots_add_ghost(room, plan->ghost);
    for (int i = 0; i < plan->bots; i++)
        bots_add(room, plan->strength);
    members_seat(session, room, 0, plan->watches);
}

static struct opening_job *new_job(const struct plan *plan, const char *text)
{
    size_t size = strlen(text) + 1;
    struct opening_job *opening = must_alloc(1, sizeof *opening + size);
    opening->plan = *plan;
    memcpy(opening->text, text, size);
    return opening;
}

static void run_import(struct match_job *job)
{
    struct opening_job *opening = (struct opening_job *)job;
    struct plan *plan = &opening->plan;
    plan->variant.clues = 0;
    plan->unranked = UNRANKED_IMPORTED;
    plan->has_puzzle =
        game_of(plan->variant.game)->import(opening->text, &plan->puzzle, &opening->why);
}

static void finish_import(struct session *session, struct job *job)
{
    const struct opening_job *opening = (struct opening_job *)job;
    if (opening->plan.has_puzzle)
        open_room(session, &opening->plan);
    else
        session_refuse(session, "invalid", "%s", opening->why.text);
}

static void start_import(struct session *session, const struct plan *plan, const char *text)
{
    struct opening_job *opening = new_job(plan, text);
    opening->job = (struct job){.public.run = run_import, .finish = finish_import};
    session_start_job(session, &opening->job);
}

struct variant match_daily_variant(const struct game_info *game)
{
    struct variant variant;
    struct why why;
    variant_choose(&variant, &(struct variant_names){game->name, game->levels[DAILY_LEVEL]}, NULL,
                   &why);
    return variant;
}

/* The player's attempt at this puzzle, if it has not ended. */
static struct room *attempt_under_way(const struct session *session,
                                      const struct match_query *daily)
{
    const struct player *player = roster_find_player(session->match, session->player_id);
    for (struct seat *seat = player ? player->seats : NULL; seat; seat = seat->next_owned)
        if (seat->room->day == daily->day && seat->room->variant.game == daily->variant.game &&
            !seat->run.outcome)
            return seat->room;
    return NULL;
}

static void finish_daily(struct session *session, struct job *job)
{
    struct plan *plan = &((struct opening_job *)job)->plan;
    const struct match_query *daily = job->query;
    struct room *attempt = attempt_under_way(session, daily);
    if (attempt) {
        seating_enter(session, attempt, false);
        return;
    }
    plan->variant = daily->variant;
    plan->day = daily->day;
    plan->has_puzzle = true;
    plan->puzzle = daily->puzzle;
    plan->unranked = daily->was_seen ? UNRANKED_SEEN : RANKED;
    open_room(session, plan);
}

static void start_daily(struct session *session, const struct plan *plan)
{
    struct opening_job *opening = new_job(plan, "");
    opening->job.finish = finish_daily;
    struct match_query query = {QUERY_DAILY, .variant = match_daily_variant(plan->variant.game)};
    session_look_up(session, &query, &opening->job);
}

static void run_ghost(struct match_job *job)
{
    struct opening_job *opening = (struct opening_job *)job;
    opening->plan.has_puzzle =
        replay_find_ghost(&opening->ghost, opening->job.query, opening->ghost_seat, &opening->why);
}

static void finish_ghost(struct session *session, struct job *job)
{
    struct opening_job *opening = (struct opening_job *)job;
    struct plan *plan = &opening->plan;
    if (!plan->has_puzzle) {
        session_refuse(session, replay_error_code(job->query), "%s", opening->why.text);
        return;
    }
    plan->variant = opening->ghost.variant;
    plan->puzzle = opening->ghost.puzzle;
    plan->unranked = UNRANKED_GHOST;
    plan->ghost = &opening->ghost;
    open_room(session, plan);
}

static void start_ghost(struct session *session, const struct plan *plan,
                        const struct ghost_choice *choice)
{
    struct opening_job *opening = new_job(plan, "");
    opening->job = (struct job){.public.run = run_ghost, .finish = finish_ghost};
    opening->ghost_seat = (int)choice->seat;
    session_look_up(session, &(struct match_query){QUERY_LOG, .game_id = choice->game_id},
                    &opening->job);
}

static bool fits_together(const struct plan *plan, const struct create_request *create,
                          struct why *why)
{
    int most_bots = ROOM_MAX_RACERS - !plan->watches - (create->ghost != NULL);
    if (create->puzzle && !game_of(plan->variant.game)->import)
        return FAIL(why, "%s puzzles cannot be imported.", plan->variant.game->title);
    if (create->puzzle && (create->ghost || plan->mode == MODE_DAILY))
        return FAIL(why, "That game has its own puzzle. Leave \"puzzle\" out.");
    if ((plan->bots || create->ghost) && plan->mode != MODE_RACE)
        return FAIL(why, "Bots and ghosts only race. Leave \"mode\" out.");
    if (plan->bots > most_bots)
        return FAIL(why, "This room has space for %d bots.", most_bots);
    return !plan->watches || plan->mode == MODE_RACE || plan->mode == MODE_COOP ||
           FAIL(why, "A solo game cannot be watched. Leave \"watch\" out.");
}

static bool make_plan(struct plan *plan, const struct create_request *create,
                      const struct match *match, struct why *why)
{
    struct variant_names names = {create->game, create->level, create->rules,
                                  (int)int_or(create->size, 0), (int)int_or(create->clues, 0)};
    *plan = (struct plan){
        .grace_ms = int_or(create->grace_ms, DEFAULT_GRACE_MS),
        .watches = create->watch,
        .bots = (int)int_or(create->bots, 0),
    };
    return variant_choose(&plan->variant, &names, &match->config.level_clues, why) &&
           words_choose_mode(&plan->mode, create->mode, why) &&
           words_choose_strength(&plan->strength, create->strength, why) &&
           fits_together(plan, create, why);
}

void opening_create(struct session *session, const struct request *request)
{
    const struct create_request *create = &request->create;
    struct plan plan;
    struct why why;
    if (!make_plan(&plan, create, session->match, &why))
        session_refuse(session, "invalid", "%s", why.text);
    else if (create->puzzle)
        start_import(session, &plan, create->puzzle);
    else if (create->ghost)
        start_ghost(session, &plan, create->ghost);
    else if (plan.mode == MODE_DAILY)
        start_daily(session, &plan);
    else
        open_room(session, &plan);
}
