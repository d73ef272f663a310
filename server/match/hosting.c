/* The host's say over a room: its settings, its bots and who may stay. */
#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/bots.h"
#include "server/match/handlers.h"
#include "server/match/members.h"
#include "server/match/roster.h"
#include "server/match/round.h"
#include "server/match/session.h"
#include "server/match/views.h"
#include "server/match/words.h"

struct settings {
    struct variant variant;
    enum mode mode;
    int64_t grace_ms;
    struct options_fact options;
};

bool hosting_require_lobby(struct session *session)
{
    return session->seat->room->round.phase == PHASE_LOBBY ||
           session_refuse(session, "not_allowed", "That can only be changed in the lobby.");
}

/* What is not given stays, as far as it makes sense: another game has its own sizes and rules, and
 * another level its own number of clues. */
static bool choose_variant(struct variant *variant, const struct configure_request *asked,
                           const struct room *room, struct why *why)
{
    const struct level_clues *level_clues = &room->match->config.level_clues;
    struct variant_names names = variant_names_of(&room->variant);
    if (!variant_choose(variant, &(struct variant_names){asked->game ? asked->game : names.game},
                        NULL, why))
        return false;
    if (variant->game != room->variant.game)
        names = (struct variant_names){asked->game, variant->game->levels[room->variant.level]};
    names.clues = (int)int_or(asked->clues, asked->level ? 0 : names.clues);
    names.level = asked->level ? asked->level : names.level;
    names.rules = asked->rules ? asked->rules : names.rules;
    names.size = (int)int_or(asked->size, names.size);
    return variant_choose(variant, &names, level_clues, why);
}

static bool choose_mode(enum mode *mode, const char *word, const struct room *room, struct why *why)
{
    if (!words_choose_mode(mode, word ? word : words_mode(room->mode), why))
        return false;
    if (*mode != MODE_RACE && *mode != MODE_COOP)
        return FAIL(why, "A room with company plays race or coop.");
    FOR_EACH_SEAT (room, seat)
        if (seat->bot && *mode == MODE_COOP)
            return FAIL(why, "Bots only race. Remove them before changing to co-op.");
    return true;
}

static bool read_settings(struct settings *settings, const struct configure_request *asked,
                          const struct room *room, struct why *why)
{
    const struct options_fact *now = &room->options;
    settings->grace_ms = int_or(asked->grace_ms, room->grace_ms);
    settings->options = (struct options_fact){
        .best_of = int_or(asked->best_of, now->best_of),
        .no_hints = !bool_or(asked->hints, !now->no_hints),
        .no_chat = !bool_or(asked->chat, !now->no_chat),
        .disguise = bool_or(asked->disguise, now->disguise),
        .unlisted = bool_or(asked->unlisted, now->unlisted),
        .open_boards = bool_or(asked->open_boards, now->open_boards),
    };
    int64_t best_of = settings->options.best_of;
    if (best_of != 0 && best_of != 3 && best_of != 5 && best_of != 7)
        return FAIL(why, "A series is the best of 3, 5 or 7, or 0 for no end.");
    return choose_variant(&settings->variant, asked, room, why) &&
           choose_mode(&settings->mode, asked->mode, room, why);
}

static bool deals_differently(const struct variant *a, const struct variant *b)
{
    return a->game != b->game || a->level != b->level || a->size != b->size || a->clues != b->clues;
}

static bool needs_new_log(const struct settings *settings, const struct room *room)
{
    return deals_differently(&settings->variant, &room->variant) ||
           settings->variant.rules != room->variant.rules || settings->mode != room->mode ||
           settings->grace_ms != room->grace_ms;
}

static bool changes_play(const struct settings *settings, const struct room *room)
{
    const struct options_fact *now = &room->options, *next = &settings->options;
    return needs_new_log(settings, room) || next->best_of != now->best_of ||
           next->no_hints != now->no_hints || next->disguise != now->disguise;
}

static void adopt(struct room *room, const struct settings *settings)
{
    if (settings->options.best_of != room->options.best_of)
        round_clear_series(room);
    apply_and_record(room, &(struct fact){.type = FACT_OPTIONS, .options = settings->options});
    if (!needs_new_log(settings, room))
        return;
    /* A player's own puzzle stays while it still fits. */
    bool keeps_puzzle = room->round.unranked == UNRANKED_IMPORTED &&
                        !deals_differently(&settings->variant, &room->variant);
    struct puzzle puzzle = room->round.puzzle;
    room->variant = settings->variant;
    room->mode = settings->mode;
    room->grace_ms = settings->grace_ms;
    round_open(room, room->round_number, keeps_puzzle ? &puzzle : NULL);
    if (keeps_puzzle)
        round_unrank(room, UNRANKED_IMPORTED);
}

void hosting_configure(struct session *session, const struct request *request)
{
    struct room *room = session->seat->room;
    if (room_is_alone(room)) {
        session_refuse(session, "not_allowed",
                       "A game played alone keeps its settings. Create a new one instead.");
        return;
    }
    struct settings settings;
    struct why why;
    if (!read_settings(&settings, &request->configure, room, &why)) {
        session_refuse(session, "invalid", "%s", why.text);
        return;
    }
    if (changes_play(&settings, room) && !hosting_require_lobby(session))
        return;
    adopt(room, &settings);
    members_announce(room, session);
    if (room->round.phase == PHASE_PLAYING)
        views_send_boards(room, NULL);
}

void hosting_add_bot(struct session *session, const struct request *request)
{
    struct room *room = session->seat->room;
    enum bot strength;
    struct why why;
    if (!words_choose_strength(&strength, request->add_bot.strength, &why)) {
        session_refuse(session, "invalid", "%s", why.text);
    } else if (room->mode != MODE_RACE) {
        session_refuse(session, "not_allowed", "Bots only race.");
    } else if (hosting_require_lobby(session) &&
               members_require_space(session, room, NULL, false)) {
        bots_add(room, strength);
        members_announce(room, session);
    }
}

struct seat *hosting_require_seat(struct session *session, int64_t number)
{
    struct seat *seat = roster_seat(session->seat->room, number);
    if (seat && !seat->has_left)
        return seat;
    session_refuse(session, "not_found", "Nobody has seat %d in this room.", (int)number);
    return NULL;
}

static void tell_removed(struct session *session, const struct room *room)
{
    if (session->is_parked || session->job) {
        session_abandon_request(session);
        session_refuse(session, "not_allowed", "The host has removed you from the room.");
    }
    struct removed_event removed = {room->code, "The host has removed you from the room."};
    session_send(session, &(struct event){.type = EVENT_REMOVED, .removed = removed});
}

void hosting_remove(struct session *session, const struct request *request)
{
    struct seat *seat = hosting_require_seat(session, request->remove.seat);
    if (!seat)
        return;
    if (seat->player == session->seat->player) {
        session_refuse(session, "invalid", "That is you. Leave the room instead.");
        return;
    }
    session_reply_ok(session);
    if (!seat->bot)
        apply_and_record(seat->room, &(struct fact){.type = FACT_BAN, .ban = {seat->player->id}});
    if (seat->session)
        tell_removed(seat->session, seat->room);
    members_unseat(seat);
}
