#include "server/match/places.h"

#include "server/match/members.h"
#include "server/match/roster.h"
#include "server/match/words.h"

static bool beats(const struct run *run, const struct run *other)
{
    bool solved = run->outcome == OUTCOME_SOLVED;
    if (solved != (other->outcome == OUTCOME_SOLVED))
        return solved;
    return solved ? run_ms(run) < run_ms(other) : run->score > other->score;
}

static int place_of(const struct seat *seat, bool among_people)
{
    int place = 1;
    FOR_EACH_SEAT (seat->room, other)
        place +=
            other->run.outcome && !(among_people && other->bot) && beats(&other->run, &seat->run);
    return place;
}

/* Two people or more raced, and one of them solved it. */
static bool was_contest(const struct room *room)
{
    int people = 0, solvers = 0;
    FOR_EACH_SEAT (room, seat) {
        people += seat->run.board && !seat->bot;
        solvers += seat->run.outcome == OUTCOME_SOLVED && !seat->bot;
    }
    return room->mode == MODE_RACE && people >= 2 && solvers > 0;
}

/* A host must not win by removing whoever is ahead. */
bool places_are_rated(const struct room *room)
{
    FOR_EACH_SEAT (room, seat) {
        bool was_removed =
            seat->run.outcome == OUTCOME_RESIGNED && roster_is_banned(room, seat->player->id);
        if (seat->run.starts_at_ms > 0 || was_removed)
            return false;
    }
    return was_contest(room) && room->round.unranked == RANKED;
}

void places_store(const struct room *room)
{
    if (room->round.phase != PHASE_SAVING || !was_contest(room))
        return;
    struct match_race race = {room->game_id, room->variant.game, places_are_rated(room)};
    FOR_EACH_SEAT (room, seat)
        if (seat->run.board && !seat->bot)
            race.placings[race.count++] =
                (struct match_placing){seat->player->id, seat->number, place_of(seat, true)};
    room->match->port.store_race(room->match->port.context, &race);
}

void places_award_wins(struct room *room)
{
    int racers = 0;
    FOR_EACH_SEAT (room, seat)
        racers += seat->run.board != NULL;
    if (room->mode != MODE_RACE || racers < 2)
        return;
    FOR_EACH_SEAT (room, seat) {
        struct standing_fact standing = members_standing_fact(seat);
        standing.wins++;
        if (seat->run.outcome == OUTCOME_SOLVED && place_of(seat, false) == 1)
            members_set_standing(room, standing);
    }
}

const struct seat *places_champion(const struct room *room)
{
    const struct seat *leader = NULL;
    int64_t most = room->options.best_of / 2;
    FOR_EACH_SEAT (room, seat) {
        if (seat->wins >= most)
            leader = seat->wins > most ? seat : NULL;
        most = greatest(most, seat->wins);
    }
    return room->options.best_of ? leader : NULL;
}

static struct result_row row_of(const struct seat *seat)
{
    const struct run *run = &seat->run;
    return (struct result_row){
        .place = place_of(seat, false),
        .bot = words_bot(seat->bot),
        .seat = seat->number,
        .name = seat->name,
        .outcome = words_outcome(run->outcome),
        .ms = run_ms(run),
        .mistakes = run->board->mistakes,
        .hints = run->board->hints,
        .saved = run->saved,
        .unranked = words_unranked(run->unranked),
    };
}

size_t places_rows(const struct room *room, struct result_row *rows)
{
    size_t count = 0;
    FOR_EACH_SEAT (room, seat) {
        if (!seat->run.outcome)
            continue;
        struct result_row row = row_of(seat);
        size_t at = count++;
        for (; at > 0 && rows[at - 1].place > row.place; at--)
            rows[at] = rows[at - 1];
        rows[at] = row;
    }
    return count;
}
