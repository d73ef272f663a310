#include "client/tui/times.h"

#include <string.h>

#include "common/text.h"

enum { CLOCK_WIDTH = 7 };

void times_draw(struct pen *pen, const struct best_times *times, const struct name *own_name)
{
    if (times->is_loaded && times->count == 0)
        pen_centre(pen, INK_FAINT, "No times yet. Set the first!");
    for (size_t i = 0; times->is_loaded && i < times->count; i++) {
        bool is_own = strcmp(times->rows[i].name.text, own_name->text) == 0;
        pen_write(pen, INK_FAINT, "%3lld. ", (long long)times->rows[i].rank);
        pen_field(pen, is_own ? INK_ACCENT : INK_PLAIN, pen->area.width - pen->x - CLOCK_WIDTH,
                  times->rows[i].name.text);
        pen_right(pen, is_own ? INK_ACCENT : INK_STRONG, text_clock(times->rows[i].ms).text);
    }
}
