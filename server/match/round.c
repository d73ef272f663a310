#include "server/match/round.h"

#include "server/match/announce.h"
#include "server/match/apply.h"
#include "server/match/members.h"
#include "server/match/puzzles.h"
#include "server/match/roster.h"
#include "server/match/scoring.h"

/* So that each log stands alone. */
static void restate_room(const struct room *room)
{
    apply_restate(room, &(struct fact){.type = FACT_OPTIONS, .options = room->options});
    FOR_EACH_SEAT (room, seat) {
        apply_restate(room, &(struct fact){.type = FACT_JOIN, .join = members_join_fact(seat)});
        if (seat->wins || seat->head_start_ms)
            apply_restate(room, &(struct fact){.type = FACT_STANDING,
                                               .standing = members_standing_fact(seat)});
    }
    for (size_t i = (size_t)greatest(0, (int64_t)room->ban_count - ROOM_MAX_BANS);
         i < room->ban_count; i++)
        apply_restate(room,
                      &(struct fact){.type = FACT_BAN, .ban = {room->bans[i % ROOM_MAX_BANS]}});
    for (size_t i = 0; i < room->chat_count; i++)
        apply_restate(room, &(struct fact){.type = FACT_CHAT, .chat = room->chat[i]});
}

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
        .day = int_unless_zero(room->day),
    };
    roster_set_game_id(room, match->next_game_id++);
    apply_and_record(room, &(struct fact){.type = FACT_OPEN, .open = open});
    restate_room(room);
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
    apply_and_record(room, &(struct fact){.type = FACT_PUZZLE, .puzzle = puzzles_to_fact(puzzle)});
}

void round_disguise_boards(struct room *room)
{
    if (!room->options.disguise || room->mode != MODE_RACE)
        return;
    FOR_EACH_SEAT (room, seat) {
        if (!seat->run.board || seat->run.board->is_disguised || seat->bot)
            continue;
        struct puzzle disguised;
        room->game->disguise(&room->round.puzzle, &room->match->rng, &disguised);
        struct fact fact = {.type = FACT_PUZZLE, .puzzle = puzzles_to_fact(&disguised)};
        fact.puzzle.seat = some_int(seat->number);
        apply_and_record(room, &fact);
    }
}

void round_clear_series(struct room *room)
{
    FOR_EACH_SEAT (room, seat) {
        struct standing_fact standing = members_standing_fact(seat);
        standing.wins = 0;
        members_set_standing(room, standing);
    }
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
    round_disguise_boards(room);
    announce_room(room, NULL);
    FOR_EACH_SEAT (room, seat)
        if (seat->session && seat->run.board)
            announce_board_or_wait(seat);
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

void round_abandon(struct room *room)
{
    round_end(room);
    roster_remove_room(room);
}
