/* GridSum in the tool. Boards are the JSON objects of the HTTP API, one after another. */
#include <stdio.h>
#include <string.h>

#include "common/gridsum/json.h"
#include "common/gridsum/solver.h"
#include "server/tool/kind.h"

enum { MAX_BOARD_BYTES = 1 << 16 };

/* Hands out a byte at a time, so that the parser takes none of the next board's. */
struct source {
    struct input *input;
    uint8_t chunk[1 << 14];
    size_t at, length, board_bytes;
    int64_t line;
};

struct solutions {
    struct puzzle *puzzle;
    int count;
};

/* Also frees it. */
static void print_json(json_t *object, const char *end)
{
    json_dumpf(object, stdout, JSON_COMPACT);
    (void)fputs(end, stdout);
    json_decref(object);
}

static void print(const struct puzzle *puzzle, const struct variant *variant)
{
    print_json(gridsum_dealt_to_json(puzzle, variant), "\n");
}

static void print_solved(const struct puzzle *puzzle)
{
    json_t *object = gridsum_to_json(puzzle);
    json_object_set_new(object, "selected",
                        gridsum_selection_to_json(puzzle->size, puzzle->solution));
    print_json(object, "\n");
}

/* The level is the one whose band the easiest line reaches. */
static void print_rating(const struct gridsum_solver *solver)
{
    int fewest = GRIDSUM_MAX_WAYS, most = 0;
    for (int line = 0; line < 2 * solver->size; line++) {
        fewest = (int)least(fewest, solver->ways[line].count);
        most = (int)greatest(most, solver->ways[line].count);
    }
    int level = (fewest >= 2) + (fewest >= 3) + (fewest >= 5);
    printf("%s %d to %d ways\n", gridsum_info.levels[level], fewest, most);
}

static void explain(const struct puzzle *puzzle)
{
    (void)fputs("Puzzle:   ", stdout);
    print_json(gridsum_to_json(puzzle), "\n");
    struct marks marks = {0};
    for (int step = 1; gridsum_game.tally(puzzle, &marks).verdict != VERDICT_SOLVED; step++) {
        struct hint hint;
        gridsum_game.hint(puzzle, &marks, GAME_NO_CELL, &hint);
        marks.values[hint.cell] = hint.value;
        printf("%3d. %s\n", step, hint.text);
    }
    (void)fputs("Solution: ", stdout);
    print_json(gridsum_selection_to_json(puzzle->size, puzzle->solution), "\n\n");
}

static bool count_to_two(void *context, const uint8_t *values)
{
    struct solutions *solutions = context;
    memcpy(solutions->puzzle->solution, values, GAME_MAX_CELLS);
    return ++solutions->count < 2;
}

static void answer(struct input *input, int64_t line, struct puzzle *puzzle)
{
    struct gridsum_solver solver;
    gridsum_solver_init(&solver, puzzle);
    struct solutions solutions = {puzzle};
    gridsum_each_solution(&solver, count_to_two, &solutions);
    if (solutions.count == 0) {
        input_refuse(input, line, "none", "No selection meets these targets. Check for a slip.");
    } else if (input->task == TASK_RATE) {
        print_json(gridsum_to_json(puzzle), " ");
        print_rating(&solver);
    } else if (input->task == TASK_EXPLAIN) {
        explain(puzzle);
    } else if (solutions.count == 1) {
        print_solved(puzzle);
    } else {
        input_refuse(input, line, "multiple", "This board has several solutions.");
    }
}

static int peek(struct source *source)
{
    if (source->at == source->length) {
        source->at = 0;
        source->length = input_read(source->input, source->chunk, sizeof source->chunk);
    }
    return source->at < source->length ? source->chunk[source->at] : EOF;
}

static uint8_t take(struct source *source)
{
    uint8_t byte = source->chunk[source->at++];
    source->line += byte == '\n';
    return byte;
}

static size_t feed_parser(void *buffer, size_t size, void *context)
{
    (void)size;
    struct source *source = context;
    if (peek(source) == EOF || ++source->board_bytes > MAX_BOARD_BYTES)
        return 0;
    *(uint8_t *)buffer = take(source);
    return 1;
}

/* Skips white space, a byte-order mark, and the punctuation of a list of boards. */
static bool find_board(struct source *source)
{
    while (peek(source) > 0 && strchr(" \t\r\n[],\xEF\xBB\xBF", peek(source)))
        take(source);
    source->board_bytes = 0;
    return peek(source) != EOF;
}

static void skip_to_a_line_with_a_board(struct source *source)
{
    while (peek(source) != EOF && (take(source) != '\n' || peek(source) != '{'))
        continue;
}

static void answer_all(struct input *input)
{
    struct source source = {.input = input, .line = 1};
    while (find_board(&source)) {
        int64_t line = source.line;
        json_error_t error;
        json_t *object = json_load_callback(
            feed_parser, &source, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
        struct puzzle puzzle;
        struct why why;
        input->has_readings = true;
        if (!object) {
            why_set(&why, "This is no board in JSON: %s.", error.text);
            input_refuse(input, source.line, "invalid", why.text);
            skip_to_a_line_with_a_board(&source);
        } else if (gridsum_from_json(object, &puzzle, &why)) {
            answer(input, line, &puzzle);
        } else {
            input_refuse(input, line, "invalid", why.text);
        }
        json_decref(object);
    }
}

const struct kind gridsum_kind = {
    .game = &gridsum_info,
    .advice = "Give JSON with board, targetRowSums and targetColSums.",
    .print = print,
    .answer_all = answer_all,
};
