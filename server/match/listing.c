/* What there is to join: open rooms, and a player's own unfinished games. */
#include "common/text.h"
#include "server/match/handlers.h"
#include "server/match/roster.h"
#include "server/match/session.h"
#include "server/match/words.h"

enum { MAX_LISTED = 200 };

static bool is_listed(const struct room *room)
{
    if (room_is_alone(room) || room->options.unlisted)
        return false;
    FOR_EACH_SEAT (room, seat)
        if (seat->session)
            return true;
    return false;
}

size_t match_open_rooms(const struct match *match, struct room_summary *rows, size_t capacity)
{
    size_t count = 0;
    for (const struct room *room = match->rooms_by_code; room; room = room->by_code.next) {
        if (!is_listed(room) || ++count > capacity)
            continue;
        rows[count - 1] = (struct room_summary){
            .code = room->code,
            .host_name = roster_seat(room, room->host)->name,
            .phase = words_phase(room->round.phase),
            .mode = words_mode(room->mode),
            WORDS_OF_VARIANT(room->variant),
            .racers = roster_count(room, false),
        };
    }
    return count;
}

void listing_rooms(struct session *session, const struct request *request)
{
    (void)request;
    struct room_summary rows[MAX_LISTED];
    size_t count =
        (size_t)least((int64_t)match_open_rooms(session->match, rows, MAX_LISTED), MAX_LISTED);
    session_reply(session, &(struct event){.type = EVENT_ROOMS, .rooms = {{rows, count}}});
}

void listing_games(struct session *session, const struct request *request)
{
    (void)request;
    struct game_summary rows[MAX_LISTED];
    struct day_text days[MAX_LISTED];
    size_t count = 0;
    const struct player *player = roster_find_player(session->match, session->player_id);
    for (const struct seat *seat = player ? player->seats : NULL; seat && count < MAX_LISTED;
         seat = seat->next_owned) {
        const struct room *room = seat->room;
        if (!room_is_alone(room) || !seat_is_racing(seat))
            continue;
        days[count] = text_day(room->day);
        const char *day = room->day ? days[count].text : NULL;
        rows[count++] = (struct game_summary){
            .day = day,
            .code = room->code,
            WORDS_OF_VARIANT(room->variant),
            .done = seat->run.done,
            .total = seat->run.board->tally.total,
            .ms = room_clock_ms(room) + seat->run.board->penalty_ms,
            .in_use = seat->session != NULL,
        };
    }
    session_reply(session, &(struct event){.type = EVENT_GAMES, .games = {{rows, count}}});
}
