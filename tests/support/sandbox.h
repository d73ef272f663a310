/* One test's scratch directory, and the owner of all that the test starts or opens. Whether the
 * test passes or fails, everything is released afterwards, newest first. */
#pragma once

#include "tests/support/check.h"

struct sandbox;

/* The test's `*state` is its sandbox. */
#define SANDBOX_TEST(test) cmocka_unit_test_setup_teardown(test, sandbox_setup, sandbox_teardown)

int sandbox_setup(void **state);
int sandbox_teardown(void **state); /* Fails if a release did, or if a sanitizer left a report. */

/* Zeroed memory. `release` may be NULL; it must not fail the test itself, but return false. */
void *sandbox_own(struct sandbox *sandbox, size_t size, bool (*release)(void *object));

const char *sandbox_text(struct sandbox *sandbox, const char *format, ...) PRINTF_LIKE(2, 3);
const char *sandbox_path(struct sandbox *sandbox, const char *relative);

/* A path that nothing else in this sandbox has. */
const char *sandbox_fresh_path(struct sandbox *sandbox, const char *stem);

/* A file's text, which is empty if there is no such file. */
const char *sandbox_read(struct sandbox *sandbox, const char *path);
void sandbox_write(const char *path, const char *text);

/* The environment of a made-up user, as NAME=value up to a NULL: a home of their own, the built
 * programs first on PATH, and no discovery. A server started on their behalf is stopped at the end.
 */
const char *const *sandbox_environment(struct sandbox *sandbox, const char *user);
const char *sandbox_data_directory(struct sandbox *sandbox, const char *user);

/* Stops the server that owns the user's data directory, if any. False if it ends badly. */
bool sandbox_stop_own_server(struct sandbox *sandbox, const char *user);
