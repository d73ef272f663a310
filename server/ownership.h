/* One server owns a data directory at a time, by a lock that ends with its process. */
#pragma once

#include "common/base.h"

enum ownership { OWNERSHIP_TAKEN, OWNERSHIP_REFUSED, OWNERSHIP_FAILED };

/* Waits briefly for an owner that is starting or ending. With `displaces`, an idle private server
 * is asked to make way. Closing `lock_fd` gives the directory up. */
enum ownership ownership_take(const char *directory, bool displaces, int *lock_fd, struct why *why);
