#include "client/plain/party.h"

#include <string.h>

#include "client/plain/lines.h"
#include "common/text.h"

const struct party_member *party_at(const struct party *party, int64_t seat)
{
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i].seat == seat)
            return &party->members[i];
    return NULL;
}

const char *party_name_at(const struct party *party, int64_t seat)
{
    const struct party_member *member = party_at(party, seat);
    return member ? member->name.text : "A player who left";
}

static struct sentence describe_settings(const struct room_event *room)
{
    char series[24];
    text_format(series, sizeof series, "best of %d", (int)int_or(room->best_of, 0));
    const char *parts[] = {
        strcmp(room->mode, "coop") == 0 ? "co-op on one shared board" : NULL,
        room->best_of.is_set ? series : NULL,
        room->no_hints ? "hints off" : NULL,
        room->no_chat ? "chat off" : NULL,
        room->disguise ? "puzzles in disguise" : NULL,
        room->unlisted ? "unlisted" : NULL,
        room->open_boards ? "boards open to watchers" : NULL,
    };
    struct sentence words = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            text_append(words.text, sizeof words.text, "%s%s", words.text[0] ? ", " : "", parts[i]);
    return words;
}

static void add_member(struct party *party, const struct party *before,
                       const struct room_member *from, bool watches)
{
    const struct party_member *known = party_at(before, from->seat);
    struct party_member *member = &party->members[party->count++];
    *member = (struct party_member){
        .seat = from->seat,
        .wins = int_or(from->wins, 0),
        .head_start_ms = int_or(from->head_start_ms, 0),
        .is_ready = from->ready,
        .watches = watches,
        .cell = known ? known->cell : (struct maybe_int){0},
    };
    text_format(member->name.text, sizeof member->name.text, "%s", from->name);
    text_format(member->bot, sizeof member->bot, "%s", from->bot ? from->bot : "");
}

static void apply_room(struct party *party, const struct room_event *room)
{
    struct party before = strcmp(room->phase, "playing") == 0 ? *party : (struct party){0};
    party->count = 0;
    for (size_t i = 0; i < room->players.count; i++)
        add_member(party, &before, &room->players.items[i], false);
    for (size_t i = 0; i < room->watchers.count; i++)
        add_member(party, &before, &room->watchers.items[i], true);
    party->best_of = int_or(room->best_of, 0);
    party->champion = room->champion;
    party->is_coop = strcmp(room->mode, "coop") == 0;
    party->settings = describe_settings(room);
    text_format(party->day, sizeof party->day, "%s", room->day ? room->day : "");
}

static void move_to(struct party *party, int64_t seat, int64_t cell)
{
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i].seat == seat)
            party->members[i].cell = some_int(cell);
}

void party_apply(struct party *party, const struct event *event, int64_t own_seat)
{
    if (event->type == EVENT_ROOM) {
        apply_room(party, &event->room);
    } else if (event->type == EVENT_CURSOR) {
        move_to(party, event->cursor.seat, event->cursor.cell);
    } else if (event->type == EVENT_BOARD) {
        memset(party->authors, 0, sizeof party->authors);
        const struct cell_author *authors = event->board.authors.items;
        for (size_t i = 0; i < event->board.authors.count; i++)
            party->authors[authors[i].cell] = some_int(authors[i].by);
    } else if (event->type == EVENT_CHANGED && event->changed.cells.count > 0) {
        const struct changed_cell *cells = event->changed.cells.items;
        for (size_t i = 0; i < event->changed.cells.count; i++)
            party->authors[cells[i].cell] = cells[i].by;
        move_to(party, int_or(event->changed.seat, own_seat), cells[0].cell);
    }
}

struct sentence party_label(const char *name, const char *bot)
{
    struct sentence words = {0};
    text_format(words.text, sizeof words.text, "%s", name);
    if (bot && bot[0])
        text_append(words.text, sizeof words.text, " (%s%s)", bot,
                    strcmp(bot, "ghost") == 0 ? "" : " bot");
    return words;
}

struct sentence party_label_of(const struct party *party, const struct racer *racer)
{
    const struct party_member *member = party_at(party, racer->seat);
    return party_label(racer->name.text, member ? member->bot : NULL);
}

static void say_head_start(const struct party_member *member)
{
    if (member->head_start_ms)
        lines_say("%s has a head start of %s.", member->name.text,
                  text_clock(member->head_start_ms).text);
    else
        lines_say("%s has no head start.", member->name.text);
}

void party_say_score(const struct party *party)
{
    char score[2000] = "";
    bool has_wins = false;
    for (const struct party_member *at = party->members; at < party->members + party->count; at++) {
        has_wins |= at->wins > 0;
        if (!at->watches)
            text_append(score, sizeof score, "%s%s %d", score[0] ? ", " : "",
                        party_label(at->name.text, at->bot).text, (int)at->wins);
    }
    if (has_wins)
        lines_say("Score: %s.", score);
    if (party->champion.is_set)
        lines_say("%s is the champion of this best of %d!",
                  party_name_at(party, party->champion.value), (int)party->best_of);
}

void party_say(const struct party *party)
{
    if (party->day[0])
        lines_say("This is the daily puzzle of %s. Only a first attempt is ranked.", party->day);
    if (party->settings.text[0])
        lines_say("Settings: %s.", party->settings.text);
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i].head_start_ms)
            say_head_start(&party->members[i]);
    party_say_score(party);
}

void party_say_changes(const struct party *party, const struct party *before)
{
    if (strcmp(party->settings.text, before->settings.text) != 0)
        lines_say("Settings: %s.", party->settings.text[0] ? party->settings.text : "the usual");
    for (const struct party_member *at = party->members; at < party->members + party->count; at++) {
        const struct party_member *was = party_at(before, at->seat);
        if (was && was->is_ready != at->is_ready)
            lines_say("%s is %sready.", at->name.text, at->is_ready ? "" : "not ");
        if (was && was->head_start_ms != at->head_start_ms)
            say_head_start(at);
    }
}
