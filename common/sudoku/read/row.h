/* Decides what one line of a grid is, and finds its cells. */
#pragma once

#include "common/sudoku/read/chars.h"
#include "common/sudoku/read/sink.h"

/* A table may have labels, spacers and margins beside its nine columns. */
enum { ROW_MAX_COLUMNS = 16, ROW_MIN_CELLS = 6 };

enum row_kind {
    ROW_GAP,   /* An empty line. */
    ROW_RULE,  /* A border. */
    ROW_PROSE, /* A title, or anything else without cells. */
    ROW_CELLS,
};

struct row {
    int64_t line;
    char delimiter; /* Between the fields of a table, or 0. */
    int count;      /* It may exceed what `cells` holds. */
    /* As written, with a space for an empty field. Terminated. Labels and typos are kept. */
    char cells[SUDOKU_CELLS + 1];
};

enum row_kind row_parse(struct row *row, const char *text, int64_t line);
