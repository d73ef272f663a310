#include "tests/support/check.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PATIENCE_MS = 20000, NAP_MS = 5 };

void check_fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_contains_at(const char *file, int line, const char *text, const char *part, bool wanted)
{
    if (text == NULL)
        check_fail_at(file, line, "There is no text in which to look for \"%s\".", part);
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" is %s:\n", part, wanted ? "missing from" : "not wanted in");
    (void)fputs(text, stderr); /* cmocka would cut a long text short. */
    check_fail_at(file, line, "%s", "");
}

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct patience patience_begin(void)
{
    return (struct patience){now_ms() + PATIENCE_MS};
}

int patience_left_ms(struct patience patience)
{
    return (int)greatest(0, patience.ends_at_ms - now_ms());
}

bool patience_nap(struct patience patience)
{
    poll(NULL, 0, NAP_MS);
    return patience_left_ms(patience) > 0;
}
