#include "common/game.h"

#include <stdlib.h>

static const struct game *const games[] = {
#define GAME(name) &name##_game,
#include "common/games.def"
#undef GAME
};

const struct game *game_of(const struct game_info *info)
{
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i]->info == info)
            return games[i];
    abort();
}

uint64_t puzzle_fingerprint(const struct puzzle *puzzle)
{
    /* FNV-1a over everything that a player sees. */
    const uint8_t *bytes = (const uint8_t *)puzzle;
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < offsetof(struct puzzle, solution); i++)
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    return hash;
}
