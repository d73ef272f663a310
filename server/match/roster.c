#include "server/match/roster.h"

#include <ctype.h>

#include "common/text.h"

static void choose_code(struct room *room)
{
    /* Without vowels a code spells no word, and is not misread as digits. */
    static const char letters[] = "BCDFGHJKLMNPQRSTVWXZ";
    do {
        for (int i = 0; i < ROOM_CODE_LENGTH; i++)
            room->code[i] = letters[rng_below(&room->match->rng, sizeof letters - 1)];
    } while (roster_room_by_code(room->match, room->code));
}

struct room *roster_add_room(struct match *match, const char *code)
{
    struct room *room = must_alloc(1, sizeof *room);
    room->match = match;
    if (code)
        text_format(room->code, sizeof room->code, "%s", code);
    else
        choose_code(room);
    HASH_ADD(by_code, match->rooms_by_code, code, ROOM_CODE_LENGTH, room);
    return room;
}

static void give_up_game_id(struct room *room)
{
    struct match *match = room->match;
    HASH_DELETE(by_game_id, match->rooms_by_game_id, room);
    if (match->port.close_log)
        match->port.close_log(match->port.context, room->game_id);
}

void roster_set_game_id(struct room *room, int64_t game_id)
{
    struct match *match = room->match;
    if (room->by_game_id.tbl)
        give_up_game_id(room);
    room->game_id = game_id;
    HASH_ADD(by_game_id, match->rooms_by_game_id, game_id, sizeof game_id, room);
}

static void free_shared_board(struct board *board)
{
    if (board)
        free(board->authors);
    free(board);
}

void roster_clear_round(struct room *room)
{
    FOR_EACH_SEAT (room, seat)
        roster_clear_run(seat);
    free_shared_board(room->round.shared_board);
    free(room->round.path);
    free(room->round.script);
    room->round = (struct round){.ends_at_ms = MATCH_NEVER};
}

static void free_chat_line(struct chat_fact *line)
{
    free((char *)line->name);
    free((char *)line->text);
}

void roster_add_chat(struct room *room, const struct chat_fact *line)
{
    if (!room->chat)
        room->chat = must_alloc(ROOM_CHAT_LINES, sizeof *room->chat);
    if (room->chat_count == ROOM_CHAT_LINES) {
        free_chat_line(room->chat);
        memmove(room->chat, room->chat + 1, --room->chat_count * sizeof *room->chat);
    }
    room->chat[room->chat_count++] =
        (struct chat_fact){line->seat, must_copy(line->name), must_copy(line->text), line->number};
}

void roster_remove_room(struct room *room)
{
    struct match *match = room->match;
    roster_clear_round(room);
    struct seat *seat, *next;
    DL_FOREACH_SAFE (room->seats, seat, next)
        roster_remove_seat(seat);
    for (size_t i = 0; i < room->chat_count; i++)
        free_chat_line(&room->chat[i]);
    free(room->chat);
    agenda_cancel(&match->agenda, &room->appointment);
    HASH_DELETE(by_code, match->rooms_by_code, room);
    give_up_game_id(room);
    free(room);
}

struct room *roster_room_by_code(const struct match *match, const char *code)
{
    if (strlen(code) != ROOM_CODE_LENGTH)
        return NULL;
    unsigned char upper[ROOM_CODE_LENGTH];
    for (int i = 0; i < ROOM_CODE_LENGTH; i++)
        upper[i] = (unsigned char)toupper((unsigned char)code[i]);
    struct room *room;
    HASH_FIND(by_code, match->rooms_by_code, upper, ROOM_CODE_LENGTH, room);
    return room;
}

struct room *roster_room_by_game_id(const struct match *match, int64_t game_id)
{
    struct room *room;
    HASH_FIND(by_game_id, match->rooms_by_game_id, &game_id, sizeof game_id, room);
    return room;
}

struct player *roster_find_player(const struct match *match, int64_t id)
{
    struct player *player;
    HASH_FIND(hh, match->players, &id, sizeof id, player);
    return player;
}

struct player *roster_need_player(struct match *match, int64_t id)
{
    struct player *player = roster_find_player(match, id);
    if (!player) {
        player = must_alloc(1, sizeof *player);
        player->id = id;
        HASH_ADD(hh, match->players, id, sizeof id, player);
    }
    return player;
}

void roster_forget_if_unused(struct match *match, struct player *player)
{
    if (player->session || player->seats)
        return;
    HASH_DELETE(hh, match->players, player);
    free(player);
}

struct seat *roster_active_seat(const struct player *player)
{
    for (struct seat *seat = player ? player->seats : NULL; seat; seat = seat->next_owned)
        if (!seat->is_aside && !seat->has_left)
            return seat;
    return NULL;
}

struct seat *roster_add_seat(struct room *room, int number, int64_t player_id, const char *name)
{
    struct seat *seat = must_alloc(1, sizeof *seat);
    seat->room = room;
    seat->player = roster_need_player(room->match, player_id);
    seat->name = must_copy(name);
    seat->number = number;
    seat->away_since_ms = room->match->now_ms;
    room->next_seat_number = (int)greatest(room->next_seat_number, (int64_t)number + 1);
    DL_APPEND(room->seats, seat);
    DL_PREPEND2(seat->player->seats, seat, prev_owned, next_owned);
    return seat;
}

void roster_make_latest(struct seat *seat)
{
    DL_DELETE2(seat->player->seats, seat, prev_owned, next_owned);
    DL_PREPEND2(seat->player->seats, seat, prev_owned, next_owned);
}

void roster_clear_run(struct seat *seat)
{
    /* A board with authors is the round's. */
    if (seat->run.board && !seat->run.board->authors)
        free(seat->run.board);
    history_free(&seat->run.history);
    seat->run = (struct run){0};
}

void roster_remove_seat(struct seat *seat)
{
    if (seat->session)
        seat->session->seat = NULL;
    DL_DELETE(seat->room->seats, seat);
    DL_DELETE2(seat->player->seats, seat, prev_owned, next_owned);
    roster_forget_if_unused(seat->room->match, seat->player);
    roster_clear_run(seat);
    free(seat->name);
    free(seat);
}

struct seat *roster_seat(const struct room *room, int64_t number)
{
    FOR_EACH_SEAT (room, seat)
        if (seat->number == number)
            return seat;
    return NULL;
}

int roster_count(const struct room *room, bool watchers)
{
    int count = 0;
    FOR_EACH_SEAT (room, seat)
        count += !seat->has_left && seat->watches == watchers;
    return count;
}

int roster_size(const struct room *room)
{
    int count = 0;
    FOR_EACH_SEAT (room, seat)
        count++;
    return count;
}

int roster_count_owned(const struct match *match, int64_t player_id)
{
    const struct player *player = roster_find_player(match, player_id);
    int count = 0;
    for (const struct seat *seat = player ? player->seats : NULL; seat; seat = seat->next_owned)
        count += seat->room->owner_id == player_id && seat_is_racing(seat);
    return count;
}

bool roster_has_people(const struct room *room)
{
    FOR_EACH_SEAT (room, seat)
        if (!seat->has_left && !seat->bot)
            return true;
    return false;
}

bool roster_is_banned(const struct room *room, int64_t player_id)
{
    for (size_t i = 0; i < room->ban_count && i < ROOM_MAX_BANS; i++)
        if (room->bans[i] == player_id)
            return true;
    return false;
}
