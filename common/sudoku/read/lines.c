#include "common/sudoku/read/lines.h"

#include <string.h>

enum { ESCAPE = 0x1B, DOS_END = 0x1A, BOX_PAGE = 0x25, FULL_WIDTH_OFFSET = 0xFEE0 };
enum { SHORTEST_PUZZLE = 81 }; /* In bytes. */

/* The first match counts. */
static const struct {
    uint16_t first, last;
    const char *ascii;
} lookalikes[] = {
    {0x00A0, 0x00A0, " "}, {0x2000, 0x200A, " "},   {0x202F, 0x202F, " "},  {0x3000, 0x3000, " "},
    {0x200B, 0x200F, ""},  {0x202A, 0x202E, ""},    {0x2060, 0x2069, ""},   {0x20E3, 0x20E3, ""},
    {0xFE00, 0xFE0F, ""},  {0xFEFF, 0xFEFF, ""},    {0x00B7, 0x00B7, "."},  {0x2022, 0x2022, "."},
    {0x2219, 0x2219, "."}, {0x22C5, 0x22C5, "."},   {0x25A1, 0x25A1, "."},  {0x2B1C, 0x2B1C, "."},
    {0x30FB, 0x30FB, "."}, {0x2026, 0x2026, "..."}, {0x00D7, 0x00D7, "x"},  {0x2010, 0x2015, "-"},
    {0x2212, 0x2212, "-"}, {0x2018, 0x201F, "\""},  {0x00A6, 0x00A6, "|"},  {0x2502, 0x2503, "|"},
    {0x2506, 0x2507, "|"}, {0x250A, 0x250B, "|"},   {0x254E, 0x254F, "|"},  {0x2551, 0x2551, "|"},
    {0x2500, 0x257F, "="}, {0x000B, 0x000C, ""},    {DOS_END, DOS_END, ""},
};

static void hand_over(struct lines *lines, size_t length)
{
    lines->text[length] = '\0';
    lines->on_line(lines->context, lines->text, length, lines->ended + 1);
}

static void end_line(struct lines *lines)
{
    hand_over(lines, lines->length);
    lines->ended++;
    lines->length = 0;
    lines->is_skipping = lines->is_in_escape = false;
}

static bool ends_word(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '>';
}

/* Hands over a full buffer up to its last whole word. A comment stays a comment. */
static void spill(struct lines *lines)
{
    size_t cut = lines->length;
    while (cut > LINES_MAX_LENGTH / 2 && !ends_word(lines->text[cut - 1]))
        cut--;
    lines->is_skipping = cut == LINES_MAX_LENGTH / 2;
    if (lines->is_skipping)
        cut = lines->length;
    size_t mark = lines->text[0] == '#';
    size_t rest = lines->length - cut;
    char first_of_rest = lines->text[cut];
    hand_over(lines, cut);
    lines->text[cut] = first_of_rest;
    lines->text[0] = '#';
    memmove(lines->text + mark, lines->text + cut, rest);
    lines->length = mark + rest;
}

static void put(struct lines *lines, char c)
{
    if (lines->length == LINES_MAX_LENGTH)
        spill(lines);
    lines->is_skipping = lines->is_skipping && !ends_word(c);
    if (!lines->is_skipping)
        lines->text[lines->length++] = c;
}

static void put_lookalike(struct lines *lines, uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        if (code >= lookalikes[i].first && code <= lookalikes[i].last) {
            for (const char *c = lookalikes[i].ascii; *c; c++)
                put(lines, *c);
            return;
        }
    }
    if (code < ' ')
        lines->is_binary = true;
    else
        put(lines, LINES_FOREIGN);
}

static void take_character(struct lines *lines, uint32_t code)
{
    bool is_second_half = code == '\n' && lines->follows_return;
    lines->follows_return = code == '\r';
    if (is_second_half)
        return;
    if (code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029)
        end_line(lines);
    else if (code == ESCAPE || lines->is_in_escape)
        lines->is_in_escape = code < 'A' || code == '[';
    else if (code == '\t' || (code >= ' ' && code <= '~'))
        put(lines, (char)code);
    else if (code > FULL_WIDTH_OFFSET + ' ' && code <= FULL_WIDTH_OFFSET + '~')
        put(lines, (char)(code - FULL_WIDTH_OFFSET));
    else
        put_lookalike(lines, code);
}

/* A byte that is not UTF-8 is taken for Latin-1. */
static void take_utf8(struct lines *lines, uint8_t byte)
{
    if (lines->bytes_owed && (byte & 0xC0) == 0x80) {
        lines->partial = lines->partial << 6 | (byte & 0x3F);
        if (--lines->bytes_owed == 0)
            take_character(lines, lines->partial);
        return;
    }
    if (lines->bytes_owed)
        put(lines, LINES_FOREIGN);
    lines->bytes_owed = (byte >= 0xC2) + (byte >= 0xE0) + (byte >= 0xF0);
    lines->partial = byte & (0x3FU >> lines->bytes_owed);
    if (!lines->bytes_owed)
        take_character(lines, byte);
}

static void take_utf16(struct lines *lines, uint8_t byte)
{
    lines->bytes_owed = !lines->bytes_owed;
    if (lines->bytes_owed)
        lines->partial = byte;
    else if (lines->encoding == ENCODING_UTF16_LE)
        take_character(lines, (uint32_t)byte << 8 | lines->partial);
    else
        take_character(lines, lines->partial << 8 | byte);
}

/* Eight bytes at a time: one below a space borrows into its top bit, and one above ASCII has it. */
static size_t count_printable(const uint8_t *bytes, size_t length)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    size_t count = 0;
    for (uint64_t word; count + sizeof word <= length; count += sizeof word) {
        memcpy(&word, bytes + count, sizeof word);
        if (((word - ones * ' ') | word) & ones * 0x80)
            break;
    }
    while (count < length && bytes[count] >= ' ' && bytes[count] < 0x80)
        count++;
    return count;
}

/* Copies what needs no decoding, which is nearly everything, and returns how much that was. */
static size_t take_printable(struct lines *lines, const uint8_t *bytes, size_t length)
{
    if (lines->encoding != ENCODING_UTF8 || lines->bytes_owed || lines->is_skipping ||
        lines->is_in_escape || lines->follows_return)
        return 0;
    size_t room = LINES_MAX_LENGTH - lines->length;
    size_t count = count_printable(bytes, length < room ? length : room);
    memcpy(lines->text + lines->length, bytes, count);
    lines->length += count;
    return count;
}

static void decode(struct lines *lines, const uint8_t *bytes, size_t length)
{
    for (size_t at = 0; at < length && !lines->is_binary; at++) {
        at += take_printable(lines, bytes + at, length - at);
        if (at < length)
            (lines->encoding == ENCODING_UTF8 ? take_utf8 : take_utf16)(lines, bytes[at]);
    }
}

/* Without a mark, UTF-16 shows in its high bytes: those of ASCII or of box drawing. */
static enum encoding guess_by_high_bytes(const uint8_t *head, size_t length)
{
    size_t high[2] = {0};
    for (size_t i = 0; i < length; i++)
        high[i % 2] += head[i] == 0 || head[i] == BOX_PAGE;
    if (high[0] < length / 4 && high[1] < length / 4)
        return ENCODING_UTF8;
    return high[1] > high[0] ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

static enum encoding guess_encoding(const uint8_t *head, size_t length)
{
    if (length >= 2 && memcmp(head, "\xFF\xFE", 2) == 0)
        return ENCODING_UTF16_LE;
    if (length >= 2 && memcmp(head, "\xFE\xFF", 2) == 0)
        return ENCODING_UTF16_BE;
    return memchr(head, 0, length) ? guess_by_high_bytes(head, length) : ENCODING_UTF8;
}

/* The head ends at the same byte however the input is split, or the guess could differ. It ends
 * early at a line that may finish a puzzle, so that one who types it gets an answer at once. */
static bool is_head_whole(const struct lines *lines)
{
    size_t length = lines->head_length;
    if (length < SHORTEST_PUZZLE || length == LINES_HEAD_BYTES)
        return length == LINES_HEAD_BYTES;
    uint8_t last = lines->head[length - 1];
    return (last == '\n' || last == '\r') &&
           guess_by_high_bytes(lines->head, length) == ENCODING_UTF8;
}

static void release_head(struct lines *lines)
{
    lines->encoding = guess_encoding(lines->head, lines->head_length);
    decode(lines, lines->head, lines->head_length);
}

void lines_push(struct lines *lines, const uint8_t *bytes, size_t length)
{
    size_t held = 0;
    while (lines->encoding == ENCODING_UNKNOWN && held < length) {
        lines->head[lines->head_length++] = bytes[held++];
        if (is_head_whole(lines))
            release_head(lines);
    }
    decode(lines, bytes + held, length - held);
}

void lines_finish(struct lines *lines)
{
    if (lines->encoding == ENCODING_UNKNOWN)
        release_head(lines);
    if (lines->length > 0 && !lines->is_binary)
        end_line(lines);
}
