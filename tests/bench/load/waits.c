#include "tests/bench/load/waits.h"

#include <stdlib.h>
#include <uv.h>

void waits_add(struct waits *waits, uint64_t began_ns)
{
    if (waits->count == waits->capacity) {
        waits->capacity = 2 * waits->capacity + 1024;
        waits->ms = must_resize(waits->ms, waits->capacity, sizeof *waits->ms);
    }
    waits->ms[waits->count++] = (float)(uv_hrtime() - began_ns) / 1e6F;
}

static int compare_times(const void *a, const void *b)
{
    float difference = *(const float *)a - *(const float *)b;
    return (difference > 0) - (difference < 0);
}

double waits_percentile_ms(struct waits *waits, size_t percent)
{
    if (waits->count == 0)
        return 0;
    qsort(waits->ms, waits->count, sizeof *waits->ms, compare_times);
    return waits->ms[(waits->count - 1) * percent / 100];
}
