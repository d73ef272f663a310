/* One connection that plays easy Sudoku, race after race, with one request in flight. Anything
 * that goes wrong, from an error to a closed connection or an unsaved result, fails the run. */
#pragma once

#include <uv.h>

#include "common/sudoku/grid.h"
#include "proto/codec.h"
#include "proto/frame.h"
#include "tests/bench/load/waits.h"

enum { ROOM_SEATS = 8, EASY_BLANKS = 35 };

/* What all racers share. */
struct track {
    uv_loop_t loop;
    bool is_echo; /* Then any frame is a reply, and the games are make-believe. */
    struct decoder *decoder;
    struct buffer frame;
    char read_buffer[65536];

    int in_flight;
    int rooms_without_board;
    struct waits moves, queries;
};

struct racer {
    uv_tcp_t tcp;
    struct track *track;
    struct race_room *room; /* NULL for one who only asks for leaderboards. */
    struct frame_reader reader;

    bool awaits_reply;
    enum request_type asked;
    uint64_t asked_ns;
    int64_t last_id;

    int64_t moves_allowed;
    int moves_left; /* In this game. */
    int64_t boards_seen;
};

struct race_room {
    struct racer racers[ROOM_SEATS]; /* The first is the host. */
    int joined;
    int64_t boards_seen, round;
    struct put_request moves[EASY_BLANKS];
};

void racer_arrive(struct racer *racer, int port, int number);
void racer_open_room(struct racer *host);

/* It makes them as quickly as the server lets it. */
void racer_allow_moves(struct racer *racer, int64_t count);
void racer_ask_leaderboard(struct racer *racer, const char *level);
void racer_leave(struct racer *racer);
