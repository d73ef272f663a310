#include "client/records.h"

#include <string.h>
#include <unistd.h>

#include "client/identity.h"
#include "client/link.h"
#include "client/requests.h"
#include "common/text.h"
#include "proto/local.h"

static bool has_own_server(void)
{
    struct path directory;
    struct why ignored;
    return local_data_directory(&directory, &ignored) && access(directory.text, F_OK) == 0;
}

static void take_nothing(void *context, const struct event *event)
{
    (void)context, (void)event;
}

/* A game that was dealt but never uncovered is nothing to continue. */
static void take_games(void *context, const struct event *event)
{
    struct unfinished *unfinished = context;
    for (size_t i = 0; i < event->games.games.count && i < COUNT_OF(unfinished->games); i++) {
        const struct game_summary *summary = &event->games.games.items[i];
        struct unfinished_game game = {
            .done = (int)summary->done, .total = (int)summary->total, .ms = summary->ms};
        text_format(game.code, sizeof game.code, "%s", summary->code);
        struct why unplayable;
        if (!summary->in_use && (game.ms > 0 || game.done > 0) &&
            variant_choose(&game.variant, &VARIANT_NAMES_IN(summary), NULL, &unplayable))
            unfinished->games[unfinished->game_count++] = game;
    }
}

static void confirm_race(void *context, const struct event *event)
{
    struct unfinished *unfinished = context;
    unfinished->has_race = false;
    for (size_t i = 0; i < event->rooms.rooms.count; i++) {
        const struct room_summary *room = &event->rooms.rooms.items[i];
        if (strcmp(room->code, unfinished->race.code) == 0 && strcmp(room->phase, "over") != 0)
            unfinished->has_race = true;
    }
}

static bool ask_unfinished(struct link *link, const struct name *name,
                           struct unfinished *unfinished, struct why *why)
{
    struct token token;
    if (!identity_has_token(link_server_id(link), name))
        return true;
    struct request hello = {.type = REQUEST_HELLO};
    hello.hello = (struct hello_request){
        .v = PROTO_VERSION, .name = name->text, .token = token.text, .seat = some_bool(false)};
    struct request games = {.type = REQUEST_GAMES}, rooms = {.type = REQUEST_ROOMS};
    bool is_race_here = unfinished->has_race && unfinished->race.is_own_server;
    return identity_token(&token, link_server_id(link), name, why) &&
           link_ask(link, hello, EVENT_WELCOME, take_nothing, NULL, why) &&
           link_ask(link, games, EVENT_GAMES, take_games, unfinished, why) &&
           (!is_race_here || link_ask(link, rooms, EVENT_ROOMS, confirm_race, unfinished, why));
}

bool records_fetch_unfinished(uv_loop_t *loop, struct name name, struct unfinished *unfinished,
                              struct why *why)
{
    *unfinished = (struct unfinished){0};
    unfinished->has_race = bookmark_load(&unfinished->race);
    if (!has_own_server())
        return true;
    struct link *link = link_open(loop, NULL, why);
    if (!link)
        return false;
    bool is_fetched = ask_unfinished(link, &name, unfinished, why);
    link_close(link);
    return is_fetched;
}

static void take_best_times(void *context, const struct event *event)
{
    struct why ignored; /* Only a room can be refused. */
    model_apply(context, event, 0, &ignored);
}

bool records_fetch_best_times(uv_loop_t *loop, struct variant variant, struct model *model,
                              struct why *why)
{
    model->best_times = (struct best_times){.is_loaded = !has_own_server()};
    if (model->best_times.is_loaded)
        return true;
    struct link *link = link_open(loop, NULL, why);
    if (!link)
        return false;
    bool is_fetched = link_ask(link, requests_leaderboard(&variant), EVENT_LEADERBOARD,
                               take_best_times, model, why);
    link_close(link);
    return is_fetched;
}
