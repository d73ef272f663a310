#include "server/tool/generate.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "common/dealer.h"
#include "server/tool/output.h"

enum { FLUSH_EVERY_MS = 100, PROGRESS_AFTER_MS = 1000 };

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct progress {
    bool is_wanted, shares_terminal, is_shown;
    int64_t began_at_ms, flushed_at_ms;
};

static void hide_progress(struct progress *progress)
{
    if (progress->is_shown)
        (void)fputs("\r\033[K", stderr);
    progress->is_shown = false;
}

static void note_progress(struct progress *progress, int64_t done, int64_t count)
{
    int64_t at_ms = now_ms();
    if (at_ms - progress->flushed_at_ms < FLUSH_EVERY_MS)
        return;
    progress->flushed_at_ms = at_ms;
    output_flush();
    progress->is_shown = progress->is_wanted && at_ms - progress->began_at_ms >= PROGRESS_AFTER_MS;
    if (progress->is_shown)
        (void)fprintf(stderr, "\rGenerated %" PRId64 " of %" PRId64, done, count);
}

bool generate_print(const struct kind *kind, const struct order *order, struct why *why)
{
    struct rng rng = {(uint64_t)order->seed};
    if (order->seed < 0 && getentropy(&rng.state, sizeof rng.state) != 0)
        return FAIL(why, "The system gave no randomness: %s. Give --seed.", strerror(errno));

    struct dealer dealer = {0};
    struct progress progress = {isatty(STDERR_FILENO), isatty(STDOUT_FILENO),
                                .began_at_ms = now_ms()};
    for (int64_t done = 1; done <= order->count; done++) {
        struct puzzle puzzle;
        dealer_deal(&dealer, &order->variant, &rng, &puzzle);
        if (progress.shares_terminal)
            hide_progress(&progress);
        kind->print(&puzzle, &order->variant);
        note_progress(&progress, done, order->count);
    }
    hide_progress(&progress);
    return true;
}
