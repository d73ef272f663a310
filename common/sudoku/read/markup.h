/* Turns XML and HTML into plain lines: a table's row becomes "| 5 | 3 |   |", an attribute that
 * holds a puzzle a line of its own, and the remaining tags line ends. */
#pragma once

#include "common/sudoku/read/lines.h"

/* Starts zeroed, but for the first two members. */
struct markup {
    lines_fn *on_line;
    void *context;

    bool is_in_tag, is_in_row;
    size_t tag_length, length;
    char tag[LINES_MAX_LENGTH + 1];
    char text[LINES_MAX_LENGTH + 1];
};

/* Whether this line is markup, or continues some. */
bool markup_claims(const struct markup *markup, const char *text);
void markup_take(struct markup *markup, const char *text, int64_t number);
