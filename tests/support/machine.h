/* Made-up machines: network namespaces of the test's own, which reach nothing but each other. */
#pragma once

#include "tests/support/program.h"

struct machine {
    struct sandbox *sandbox;
    int namespace_fd;
};

/* It has only loopback, and is entered. Skips the test where namespaces are not allowed. */
struct machine *machine_new(struct sandbox *sandbox);

/* The sockets and programs that the test opens from now on are this machine's. */
void machine_enter(const struct machine *machine);

/* Enters it, and runs shell commands such as `ip address add`, all of which must succeed. */
void machine_configure(const struct machine *machine, const char *commands);

/* Joins two machines by a cable. Both ends are called `name`, and have just the address given,
 * with its prefix length. */
void machine_connect(const char *name, const struct machine *a, const char *a_address,
                     const struct machine *b, const char *b_address);

/* Enters it, and starts a program there with discovery on. */
struct program *machine_start(const struct machine *machine, const char *user,
                              const char *const *words);
