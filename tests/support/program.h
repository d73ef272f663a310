/* Runs a program as one of the sandbox's users, with no input, and keeps what it prints. */
#pragma once

#include <sys/types.h>

#include "tests/support/sandbox.h"

/* A list of words that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct program {
    struct sandbox *sandbox;
    const char *name;
    pid_t pid; /* 0 once it has ended. */
    const char *out_path, *err_path;

    /* Set once it has ended. A signal shows as 128 plus its number. */
    int status;
    const char *out, *err;
};

/* If it still runs when the test ends it gets SIGTERM, and must then exit with 0. */
struct program *program_start(struct sandbox *sandbox, const char *user, const char *const *words);
void program_wait(struct program *program);
void program_signal_and_wait(struct program *program, int signal);
struct program *program_run(struct sandbox *sandbox, const char *user, const char *const *words);

/* Its standard output so far, once that contains `text`. */
const char *program_await_output(struct program *program, const char *text);

/* Checks that it exited with 0, and returns its standard output. */
const char *program_output(const struct program *program);

/* Checks that it exited with an error and just one line, on standard error, that has `cause`. */
void program_assert_refused(const struct program *program, const char *cause);

/* One list after the other. `second` may be NULL. */
const char *const *program_join_words(struct sandbox *sandbox, const char *const *first,
                                      const char *const *second);
