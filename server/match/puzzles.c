#include "server/match/puzzles.h"

static const struct field *field_named(const struct schema *schema, const char *name)
{
    for (size_t i = schema->field_count; i-- > 0;)
        if (strcmp(schema->fields[i].name, name) == 0)
            return &schema->fields[i];
    abort();
}

void puzzles_describe(const struct game *game, const struct puzzle *puzzle,
                      const struct schema *schema, void *record)
{
    struct puzzle_part parts[GAME_MAX_PARTS];
    size_t count = game->describe(puzzle, parts);
    for (size_t i = 0; i < count; i++)
        *(struct bytes *)((char *)record + field_named(schema, parts[i].name)->offset) =
            (struct bytes){parts[i].numbers, parts[i].count};
}

const struct schema *puzzles_list_schema(enum event_type type, const char *list)
{
    return field_named(event_schema(type), list)->record();
}

struct puzzle_fact puzzles_to_fact(const struct puzzle *puzzle)
{
    size_t cells = (size_t)puzzle->size * puzzle->size;
    return (struct puzzle_fact){
        .clues = {puzzle->clues, cells},
        .targets = {puzzle->targets, sizeof puzzle->targets},
        .solution = {puzzle->solution, cells},
    };
}

struct puzzle puzzles_from_fact(const struct puzzle_fact *fact, int size)
{
    struct puzzle puzzle = {.size = (uint8_t)size};
    memcpy(puzzle.clues, fact->clues.items, fact->clues.count);
    memcpy(puzzle.targets, fact->targets.items, fact->targets.count);
    memcpy(puzzle.solution, fact->solution.items, fact->solution.count);
    return puzzle;
}
