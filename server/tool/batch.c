#include "server/tool/batch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/game.h"
#include "common/sudoku/read/reader.h"
#include "common/sudoku/solver.h"
#include "server/tool/output.h"

enum { CHUNK_BYTES = 1 << 16 };

struct input {
    const char *name;
    batch_fn *answer;
    bool has_readings, has_faults;
};

static void refuse(struct input *input, int64_t line, const char *verdict, const char *reason)
{
    puts(verdict);
    output_complain("%s, line %" PRId64 ": %s", input->name, line, reason);
    input->has_faults = true;
}

static void on_reading(void *context, const struct reading *reading)
{
    struct input *input = context;
    input->has_readings = true;
    if (!reading->givens) {
        refuse(input, reading->line, "invalid", reading->fault);
        return;
    }
    uint8_t solution[SUDOKU_CELLS];
    int solutions = sudoku_solve(reading->givens, 2, solution);
    if (solutions == 1) {
        input->answer(reading->givens, solution);
        return;
    }
    /* The reason is the one that a server would give. */
    struct puzzle puzzle;
    struct why why = {""};
    sudoku_game.import(sudoku_to_text(reading->givens).text, &puzzle, &why);
    refuse(input, reading->line, solutions ? "multiple" : "none", why.text);
}

/* Returns 0 or an errno. Answers go out before each wait for more input. */
static int pump(int descriptor, struct reader *reader)
{
    uint8_t chunk[CHUNK_BYTES];
    for (;;) {
        output_flush();
        ssize_t length = read(descriptor, chunk, sizeof chunk);
        if (length < 0 && errno != EINTR)
            return errno;
        if (length == 0 || (length > 0 && !reader_push(reader, chunk, (size_t)length)))
            return 0;
    }
}

static bool run_descriptor(int descriptor, const char *name, batch_fn *answer)
{
    struct input input = {name, answer};
    struct reader *reader = reader_open(on_reading, &input);
    int error = pump(descriptor, reader);
    reader_close(reader);
    if (error)
        output_complain("Cannot read %s: %s.", name, strerror(error));
    else if (!input.has_readings)
        output_complain("%s holds no puzzle. Give 81 cells, in one line or nine rows.", name);
    return !error && input.has_readings && !input.has_faults;
}

static bool run_path(const char *path, batch_fn *answer)
{
    if (strcmp(path, "-") == 0)
        return run_descriptor(STDIN_FILENO, "standard input", answer);
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        output_complain("Cannot open %s: %s.", path, strerror(errno));
        return false;
    }
    bool succeeded = run_descriptor(descriptor, path, answer);
    close(descriptor);
    return succeeded;
}

bool batch_run(const struct words *paths, batch_fn *answer)
{
    if (paths->count == 0 && isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        (void)fputs("Type or paste puzzles. Ctrl-D ends.\n", stderr);
    if (paths->count == 0)
        return run_path("-", answer);
    bool succeeded = true;
    for (size_t i = 0; i < paths->count; i++)
        succeeded &= run_path(paths->items[i], answer);
    return succeeded;
}
