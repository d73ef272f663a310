#include "tests/support/program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/support/system.h"

static size_t count_words(const char *const *words)
{
    size_t count = 0;
    while (words != NULL && words[count] != NULL)
        count++;
    return count;
}

const char *const *program_join_words(struct sandbox *sandbox, const char *const *first,
                                      const char *const *second)
{
    size_t split = count_words(first);
    size_t count = split + count_words(second);
    const char **words = sandbox_own(sandbox, (count + 1) * sizeof *words, NULL);
    for (size_t i = 0; i < count; i++)
        words[i] = i < split ? first[i] : second[i - split];
    return words;
}

static void redirect(int target, const char *path, int flags)
{
    int file = open(path, flags | O_CLOEXEC, 0600);
    if (file < 0 || dup2(file, target) < 0)
        _exit(126);
}

static _Noreturn void become(const struct program *program, const char *const *words)
{
    system_end_with_parent();
    (void)signal(SIGPIPE, SIG_DFL);
    setsid(); /* Away from the terminal of whoever runs the tests. */
    redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    redirect(STDOUT_FILENO, program->out_path, O_WRONLY | O_CREAT);
    redirect(STDERR_FILENO, program->err_path, O_WRONLY | O_CREAT);
    execvp(words[0], (char *const *)words);
    _exit(127);
}

static void note_end(struct program *program, int status)
{
    program->pid = 0;
    program->status = status;
    program->out = sandbox_read(program->sandbox, program->out_path);
    program->err = sandbox_read(program->sandbox, program->err_path);
}

static void describe_end(const struct program *program)
{
    (void)fprintf(stderr, "%s ended with status %d.\n-- output:\n%s-- errors:\n%s", program->name,
                  program->status, program->out, program->err);
}

static bool release_program(void *object)
{
    struct program *program = object;
    if (program->pid == 0)
        return true;
    program_signal_and_wait(program, SIGTERM);
    if (program->status != 0)
        describe_end(program);
    return program->status == 0;
}

struct program *program_start(struct sandbox *sandbox, const char *user, const char *const *words)
{
    const char *const *prefix =
        program_join_words(sandbox, WORDS("env", "-i"), sandbox_environment(sandbox, user));
    const char *const *command = program_join_words(sandbox, prefix, words);
    struct program started = {
        .sandbox = sandbox,
        .name = sandbox_text(sandbox, "%s", words[0]),
        .out_path = sandbox_fresh_path(sandbox, "out"),
        .err_path = sandbox_fresh_path(sandbox, "err"),
    };
    started.pid = fork();
    if (started.pid < 0)
        CHECK_FAIL("Cannot start %s.", started.name);
    if (started.pid == 0)
        become(&started, command);
    return memcpy(sandbox_own(sandbox, sizeof started, release_program), &started, sizeof started);
}

void program_wait(struct program *program)
{
    if (program->pid != 0)
        note_end(program, system_reap(program->pid));
}

void program_signal_and_wait(struct program *program, int signal)
{
    if (program->pid != 0)
        kill(program->pid, signal);
    program_wait(program);
}

struct program *program_run(struct sandbox *sandbox, const char *user, const char *const *words)
{
    struct program *program = program_start(sandbox, user, words);
    program_wait(program);
    return program;
}

const char *program_await_output(struct program *program, const char *text)
{
    struct patience patience = patience_begin();
    do {
        int status = 0;
        if (program->pid != 0 && system_has_ended(program->pid, &status))
            note_end(program, status);
        const char *out = sandbox_read(program->sandbox, program->out_path);
        if (strstr(out, text) != NULL)
            return out;
    } while (program->pid != 0 && patience_nap(patience));
    program_signal_and_wait(program, SIGKILL);
    describe_end(program);
    CHECK_FAIL("It never printed \"%s\".", text);
}

const char *program_output(const struct program *program)
{
    if (program->status == 0)
        return program->out;
    describe_end(program);
    CHECK_FAIL("It should have succeeded.");
}

static bool is_one_line(const char *text)
{
    const char *end = strchr(text, '\n');
    return end != NULL && end[1] == '\0';
}

void program_assert_refused(const struct program *program, const char *cause)
{
    bool exited_with_error = program->status > 0 && program->status < 126;
    if (exited_with_error && program->out[0] == '\0' && is_one_line(program->err) &&
        strstr(program->err, cause) != NULL)
        return;
    describe_end(program);
    CHECK_FAIL("It should have failed with one line about \"%s\".", cause);
}
