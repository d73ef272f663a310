#include "server/tool/batch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "server/tool/output.h"

size_t input_read(struct input *input, void *bytes, size_t size)
{
    output_flush();
    ssize_t length;
    do
        length = read(input->descriptor, bytes, size);
    while (length < 0 && errno == EINTR);
    if (length < 0)
        input->error = errno;
    return (size_t)greatest(length, 0);
}

void input_refuse(struct input *input, int64_t line, const char *verdict, const char *reason)
{
    puts(verdict);
    output_complain("%s, line %" PRId64 ": %s", input->name, line, reason);
    input->has_faults = true;
}

static bool run_input(const struct kind *kind, struct input input)
{
    kind->answer_all(&input);
    if (input.error)
        output_complain("Cannot read %s: %s.", input.name, strerror(input.error));
    else if (!input.has_readings)
        output_complain("%s holds no puzzle. %s", input.name, kind->advice);
    return !input.error && input.has_readings && !input.has_faults;
}

static bool run_path(const struct kind *kind, enum task task, const char *path)
{
    if (strcmp(path, "-") == 0)
        return run_input(kind, (struct input){"standard input", STDIN_FILENO, task});
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        output_complain("Cannot open %s: %s.", path, strerror(errno));
        return false;
    }
    bool succeeded = run_input(kind, (struct input){path, descriptor, task});
    close(descriptor);
    return succeeded;
}

bool batch_run(const struct kind *kind, enum task task, const char *const *paths, size_t count)
{
    if (count == 0 && isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        (void)fputs("Type or paste puzzles. Ctrl-D ends.\n", stderr);
    if (count == 0)
        return run_path(kind, task, "-");
    bool succeeded = true;
    for (size_t i = 0; i < count; i++)
        succeeded &= run_path(kind, task, paths[i]);
    return succeeded;
}
