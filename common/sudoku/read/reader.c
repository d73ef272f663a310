#include "common/sudoku/read/reader.h"

#include <stdlib.h>

#include "common/sudoku/read/lines.h"

struct reader {
    reading_fn *on_reading;
    void *context;
    struct lines lines;
};

static void on_line(void *context, char *text, size_t length, int64_t number)
{
    struct reader *reader = context;
    if (length == 0 || text[0] == '#')
        return;
    uint8_t givens[SUDOKU_CELLS];
    struct why why;
    bool is_read = sudoku_from_text(text, givens, &why);
    struct reading reading = {number, is_read ? givens : NULL, is_read ? NULL : why.text};
    reader->on_reading(reader->context, &reading);
}

struct reader *reader_open(reading_fn *on_reading, void *context)
{
    struct reader *reader = must_alloc(1, sizeof *reader);
    *reader = (struct reader){on_reading, context, {on_line, reader}};
    return reader;
}

bool reader_push(struct reader *reader, const void *bytes, size_t length)
{
    lines_push(&reader->lines, bytes, length);
    return !reader->lines.is_binary;
}

void reader_close(struct reader *reader)
{
    lines_finish(&reader->lines);
    free(reader);
}
