/* The characters that stand for cells, and where the reader's parts send what they find. */
#pragma once

#include <string.h>

#include "common/sudoku/read/reader.h"

#define CELLS_DIGITS "123456789"
#define CELLS_BLANKS ".0_xX*?-"
#define CELLS_ALL CELLS_DIGITS CELLS_BLANKS

static inline bool cells_is_in(char c, const char *set)
{
    return c && strchr(set, c);
}

static inline bool cells_is_digit(char c)
{
    return c >= '1' && c <= '9';
}

/* Of any alphabet. */
bool cells_is_letter(char c);
int cells_count(const char *text, const char *set);

struct sink {
    reading_fn *on_reading;
    void *context;
};

/* Reports 81 characters as a puzzle, or as a fault if one is no cell. A space is a blank. */
void cells_report(const struct sink *sink, int64_t line, const char *cells);
void cells_report_fault(const struct sink *sink, int64_t line, const char *format, ...)
    PRINTF_LIKE(3, 4);
void cells_report_stray(const struct sink *sink, int64_t line, char stray);
void cells_report_count(const struct sink *sink, int64_t line, int count);
