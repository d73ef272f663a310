#include "tests/support/race.h"

#include "common/sudoku/solver.h"

struct race race_start(const char *code, struct player *const *players)
{
    ASK(players[0], START);
    struct race race = {.code = code, .board = &player_await(players[0], EVENT_BOARD)->board};
    const uint8_t *givens = race.board->givens.items;
    assert_int_equal(race.board->givens.count, SUDOKU_CELLS);
    assert_int_equal(sudoku_solve(givens, 2, race.solution), 1);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (givens[cell] == 0)
            race.blanks[race.blank_count++] = cell;
    for (size_t i = 1; players[i] != NULL; i++) {
        const struct board_event *board = &player_await(players[i], EVENT_BOARD)->board;
        assert_memory_equal(board->givens.items, givens, SUDOKU_CELLS);
    }
    return race;
}

struct race race_begin(const char *rules, struct player *const *players)
{
    const char *code =
        ASK(players[0], CREATE, .create = {.game = "sudoku", .rules = rules})->room.code;
    for (size_t i = 1; players[i] != NULL; i++)
        ASK(players[i], JOIN, .join = {code});
    return race_start(code, players);
}

struct race race_begin_solo(const char *rules, struct player *player)
{
    const struct event *reply =
        ASK(player, CREATE, .create = {.game = "sudoku", .mode = "solo", .rules = rules});
    return race_start(reply->room.code, PLAYERS(player));
}

const struct changed_event *race_put_right(const struct race *race, struct player *player,
                                           int blank)
{
    int cell = race->blanks[blank];
    return &ASK(player, PUT, .put = {cell, race->solution[cell]})->changed;
}

const struct changed_event *race_put_wrong(const struct race *race, struct player *player,
                                           int blank)
{
    int cell = race->blanks[blank];
    return &ASK(player, PUT, .put = {cell, race->solution[cell] % 9 + 1})->changed;
}

const struct finished_event *race_solve(const struct race *race, struct player *player)
{
    const char *status = "playing";
    for (int blank = 0; blank < race->blank_count && strcmp(status, "solved") != 0; blank++)
        status = race_put_right(race, player, blank)->status;
    assert_string_equal(status, "solved");
    return race_await_finish(player, player->name);
}

const struct finished_event *race_await_finish(struct player *player, const char *name)
{
    for (;;) {
        const struct finished_event *finished = &player_await(player, EVENT_FINISHED)->finished;
        if (strcmp(finished->name, name) == 0)
            return finished;
    }
}

const struct progress_row *race_await_progress(struct player *player, const char *name, int done)
{
    for (;;) {
        const struct progress_event *progress = &player_await(player, EVENT_PROGRESS)->progress;
        for (size_t i = 0; i < progress->players.count; i++) {
            const struct progress_row *row = &progress->players.items[i];
            if (strcmp(row->name, name) == 0 && row->done == done)
                return row;
        }
    }
}

const struct leaderboard_event *race_leaderboard(struct player *player, const char *rules)
{
    return &ASK(player, LEADERBOARD, .leaderboard = {"sudoku", "easy", .rules = rules})
                ->leaderboard;
}
