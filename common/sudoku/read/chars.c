#include "common/sudoku/read/chars.h"

#include "common/sudoku/read/lines.h"

bool chars_is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == LINES_FOREIGN;
}

int chars_count(const char *text, const char *set)
{
    int count = 0;
    for (; *text; text++)
        count += chars_is_in(*text, set);
    return count;
}
