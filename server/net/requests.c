#include "server/net/requests.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/text.h"
#include "server/server.h"
#include "server/store/store.h"

enum { TOKEN_BYTES = 24 };

static void handle_info(struct peer *peer, const struct request *request)
{
    (void)request;
    struct info_event info = {
        .v = PROTO_VERSION,
        .server_id = store_server_id(peer->server->store),
        .name = peer->server->options->name,
        .all_interfaces = strcmp(peer->server->listener.address, "0.0.0.0") == 0,
    };
    peer_reply(peer, (struct event){.type = EVENT_INFO, .info = info});
}

static void handle_ping(struct peer *peer, const struct request *request)
{
    (void)request;
    peer_reply(peer, (struct event){.type = EVENT_OK});
}

/* The peer to give a store job's answer to, or NULL if it has gone or there is no answer. */
static struct peer *peer_to_answer(struct peer_ticket *ticket, const struct store_job *job)
{
    struct peer *peer = peer_redeem_ticket(ticket);
    if (!peer || !job->failed)
        return peer;
    peer_refuse(peer, "unavailable",
                "The server's database failed. Ask its host to check the disk.");
    return NULL;
}

struct pending_hello {
    struct store_claim claim;
    struct peer_ticket ticket;
    bool takes_seat;
};

static void welcome(struct peer *peer, const struct store_claim *claim, bool takes_seat)
{
    struct server *server = peer->server;
    struct welcome_event fields = {
        .v = PROTO_VERSION,
        .name = claim->answer.text,
        .token = claim->token,
        .heartbeat_ms = server->options->heartbeat_ms,
        .room = match_room_of(server->match, claim->player_id),
    };
    peer_reply(peer, (struct event){.type = EVENT_WELCOME, .welcome = fields});
    peer->session = match_connect(server->match, peer, claim->player_id, claim->answer.text,
                                  takes_seat, server->now_ms);
    peer_warn_of_storage(peer);
}

static void refuse_name(struct peer *peer, const struct store_claim *claim)
{
    struct why why;
    why_set(&why, "The name %s is taken on this server. Choose another, such as %s.",
            claim->name.text, claim->answer.text);
    struct event event = error_event("name_taken", why.text);
    event.error.suggestion = claim->answer.text;
    peer_reply(peer, event);
}

static void finish_hello(struct store_job *job)
{
    struct pending_hello *pending = CONTAINER_OF(job, struct pending_hello, claim.job);
    struct peer *peer = peer_to_answer(&pending->ticket, job);
    if (peer && pending->claim.player_id)
        welcome(peer, &pending->claim, pending->takes_seat);
    else if (peer)
        refuse_name(peer, &pending->claim);
    free(pending);
}

static void claim_name(struct peer *peer, const struct name *name,
                       const struct hello_request *hello)
{
    struct pending_hello *pending = must_alloc(1, sizeof *pending);
    struct store_claim *claim = &pending->claim;
    claim->job.done = finish_hello;
    claim->name = *name;
    if (hello->token && hello->token[0]) {
        text_format(claim->token, sizeof claim->token, "%s", hello->token);
    } else {
        unsigned char secret[TOKEN_BYTES];
        randombytes_buf(secret, sizeof secret);
        sodium_bin2hex(claim->token, sizeof claim->token, secret, sizeof secret);
    }
    pending->takes_seat = bool_or(hello->seat, true);
    peer_issue_ticket(peer, &pending->ticket);
    store_claim(peer->server->store, claim);
}

static void handle_hello(struct peer *peer, const struct request *request)
{
    struct name name;
    struct why why;
    if (peer->session) {
        peer_refuse(peer, "not_allowed", "You have said hello already. Reconnect to change name.");
    } else if (request->hello.v < PROTO_VERSION) {
        why_set(&why, "This server speaks protocol version %d. Upgrade your client.",
                PROTO_VERSION);
        peer_refuse(peer, "version", why.text);
        peer_close(peer);
    } else if (!name_parse(&name, request->hello.name, &why)) {
        peer_refuse(peer, "invalid", why.text);
    } else {
        claim_name(peer, &name, &request->hello);
    }
}

struct pending_leaderboard {
    struct store_leaderboard board;
    struct peer_ticket ticket;
};

static void finish_leaderboard(struct store_job *job)
{
    struct pending_leaderboard *pending = CONTAINER_OF(job, struct pending_leaderboard, board.job);
    struct variant_names names = variant_names_of(&pending->board.variant);
    struct leaderboard_event fields = {
        .game = names.game,
        .level = names.level,
        .rules = names.rules,
        .size = names.size,
        .clues = int_unless_zero(names.clues),
        .rows = {pending->board.rows, pending->board.count},
    };
    struct peer *peer = peer_to_answer(&pending->ticket, job);
    if (peer)
        peer_reply(peer, (struct event){.type = EVENT_LEADERBOARD, .leaderboard = fields});
    free(pending);
}

static void handle_leaderboard(struct peer *peer, const struct request *request)
{
    const struct leaderboard_request *asked = &request->leaderboard;
    struct variant_names names = {
        .game = asked->game,
        .level = asked->level,
        .rules = asked->rules,
        .size = (int)int_or(asked->size, 0),
        .clues = (int)int_or(asked->clues, 0),
    };
    struct variant variant;
    struct why why;
    if (!variant_choose(&variant, &names, &peer->server->options->level_clues, &why)) {
        peer_refuse(peer, "invalid", why.text);
        return;
    }
    struct pending_leaderboard *pending = must_alloc(1, sizeof *pending);
    pending->board.job.done = finish_leaderboard;
    pending->board.variant = variant;
    peer_issue_ticket(peer, &pending->ticket);
    store_leaderboard(peer->server->store, &pending->board);
}

static void handle_listen(struct peer *peer, const struct request *request)
{
    struct listener *listener = &peer->server->listener;
    const struct options *options = peer->server->options;
    const char *bind = request->listen.bind ? request->listen.bind : options->bind;
    struct why why;
    if (!listener_open(listener, bind, int_or(request->listen.port, options->port), &why)) {
        peer_refuse(peer, "invalid", why.text);
        return;
    }
    struct listening_event fields = {
        .address = listener->address,
        .port = listener->port,
        .notice = listener->notice.text[0] ? listener->notice.text : NULL,
    };
    peer_reply(peer, (struct event){.type = EVENT_LISTENING, .listening = fields});
}

static void handle_retire(struct peer *peer, const struct request *request)
{
    (void)request;
    struct server *server = peer->server;
    if (!server->options->is_private) {
        peer_refuse(peer, "not_allowed", "This server was started by hand. Stop it with Ctrl-C.");
    } else if (server->peers.count > 1) {
        peer_refuse(peer, "not_allowed",
                    "This server is in use. Try again when everyone has left.");
    } else {
        peer_reply(peer, (struct event){.type = EVENT_OK});
        peer_close(peer);
        control_retire(&server->control);
    }
}

enum access { ACCESS_PLAYER, ACCESS_ANYONE, ACCESS_OWNER };

/* A request without an entry is a player's, for the match. */
static const struct handler {
    void (*handle)(struct peer *peer, const struct request *request);
    enum access access;
} handlers[REQUEST_TYPES] = {
    [REQUEST_INFO] = {handle_info, ACCESS_ANYONE},
    [REQUEST_HELLO] = {handle_hello, ACCESS_ANYONE},
    [REQUEST_PING] = {handle_ping, ACCESS_PLAYER},
    [REQUEST_LEADERBOARD] = {handle_leaderboard, ACCESS_ANYONE},
    [REQUEST_LISTEN] = {handle_listen, ACCESS_OWNER},
    [REQUEST_RETIRE] = {handle_retire, ACCESS_OWNER},
};

void requests_handle(struct peer *peer, const struct request *request)
{
    const struct handler *handler = &handlers[request->type];
    if (handler->access == ACCESS_OWNER && !peer->is_owner)
        peer_refuse(peer, "not_allowed", "Only the server's owner can, on its control socket.");
    else if (handler->access == ACCESS_PLAYER && !peer->session)
        peer_refuse(peer, "not_allowed", "Say hello first.");
    else if (handler->handle)
        handler->handle(peer, request);
    else if (match_handles(request->type))
        match_request(peer->server->match, peer->session, request, peer->server->now_ms);
    else
        peer_refuse(peer, "unknown", "This server does not take that request.");
}
