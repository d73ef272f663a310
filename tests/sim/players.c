/* Players who mostly get on with the game, since they can see its solution, and who now and then
 * drop, blunder or ask for anything at all. */
#include "common/sudoku/grid.h"
#include "tests/sim/world.h"

#define PICK(world, ...)                           \
    ((const char *const[]){__VA_ARGS__}[rng_below( \
        &(world)->rng, (int)COUNT_OF(((const char *const[]){__VA_ARGS__})))])

static void ask(struct client *client, struct request request)
{
    request.id = some_int(++client->last_id);
    client->asked = request;
    client->awaits_reply = true;
    match_request(client->world->match, client->session, &request, client->world->now_ms);
}

static const struct room *any_room(struct world *world)
{
    const struct room *room = world->match->rooms_by_code;
    for (int skip = rng_below(&world->rng, (int)HASH_CNT(by_code, room)); skip > 0; skip--)
        room = room->by_code.next;
    return room;
}

/* Short games, mostly, so that many are played. */
static void create(struct client *client)
{
    struct world *world = client->world;
    struct create_request create = {
        .game = "sudoku",
        .mode = PICK(world, "race", "race", "solo"),
        .rules = PICK(world, "classic", "paper"),
        .clues = int_unless_zero(one_in(world, 20) ? 0 : 72 + rng_below(&world->rng, 8)),
        .grace_ms = int_unless_zero(one_in(world, 2) ? 5000 : 0),
        .watch = one_in(world, 15),
    };
    struct sudoku_text text;
    const struct room *model = any_room(world);
    if (one_in(world, 3)) {
        create = (struct create_request){"gridsum", PICK(world, "easy", "medium"), create.mode,
                                         .size = some_int(3 + rng_below(&world->rng, 2))};
    } else if (model && one_in(world, 10)) {
        text = sudoku_to_text(model->round.puzzle.clues);
        create.puzzle = text.text;
    }
    ask(client, (struct request){REQUEST_CREATE, .create = create});
}

static void find_a_room(struct client *client)
{
    const struct room *room = any_room(client->world);
    if (!room || one_in(client->world, 3)) {
        create(client);
        return;
    }
    char code[sizeof room->code];
    memcpy(code, room->code, sizeof code);
    ask(client, (struct request){REQUEST_JOIN, .join = {code, one_in(client->world, 8)}});
}

static void ask_anything(struct client *client)
{
    struct rng *rng = &client->world->rng;
    struct request request = {(enum request_type)rng_below(rng, REQUEST_TYPES)};
    int cell = rng_below(rng, one_in(client->world, 2) ? 9 : GAME_MAX_CELLS);
    if (!match_handles(request.type))
        return;
    if (request.type == REQUEST_CREATE || request.type == REQUEST_JOIN) {
        find_a_room(client);
        return;
    }
    if (request.type == REQUEST_PUT)
        request.put = (struct put_request){cell, rng_below(rng, 10)};
    else if (request.type == REQUEST_NOTE)
        request.note = (struct note_request){cell, rng_below(rng, PROTO_ALL_NOTES + 1)};
    else if (request.type == REQUEST_HINT)
        request.hint.cell = int_unless_zero(cell);
    request.seq = int_unless_zero(one_in(client->world, 3) ? rng_below(rng, 12) : 0);
    request.round = int_unless_zero(one_in(client->world, 5) ? rng_below(rng, 3) : 0);
    ask(client, request);
}

static void make_a_move(struct client *client, const struct seat *seat)
{
    const struct room *room = seat->room;
    const struct puzzle *puzzle = &room->round.puzzle;
    int cell = rng_below(&client->world->rng, room_cells(room));
    while (room->game->is_given(puzzle, cell) ||
           seat->run.board->marks.values[cell] == puzzle->solution[cell])
        cell = (cell + 1) % room_cells(room);
    int value = puzzle->solution[cell];
    if (one_in(client->world, 6))
        value = value % room->variant.game->max_value + 1;
    ask(client, (struct request){REQUEST_PUT, .round = some_int(room->round_number),
                                 .seq = some_int(seat->run.seq + 1), .put = {cell, value}});
}

static void get_on_with_it(struct client *client)
{
    const struct seat *seat = client->session->seat;
    if (!seat)
        find_a_room(client);
    else if (seat->room->round.phase == PHASE_LOBBY || room_is_paused(seat->room))
        ask(client, (struct request){REQUEST_START});
    else if (seat_is_racing(seat))
        make_a_move(client, seat);
    else if (seat->room->round.phase > PHASE_PLAYING)
        ask(client, (struct request){one_in(client->world, 8) ? REQUEST_LEAVE : REQUEST_REMATCH});
}

void players_act(struct client *client)
{
    static const char *const names[WORLD_PLAYERS] = {"Ann", "Ben", "Cat", "Dan", "Eve", "Fay"};
    struct world *world = client->world;
    bool is_second_device = client - world->clients >= WORLD_PLAYERS;
    if (!client->session) {
        client->is_replaced = client->awaits_reply = false;
        client->board_of_game = 0;
        if (one_in(world, 3))
            client->session =
                match_connect(world->match, client, client->player_id, names[client->player_id - 1],
                              !is_second_device || one_in(world, 5), world->now_ms);
    } else if (client->is_replaced || one_in(world, 80)) {
        match_disconnect(world->match, client->session, world->now_ms);
        client->session = NULL;
    } else if (client->awaits_reply) {
        return;
    } else if (one_in(world, 4)) {
        ask_anything(client);
    } else {
        get_on_with_it(client);
    }
}
