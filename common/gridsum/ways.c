#include "common/gridsum/ways.h"

#include <string.h>

void ways_find(struct ways *ways, const struct puzzle *puzzle, int line)
{
    /* sums[set] for every set. Each number doubles the table, and from eight sums on that is done a
     * word at a time: no sum passes 81, so no byte carries into the next. */
    uint64_t words[(1 << GAME_MAX_SIZE) / 8];
    uint8_t *sums = (uint8_t *)words;
    sums[0] = 0;
    for (int place = 0; place < puzzle->size; place++) {
        uint8_t number = puzzle->clues[gridsum_cell(puzzle->size, line, place)];
        int known = 1 << place;
        for (int set = 0; known < 8 && set < known; set++)
            sums[known + set] = sums[set] + number;
        for (int word = 0; word < known / 8; word++)
            words[known / 8 + word] = words[word] + number * UINT64_C(0x0101010101010101);
    }
    const uint8_t *end = sums + (1 << puzzle->size);
    ways->count = 0;
    for (const uint8_t *at = sums; (at = memchr(at, puzzle->targets[line], (size_t)(end - at)));
         at++)
        ways->sets[ways->count++] = (uint16_t)(at - sums);
}

bool ways_share_cells(const struct ways *ways)
{
    unsigned used = 0;
    for (int i = 0; i < ways->count; i++) {
        if (used & ways->sets[i])
            return true;
        used |= ways->sets[i];
    }
    return false;
}
