/* gridrace-puzzle: makes, solves, rates and explains puzzles, without a server. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/tool/answers.h"
#include "server/tool/generate.h"
#include "server/tool/output.h"

enum { EXIT_USAGE = 2, MAX_NUMBER = 1000, OUTPUT_BYTES = 1 << 16 };

static const char usage[] =
    "Make, solve, rate and explain puzzles.\n"
    "\n"
    "Usage:\n"
    "  gridrace-puzzle generate [OPTION...]   new puzzles, one a line\n"
    "  gridrace-puzzle solve [FILE...]        the 81 digits, or none, multiple or invalid\n"
    "  gridrace-puzzle rate [FILE...]         the puzzle, its rating and its hardest technique\n"
    "  gridrace-puzzle explain [FILE...]      the solution, step by step\n"
    "\n"
    "Without a file, or with -, puzzles come from standard input. Lines, grids, tables, links\n"
    "and the files of other Sudoku programs are all read.\n"
    "\n"
    "Options of generate:\n"
    "  --game GAME     sudoku\n"
    "  --level LEVEL   easy (default), medium, hard or expert\n"
    "  --size N        rows and columns, where the game has a choice\n"
    "  --clues N       21 to 80 givens, instead of the level's own number\n"
    "  --count N       how many puzzles (default 1)\n"
    "  --seed N        the same seed gives the same puzzles\n"
    "\n"
    "Exit status: 1 unless every puzzle has one solution; 2 for a wrong command line.\n";

static const struct {
    const char *name;
    batch_fn *answer;
} batch_commands[] = {
    {"solve", answers_solve},
    {"rate", answers_rate},
    {"explain", answers_explain},
};

static int report(const struct why *why, int status)
{
    output_complain("%s", why->text);
    return status;
}

static int print_usage(void)
{
    (void)fputs(usage, stdout);
    return EXIT_SUCCESS;
}

static bool read_order(struct order *order, bool *help, char *const *arguments, struct why *why)
{
    struct variant_names names = {0};
    int64_t size = 0;
    int64_t clues = 0;
    const struct flag flags[] = {
        {"game", .text = &names.game},
        {"level", .text = &names.level},
        {"size", .number = &size, .min = 1, .max = MAX_NUMBER},
        {"clues", .number = &clues, .min = 1, .max = MAX_NUMBER},
        {"count", .number = &order->count, .min = 1, .max = INT32_MAX},
        {"seed", .number = &order->seed, .min = 0, .max = INT64_MAX},
        {"help", .on = help},
        {0},
    };
    struct words words;
    if (!flags_parse(flags, arguments, &words, why))
        return false;
    if (words.count > 0)
        return FAIL(why, "generate does not take \"%.80s\". See --help.", words.items[0]);
    names.size = (int)size;
    names.clues = (int)clues;
    return variant_choose(&order->variant, &names, NULL, why);
}

static int run_generate(char *const *arguments)
{
    struct order order = {.count = 1, .seed = -1};
    bool help = false;
    struct why why;
    if (!read_order(&order, &help, arguments, &why))
        return report(&why, EXIT_USAGE);
    if (help)
        return print_usage();
    return generate_print(&order, &why) ? EXIT_SUCCESS : report(&why, EXIT_FAILURE);
}

static int run_batch(batch_fn *answer, char *const *arguments)
{
    bool help = false;
    const struct flag flags[] = {{"help", .on = &help}, {0}};
    struct words paths;
    struct why why;
    if (!flags_parse(flags, arguments, &paths, &why))
        return report(&why, EXIT_USAGE);
    if (help)
        return print_usage();
    return batch_run(&paths, answer) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const char *command, char *const *arguments)
{
    if (strcmp(command, "generate") == 0)
        return run_generate(arguments);
    for (size_t i = 0; i < COUNT_OF(batch_commands); i++)
        if (strcmp(command, batch_commands[i].name) == 0)
            return run_batch(batch_commands[i].answer, arguments);
    if (strcmp(command, "--help") == 0 || strcmp(command, "-h") == 0 ||
        strcmp(command, "help") == 0)
        return print_usage();
    if (strcmp(command, "--version") == 0) {
        puts("gridrace-puzzle " GRIDRACE_VERSION);
        return EXIT_SUCCESS;
    }
    output_complain("Start with a command: generate, solve, rate or explain. See --help.");
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    char buffer[OUTPUT_BYTES];
    (void)setvbuf(stdout, buffer, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof buffer);
    int status = argc > 1 ? run(argv[1], argv + 2) : run("", NULL);
    output_flush();
    /* Returning would free the buffer while the stream still holds it. */
    exit(status);
}
