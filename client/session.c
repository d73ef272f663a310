#include "client/session.h"

#include <stdlib.h>
#include <string.h>

#include "client/bookmark.h"
#include "client/identity.h"
#include "client/phrases.h"
#include "client/requests.h"
#include "client/settings.h"
#include "client/wording.h"
#include "common/text.h"

static void fail(struct session *session, const char *reason)
{
    if (session->stage != STAGE_ENDED && !session->is_leaving)
        why_set(&session->failure, "%s", reason);
    session->stage = STAGE_ENDED;
}

/* No game that is already dealt will do for a player who brought a puzzle. */
static bool is_wanted(const struct session *session, const struct variant *variant)
{
    const struct variant *wanted = &session->options->variant;
    return !session->options->puzzle && variant->game == wanted->game &&
           variant->level == wanted->level && variant->size == wanted->size &&
           variant->clues == wanted->clues && variant->rules == wanted->rules;
}

static void on_welcome(struct session *session, const struct welcome_event *welcome)
{
    const struct options *options = session->options;
    struct why ignored; /* The game goes on all the same. */
    settings_save_name(&session->model.name, &ignored);
    session->stage = STAGE_WAITING;
    if (options->code)
        session_join(session, options->code);
    else if (options->command == COMMAND_PLAY)
        session_send(session, REQUEST_GAMES);
    else if (welcome->room)
        session->is_reclaiming = true;
    else if (options->command == COMMAND_HOST)
        session_create(session);
    else
        session_send(session, REQUEST_ROOMS);
}

/* Takes up the newest unfinished game of the kind asked for, or else deals one. */
static void on_games(struct session *session, const struct games_event *games)
{
    for (size_t i = 0; i < games->games.count; i++) {
        const struct game_summary *game = &games->games.items[i];
        struct variant variant;
        struct why unplayable;
        bool is_free = !game->in_use && !(game->ms > 0 && session->options->wants_new_game);
        if (is_free && variant_choose(&variant, &VARIANT_NAMES_IN(game), NULL, &unplayable) &&
            is_wanted(session, &variant)) {
            session_join(session, game->code);
            if (game->ms > 0)
                model_notify(&session->model, TONE_PLAIN,
                             "Resuming your unfinished game, with %d of %d %s.", (int)game->done,
                             (int)game->total, phrases_of(variant.game)->progress);
            return;
        }
    }
    session_create(session);
}

static void on_rooms(struct session *session)
{
    const struct open_rooms *rooms = &session->model.open_rooms;
    if (session->stage == STAGE_WAITING && rooms->count == 1)
        session_join(session, rooms->items[0].code);
    else if (session->stage == STAGE_WAITING)
        session->stage = STAGE_CHOOSING;
}

/* A seat held from before is kept unless the command asks for something else. */
static void on_room(struct session *session)
{
    const struct room_view *room = &session->model.room;
    bool is_host_command = session->options->command == COMMAND_HOST;
    bool is_stale =
        room->solo || room->phase == PHASE_OVER ||
        (is_host_command && room->phase == PHASE_LOBBY &&
         !(is_wanted(session, &room->variant) && room->watching == session->options->watch));
    if (!session->is_reclaiming || !is_stale)
        session->stage = STAGE_IN_ROOM;
    else if (is_host_command)
        session_create(session);
    else
        session_send(session, REQUEST_ROOMS);
    if (session->is_reclaiming && !is_stale && session->options->puzzle)
        model_notify(&session->model, TONE_WARNING,
                     "You are back in your race. Host your own puzzle once it is over.");
    session->is_reclaiming = false;
}

static void on_error(struct session *session, const struct error_event *error,
                     enum request_type request)
{
    bool is_entry = request == REQUEST_HELLO || session->stage == STAGE_WAITING ||
                    (request == REQUEST_JOIN && session->options->code);
    if (strcmp(error->code, "name_taken") == 0) {
        session->stage = STAGE_NAMING;
        text_format(session->suggestion.text, sizeof session->suggestion.text, "%s",
                    error->suggestion ? error->suggestion : "");
    } else if (is_entry && request == REQUEST_CREATE && session->options->puzzle) {
        struct why why;
        why_set(&why, "%s: %s", session->options->import.origin, error->message);
        fail(session, why.text);
    } else if (is_entry || request == REQUEST_TYPES) {
        fail(session, error->message);
    }
}

static void update_bookmark(struct session *session, const struct event *event,
                            enum request_type request)
{
    const struct room_view *room = &session->model.room;
    bool holds_seat = session->stage == STAGE_IN_ROOM && !room->solo && !room->watching &&
                      (room->phase == PHASE_COUNTDOWN || room->phase == PHASE_PLAYING);
    bool is_refused = event->type == EVENT_ERROR && request == REQUEST_JOIN;
    if (is_refused && session->options->code) {
        bookmark_remove(session->options->code);
    } else if (holds_seat && !session->is_bookmarked) {
        struct bookmark bookmark = {.is_own_server = !session->options->has_address,
                                    .address = session->invitation,
                                    .name = session->model.name};
        if (session->options->has_address)
            bookmark.address = session->options->address;
        text_format(bookmark.code, sizeof bookmark.code, "%s", room->code);
        bookmark_save(&bookmark);
    } else if (!holds_seat && (event->type == EVENT_ROOM || request == REQUEST_LEAVE)) {
        bookmark_remove(room->code);
    }
    session->is_bookmarked = holds_seat;
}

static void advance(struct session *session, const struct event *event, enum request_type request)
{
    if (request == REQUEST_LEAVE)
        session->stage = STAGE_ENDED;
    else if (event->type == EVENT_ERROR)
        on_error(session, &event->error, request);
    else if (event->type == EVENT_WELCOME)
        on_welcome(session, &event->welcome);
    else if (event->type == EVENT_GAMES)
        on_games(session, &event->games);
    else if (event->type == EVENT_ROOMS)
        on_rooms(session);
    else if (event->type == EVENT_ROOM)
        on_room(session);
    update_bookmark(session, event, request);
}

static void on_event(void *context, const struct event *event)
{
    struct session *session = context;
    if (session->stage == STAGE_ENDED)
        return;
    enum request_type request = link_request_of(event);
    wording_narrate(&session->model, event, request);
    struct why why;
    if (model_apply(&session->model, event, session_now_ms(session), &why))
        advance(session, event, request);
    else
        fail(session, why.text);
    session_settle_moves(session, event);
    if (session->on_change)
        session->on_change(session->context, event);
}

static void on_lost(void *context, const struct why *why)
{
    struct session *session = context;
    fail(session, why->text);
    if (session->on_change)
        session->on_change(session->context, NULL);
}

/* A guest on the server's own machine may have come by an address that is no use to friends. */
static void pass_on_address(struct session *session)
{
    session->invitation = session->options->address;
    if (!address_is_loopback(session->invitation.host))
        return;
    session->is_loopback_only = !link_server_is_on_all_interfaces(session->link);
    if (!session->is_loopback_only)
        session->invitation = address_for_friends("0.0.0.0", session->invitation.port);
}

static void on_listening(void *context, const struct event *event)
{
    struct session *session = context;
    session->invitation = address_for_friends(event->listening.address, (int)event->listening.port);
    session->is_loopback_only = address_is_loopback(event->listening.address);
    if (event->listening.notice)
        model_notify(&session->model, TONE_WARNING, "%s", event->listening.notice);
}

static struct link *reach_server(uv_loop_t *loop, const struct options *options, struct why *why)
{
    struct link *link = link_open(loop, options->has_address ? &options->address : NULL, why);
    if (!link && options->code_or_host) {
        struct why as_host = *why;
        why_set(why, "No room \"%s\" was found on this network. As a host name: %s",
                options->code_or_host, as_host.text);
    }
    return link;
}

struct session *session_open(uv_loop_t *loop, const struct options *options, struct why *why)
{
    struct link *link = reach_server(loop, options, why);
    if (!link)
        return NULL;
    struct session *session = must_alloc(1, sizeof *session);
    session->loop = loop;
    session->link = link;
    session->options = options;
    pass_on_address(session);
    struct request listen = {.type = REQUEST_LISTEN, .listen = {options->bind, options->port}};
    if (options->command != COMMAND_HOST ||
        link_ask(link, listen, EVENT_LISTENING, on_listening, session, why))
        return session;
    session_close(session);
    return NULL;
}

void session_close(struct session *session)
{
    link_listen(session->link, (struct link_listener){0});
    link_close(session->link);
    free(session);
}

void session_enter(struct session *session)
{
    const struct options *options = session->options;
    link_listen(session->link, (struct link_listener){on_event, on_lost, session});
    struct name name = options->name.text[0] ? options->name : identity_login_name();
    session_hello(session, &name);
    while (session->stage == STAGE_WAITING)
        uv_run(session->loop, UV_RUN_ONCE);
}

int64_t session_now_ms(const struct session *session)
{
    return (int64_t)uv_now(session->loop);
}

void session_hello(struct session *session, const struct name *name)
{
    struct token token;
    struct why why;
    if (!identity_token(&token, link_server_id(session->link), name, &why)) {
        fail(session, why.text);
        return;
    }
    struct hello_request hello = {
        .v = PROTO_VERSION,
        .name = name->text,
        .token = token.text,
        /* Playing alone leaves this player's race, in another terminal, undisturbed. */
        .seat = some_bool(session->options->command != COMMAND_PLAY),
    };
    link_send(session->link, (struct request){.type = REQUEST_HELLO, .hello = hello});
    if (session->stage == STAGE_NAMING)
        session->stage = STAGE_WAITING;
}

void session_join(struct session *session, const char *code)
{
    link_send(session->link,
              (struct request){.type = REQUEST_JOIN, .join = {code, session->options->watch}});
}

void session_create(struct session *session)
{
    const struct options *options = session->options;
    const char *mode = options->command == COMMAND_PLAY ? "solo" : "race";
    struct request request = requests_create(&options->variant, mode, options->watch);
    request.create.puzzle = options->puzzle ? options->import.puzzle.text : NULL;
    link_send(session->link, request);
    if (options->import.is_first_of_several)
        model_notify(&session->model, TONE_PLAIN, "Playing the first of several puzzles: %s.",
                     options->import.origin);
}

void session_new_game(struct session *session, const struct variant *variant)
{
    if (model_is_playing(&session->model))
        session_send(session, REQUEST_RESIGN);
    session_request(session, requests_create(variant, "solo", false));
}

void session_fetch_best_times(struct session *session, const struct variant *variant)
{
    session->model.best_times.is_loaded = false;
    link_send(session->link, requests_leaderboard(variant));
}

void session_leave(struct session *session)
{
    session->is_leaving = true;
    if (session->stage == STAGE_IN_ROOM)
        session_send(session, REQUEST_LEAVE);
    else
        session->stage = STAGE_ENDED;
}
