#include "server/match/round.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/roster.h"
#include "server/match/scoring.h"

void round_open(struct room *room, int number, const struct puzzle *puzzle)
{
    struct match *match = room->match;
    struct variant_names names = variant_names_of(&room->variant);
    struct open_fact open = {
        .code = room->code,
        .round = number,
        .owner = room->owner_id,
        .mode = room->mode,
        .game = names.game,
        .level = names.level,
        .rules = names.rules,
        .size = names.size,
        .clues = names.clues,
        .grace_ms = room->grace_ms,
    };
    roster_set_game_id(room, match->next_game_id++);
    apply_and_record(room, &(struct fact){.type = FACT_OPEN, .open = open});
    FOR_EACH_SEAT (room, seat) {
        struct join_fact join = {seat->number, seat->player->id, seat->name, seat->watches,
                                 seat->is_aside};
        apply_and_record(room, &(struct fact){.type = FACT_JOIN, .join = join});
    }
    if (puzzle)
        round_set_puzzle(room, puzzle);
    else
        round_order_puzzle(room);
}

void round_order_puzzle(const struct room *room)
{
    const struct match_port *port = &room->match->port;
    port->order_puzzle(port->context, room->game_id, &room->variant);
}

void round_set_puzzle(struct room *room, const struct puzzle *puzzle)
{
    struct puzzle_fact fact = {
        .clues = {puzzle->clues, (size_t)room_cells(room)},
        .targets = {puzzle->targets, sizeof puzzle->targets},
        .solution = {puzzle->solution, (size_t)room_cells(room)},
    };
    apply_and_record(room, &(struct fact){.type = FACT_PUZZLE, .puzzle = fact});
}

void round_unrank(struct room *room, enum unranked reason)
{
    if (room->round.unranked == RANKED)
        apply_and_record(room, &(struct fact){.type = FACT_UNRANK, .unrank = {reason}});
}

void round_run_clock(struct room *room)
{
    if (!room->round.clock_runs)
        apply_and_record(room, &(struct fact){.type = FACT_CLOCK, .clock = {true}});
}

void round_reveal(struct room *room)
{
    /* Those who came to race may all have left during the countdown. */
    if (roster_count(room, false) == 0)
        room->round.phase = PHASE_LOBBY;
    else
        round_run_clock(room);
    announce_room(room, NULL);
    FOR_EACH_SEAT (room, seat)
        if (seat->session && seat->run.board)
            announce_board(seat, false);
}

void round_pause(struct room *room)
{
    if (!room->round.clock_runs)
        return;
    apply_and_record(room, &(struct fact){.type = FACT_CLOCK, .clock = {false}});
    round_unrank(room, UNRANKED_PAUSE);
}

void round_end(struct room *room)
{
    FOR_EACH_SEAT (room, seat)
        if (seat_is_racing(seat))
            scoring_finish(seat, OUTCOME_TIMEOUT);
}
