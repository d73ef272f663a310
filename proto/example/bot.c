// A Sudoku bot that needs only msgpack-c and ../README.md: bot HOST PORT CODE [NAME]
#include <arpa/inet.h>
#include <msgpack.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CELLS = 81, MAX_FRAME_BYTES = 1 << 20 };

typedef struct {
    int socket;
    msgpack_sbuffer request;
    msgpack_packer packer;
    uint64_t seat;
} Bot;

static _Noreturn void fail(const char *why)
{
    fprintf(stderr, "bot: %s\n", why);
    exit(EXIT_FAILURE);
}

static int connect_to(const char *host, const char *port)
{
    struct addrinfo *addresses = NULL;
    if (getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses) != 0)
        fail("no such host or port");
    int fd = -1;
    for (const struct addrinfo *at = addresses; at && fd < 0; at = at->ai_next) {
        fd = socket(at->ai_family, at->ai_socktype, at->ai_protocol);
        if (fd >= 0 && connect(fd, at->ai_addr, at->ai_addrlen) != 0) {
            close(fd);
            fd = -1;
        }
    }
    freeaddrinfo(addresses);
    if (fd < 0)
        fail("no server answers there");
    return fd;
}

static void pack_text(Bot *bot, const char *text)
{
    msgpack_pack_str(&bot->packer, strlen(text));
    msgpack_pack_str_body(&bot->packer, text, strlen(text));
}

static void add_text(Bot *bot, const char *key, const char *value)
{
    pack_text(bot, key);
    pack_text(bot, value);
}

static void add_number(Bot *bot, const char *key, int value)
{
    pack_text(bot, key);
    msgpack_pack_int(&bot->packer, value);
}

static void begin_request(Bot *bot, const char *type, size_t field_count)
{
    msgpack_sbuffer_clear(&bot->request);
    msgpack_pack_map(&bot->packer, field_count + 1);
    add_text(bot, "t", type);
}

static void send_request(const Bot *bot)
{
    uint32_t length = htonl((uint32_t)bot->request.size);
    if (send(bot->socket, &length, sizeof length, 0) != sizeof length ||
        send(bot->socket, bot->request.data, bot->request.size, 0) != (ssize_t)bot->request.size)
        fail("the connection was lost");
}

static void receive_bytes(const Bot *bot, void *bytes, size_t size)
{
    if (recv(bot->socket, bytes, size, MSG_WAITALL) != (ssize_t)size)
        fail("the connection was lost");
}

// The message points into `frame`, so it lasts until the next one.
static void receive(const Bot *bot, char *frame, msgpack_unpacked *message)
{
    uint32_t length = 0;
    receive_bytes(bot, &length, sizeof length);
    length = ntohl(length);
    if (length > MAX_FRAME_BYTES)
        fail("that is not a Gridrace server");
    receive_bytes(bot, frame, length);
    if (msgpack_unpack_next(message, frame, length, NULL) != MSGPACK_UNPACK_SUCCESS ||
        message->data.type != MSGPACK_OBJECT_MAP)
        fail("that is not a Gridrace server");
}

static bool is(msgpack_object value, const char *text)
{
    return value.type == MSGPACK_OBJECT_STR && value.via.str.size == strlen(text) &&
           memcmp(value.via.str.ptr, text, value.via.str.size) == 0;
}

static msgpack_object field(msgpack_object map, const char *key)
{
    for (uint32_t i = 0; i < map.via.map.size; i++)
        if (is(map.via.map.ptr[i].key, key))
            return map.via.map.ptr[i].val;
    return (msgpack_object){.type = MSGPACK_OBJECT_NIL};
}

static bool fits(const int grid[CELLS], int cell, int digit)
{
    int row = cell / 9;
    int column = cell % 9;
    int box = row / 3 * 27 + column / 3 * 3;
    for (int i = 0; i < 9; i++)
        if (grid[row * 9 + i] == digit || grid[i * 9 + column] == digit ||
            grid[box + i / 3 * 9 + i % 3] == digit)
            return false;
    return true;
}

static bool solve(int grid[CELLS], int cell)
{
    if (cell == CELLS)
        return true;
    if (grid[cell] != 0)
        return solve(grid, cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
        if (!fits(grid, cell, digit))
            continue;
        grid[cell] = digit;
        if (solve(grid, cell + 1))
            return true;
        grid[cell] = 0;
    }
    return false;
}

// A whole board is within the rate limit, so no move waits for its reply.
static void play(Bot *bot, msgpack_object board)
{
    if (!is(field(board, "game"), "sudoku"))
        fail("this room does not play Sudoku");
    const msgpack_object *givens = field(board, "givens").via.array.ptr;
    int grid[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        grid[cell] = (int)givens[cell].via.u64;
    if (!solve(grid, 0))
        fail("the puzzle has no solution");
    for (int cell = 0; cell < CELLS; cell++) {
        if (givens[cell].via.u64 != 0)
            continue;
        begin_request(bot, "put", 2);
        add_number(bot, "cell", cell);
        add_number(bot, "value", grid[cell]);
        send_request(bot);
    }
}

// Returns whether to go on.
static bool handle(Bot *bot, msgpack_object message)
{
    msgpack_object type = field(message, "t");
    if (is(type, "ping")) {
        begin_request(bot, "ping", 0);
        send_request(bot);
    } else if (is(type, "room")) {
        bot->seat = field(message, "seat").via.u64;
    } else if (is(type, "board")) {
        play(bot, message);
    } else if (is(type, "error") || is(type, "removed")) {
        msgpack_object_str why = field(message, "message").via.str;
        fprintf(stderr, "bot: %.*s\n", (int)why.size, why.ptr);
        exit(EXIT_FAILURE);
    } else if (is(type, "finished") && field(message, "seat").via.u64 == bot->seat) {
        msgpack_object_str outcome = field(message, "outcome").via.str;
        printf("%.*s in %.3f s\n", (int)outcome.size, outcome.ptr,
               (double)field(message, "ms").via.u64 / 1000);
        return false;
    }
    return true;
}

// The token is no secret, so that the name works on every run. A real client makes a random one.
static void join(Bot *bot, const char *code, const char *name)
{
    begin_request(bot, "hello", 3);
    add_number(bot, "v", 1);
    add_text(bot, "name", name);
    add_text(bot, "token", "example bot");
    send_request(bot);
    begin_request(bot, "join", 1);
    add_text(bot, "code", code);
    send_request(bot);
}

int main(int argc, char **argv)
{
    if (argc < 4 || argc > 5)
        fail("usage: bot HOST PORT CODE [NAME]");
    Bot bot = {.socket = connect_to(argv[1], argv[2])};
    msgpack_packer_init(&bot.packer, &bot.request, msgpack_sbuffer_write);
    join(&bot, argv[3], argc == 5 ? argv[4] : "Example");

    char frame[MAX_FRAME_BYTES];
    msgpack_unpacked message;
    msgpack_unpacked_init(&message);
    do
        receive(&bot, frame, &message);
    while (handle(&bot, message.data));
    msgpack_unpacked_destroy(&message);
    msgpack_sbuffer_destroy(&bot.request);
    close(bot.socket);
    return EXIT_SUCCESS;
}
