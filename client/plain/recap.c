/* The `replay` command: a finished game as a summary, as its moves, or as its boards at a time. */
#include <stdlib.h>
#include <string.h>

#include "client/phrases.h"
#include "client/plain/board.h"
#include "client/plain/handlers.h"
#include "client/plain/party.h"
#include "client/requests.h"
#include "client/wording.h"
#include "common/buffer.h"
#include "common/text.h"

enum { INTERVALS = 5, MAX_PAGES = 100 };

struct past_racer {
    int64_t seat, place, ms, total;
    enum outcome outcome;
    struct sentence label;
    struct sketch sketch;
};

struct past_step {
    int64_t at_ms, seat, done;
    struct maybe_int cell;
    uint8_t value;
    char what[PROTO_MAX_WORD + 1];
};

struct past_game {
    bool is_playable, is_coop;
    int64_t id, duration_ms;
    struct variant variant;
    struct past_racer racers[PROTO_MAX_SEATS];
    size_t racer_count;
    struct buffer steps;
    struct maybe_int next;
};

static const struct past_step *step_at(const struct past_game *game, size_t index)
{
    bool exists = index < game->steps.length / sizeof(struct past_step);
    return exists ? (const struct past_step *)game->steps.bytes + index : NULL;
}

static void take_page(void *context, const struct event *event)
{
    struct past_game *game = context;
    const struct replay_event *page = &event->replay;
    struct why unknown;
    game->is_playable = event->type == EVENT_REPLAY &&
                        variant_choose(&game->variant, &VARIANT_NAMES_IN(page), NULL, &unknown);
    if (!game->is_playable)
        return;
    game->is_coop = strcmp(page->mode, "coop") == 0;
    game->duration_ms = page->duration_ms;
    game->next = page->next;
    game->racer_count = page->racers.count;
    for (size_t i = 0; i < page->racers.count; i++) {
        const struct replay_racer *from = &page->racers.items[i];
        game->racers[i] = (struct past_racer){from->seat,
                                              from->place,
                                              from->ms,
                                              from->total,
                                              model_outcome_of(from->outcome),
                                              party_label(from->name, from->bot),
                                              sketch_of(from->name, SKETCH_PUZZLE_IN(from))};
    }
    for (size_t i = 0; i < page->moves.count; i++) {
        const struct replay_move *move = &page->moves.items[i];
        struct past_step step = {move->at_ms, move->seat, move->done, move->cell,
                                 (uint8_t)move->value};
        text_format(step.what, sizeof step.what, "%s", move->what ? move->what : "");
        buffer_append(&game->steps, &step, sizeof step);
    }
}

static bool fetch(struct dialogue *dialogue, struct past_game *game)
{
    for (int pages = 0; pages < MAX_PAGES && (pages == 0 || game->next.is_set); pages++) {
        struct request request = {REQUEST_REPLAY, .replay = {game->id, game->next}};
        if (!dialogue_fetch(dialogue, request, take_page, game))
            return false;
    }
    if (!game->is_playable)
        lines_say("This gridrace cannot show that game. Update it.");
    return game->is_playable;
}

/* In co-op there is one board, which the first racer stands for. */
static size_t count_boards(const struct past_game *game)
{
    return game->is_coop && game->racer_count ? 1 : game->racer_count;
}

static const char *owner_of(const struct past_game *game, size_t board)
{
    return game->is_coop ? "The team" : game->racers[board].label.text;
}

/* Plays one board up to a time. `sketch` may be NULL. Returns the progress made. */
static int play_until(const struct past_game *game, size_t board, int64_t ms, struct sketch *sketch)
{
    int done = 0;
    for (size_t index = 0; step_at(game, index); index++) {
        const struct past_step *step = step_at(game, index);
        if (step->at_ms > ms || (!game->is_coop && step->seat != game->racers[board].seat))
            continue;
        done = (int)step->done;
        if (sketch && step->cell.is_set)
            sketch->board.cells[step->cell.value].value = step->value;
    }
    return done;
}

static void say_progress(const struct past_game *game, int64_t ms)
{
    char text[2000] = "";
    for (size_t i = 0; i < count_boards(game); i++)
        text_append(text, sizeof text, "%s%s %d of %d", i ? ", " : "", owner_of(game, i),
                    play_until(game, i, ms, NULL), (int)game->racers[i].total);
    lines_say("At %s: %s.", text_clock(ms).text, text);
}

static void say_summary(const struct past_game *game)
{
    lines_say("Game %lld: %s. It took %s.", (long long)game->id,
              wording_variant(&game->variant).text, text_clock(game->duration_ms).text);
    int intervals = (int)least(INTERVALS, greatest(game->duration_ms / 1000, 1));
    for (int i = 1; i <= intervals; i++)
        say_progress(game, game->duration_ms * i / intervals);
    for (size_t i = 0; i < game->racer_count; i++) {
        const struct past_racer *racer = &game->racers[i];
        bool is_solved = racer->outcome == OUTCOME_SOLVED;
        lines_say("Place %d: %s, %s%s%s.", (int)racer->place, racer->label.text,
                  wording_outcome(racer->outcome), is_solved ? " in " : "",
                  is_solved ? text_clock(racer->ms).text : "");
    }
    lines_say("Add moves to hear every move, or at 0:30 for the boards at that time.");
}

static void say_moves(const struct past_game *game)
{
    if (game->steps.length == 0)
        lines_say("Nobody made a move.");
    for (size_t index = 0; step_at(game, index); index++) {
        const struct past_step *step = step_at(game, index);
        const char *name = "Somebody";
        for (size_t i = 0; i < game->racer_count; i++)
            if (game->racers[i].seat == step->seat)
                name = game->racers[i].label.text;
        struct sentence deed = {.text = "checked the board"};
        if (step->cell.is_set)
            deed = board_describe_move(&game->variant, (int)step->cell.value, step->value);
        bool has_remark = step->cell.is_set && step->what[0];
        lines_say("%s %s %s%s%s.", text_clock(step->at_ms).text, name, deed.text,
                  has_remark ? ": a " : "", has_remark ? step->what : "");
    }
}

/* A clock shows whole seconds, so a time takes in all of its second. */
static void say_boards(const struct past_game *game, int64_t ms)
{
    for (size_t i = 0; i < count_boards(game); i++) {
        struct sketch sketch = game->racers[i].sketch;
        int done = play_until(game, i, ms + 999, &sketch);
        lines_say("%s at %s, with %d of %d %s:", owner_of(game, i), text_clock(ms).text, done,
                  (int)game->racers[i].total, phrases_of(game->variant.game)->progress);
        sketch_say(&sketch, &game->variant);
    }
}

/* A game's number, or "rank" and a rank, or else the game that was last finished or replayed. */
static bool scan_game_id(struct dialogue *dialogue, const char **rest, struct why *why)
{
    const char *after = *rest;
    struct ghost_choice run;
    int number = 0;
    if (scan_number(rest, 1, INT32_MAX, &number)) {
        dialogue->news.game_id = some_int(number);
    } else if (strcmp(scan_word(&after).text, "rank") == 0) {
        if (!queries_scan_run(dialogue, &after, &run, why))
            return false;
        dialogue->news.game_id = some_int(run.game_id);
        *rest = after;
    }
    return dialogue->news.game_id.is_set ||
           FAIL(why, "Finish a game first, or give a game's number. Type player for yours.");
}

bool recap_show(struct dialogue *dialogue, const char *rest, struct why *why)
{
    if (!scan_game_id(dialogue, &rest, why))
        return false;
    struct word view = scan_word(&rest);
    int64_t ms = 0;
    bool wants_moves = strcmp(view.text, "moves") == 0;
    bool wants_boards = strcmp(view.text, "at") == 0 && scan_time(&rest, &ms);
    if (!scan_is_done(rest) || (view.text[0] && !wants_moves && !wants_boards))
        return FAIL(why, "Type replay, replay moves or replay at 1:30. A game's number, or rank "
                         "and a rank, may follow replay.");
    struct past_game *game = must_alloc(1, sizeof *game);
    game->id = dialogue->news.game_id.value;
    bool is_fetched = fetch(dialogue, game);
    if (is_fetched && wants_boards)
        say_boards(game, ms);
    else if (is_fetched)
        (wants_moves ? say_moves : say_summary)(game);
    buffer_free(&game->steps);
    free(game);
    return true;
}
