#include "client/scores.h"

#include <jansson.h>
#include <stdio.h>

#include "client/requests.h"
#include "client/wording.h"
#include "common/text.h"

struct listing {
    struct variant variant; /* The one being fetched. */
    json_t *boards;         /* NULL to print them as text. */
    bool skips_empty;
    int printed;
};

static void print_table(void *context, const struct event *event)
{
    struct listing *listing = context;
    const struct leaderboard_event *board = &event->leaderboard;
    if (board->rows.count == 0 && listing->skips_empty)
        return;
    printf("%s%s\n", listing->printed++ ? "\n" : "", wording_variant(&listing->variant).text);
    if (board->rows.count == 0)
        printf("  No times yet.\n");
    for (size_t i = 0; i < board->rows.count; i++) {
        const struct leaderboard_row *row = &board->rows.items[i];
        printf("%4lld  %6s  %s\n", (long long)row->rank, text_clock(row->ms).text, row->name);
    }
}

static void append_json(void *context, const struct event *event)
{
    json_t *boards = ((struct listing *)context)->boards;
    const struct leaderboard_event *board = &event->leaderboard;
    json_t *rows = json_array();
    for (size_t i = 0; i < board->rows.count; i++) {
        const struct leaderboard_row *row = &board->rows.items[i];
        json_array_append_new(rows, json_pack("{sIsssI}", "rank", (json_int_t)row->rank, "name",
                                              row->name, "ms", (json_int_t)row->ms));
    }
    json_t *clues = board->clues.is_set ? json_integer(board->clues.value) : NULL;
    json_array_append_new(boards, json_pack("{sssssssIso*so}", "game", board->game, "level",
                                            board->level, "rules", board->rules, "size",
                                            (json_int_t)board->size, "clues", clues, "rows", rows));
}

static bool fetch_levels(struct link *link, const struct options *options, int size,
                         struct listing *listing, struct why *why)
{
    int first = options->variant.level;
    int last = options->names.level ? first : GAME_LEVELS - 1;
    for (int level = first; level <= last; level++) {
        listing->variant = options_at_level(options, options->variant, level);
        listing->variant.size = size;
        struct request request = requests_leaderboard(&listing->variant);
        if (link_server_needs_password(link))
            request.leaderboard.password = password_field(&options->password);
        if (!link_ask(link, request, EVENT_LEADERBOARD, listing->boards ? append_json : print_table,
                      listing, why))
            return false;
    }
    return true;
}

/* Prints each size and level that was asked for, or with `boards` adds it to them. */
static bool fetch_sizes(struct link *link, const struct options *options, json_t *boards,
                        struct why *why)
{
    const struct game_info *game = options->variant.game;
    int first = options->names.size ? options->names.size : game->min_size;
    int last = options->names.size ? first : game->max_size;
    struct listing listing = {.boards = boards, .skips_empty = first < last};
    for (int size = first; size <= last; size++)
        if (!fetch_levels(link, options, size, &listing, why))
            return false;
    if (!boards && listing.printed == 0)
        printf("%s\n  No times yet.\n", game->title);
    return true;
}

bool scores_print(struct link *link, const struct options *options, struct why *why)
{
    json_t *boards = options->json ? json_array() : NULL;
    bool fetched = fetch_sizes(link, options, boards, why);
    if (fetched && boards) {
        json_dumpf(boards, stdout, JSON_INDENT(2));
        printf("\n");
    }
    json_decref(boards);
    return fetched && (fflush(stdout) == 0 || FAIL(why, "Cannot write the scores to the output."));
}
