/* Running a room in a real terminal. */
#include "tests/support/race.h"
#include "tests/support/screen.h"
#include "tests/support/test_server.h"

static struct tmux *enter(struct sandbox *sandbox, const char *user, const char *const *words)
{
    struct tmux *tmux = tmux_start(sandbox, user, words);
    tmux_await(tmux, "Players (");
    return tmux;
}

static void a_host_arranges_a_race_with_bots(void **state)
{
    struct tmux *ann = enter(
        *state, "ann", WORDS("gridrace", "play", "--name", "Ann", "--bots", "1", "--best-of", "3"));
    tmux_await(ann, "Best of 3");
    PRESS(ann, "r", "a", "3");
    tmux_await(ann, "bot, expert");
    PRESS(ann, "Down", "Right");
    tmux_await(ann, "00:15 early");
    PRESS(ann, "q", "t", "h", "i", "Enter", "Enter");
    tmux_await(ann, "Ann: hi");
    PRESS(ann, "Enter");
    tmux_await(ann, "Others start earlier");
    PRESS(ann, "e", "2");
    tmux_await(ann, "Ann: Wow!");
}

static void team_mates_share_a_board(void **state)
{
    struct test_server *server = test_server_start(*state, NULL);
    struct tmux *ann =
        tmux_start(*state, "ann", WORDS("gridrace", "join", server->address, "--name", "Ann"));
    tmux_await(ann, "open a new room");
    PRESS(ann, "n");
    tmux_await(ann, "Players (1)");
    struct tmux *bob =
        enter(*state, "bob", WORDS("gridrace", "join", server->address, "--name", "Bob"));
    PRESS(ann, "o", "Down", "Down", "Down", "Down", "Right", "q");
    tmux_await(bob, "Co-op");
    PRESS(ann, "Enter");
    tmux_await(bob, "Team");
    PRESS(ann, "I");
    tmux_await(bob, "1 placed");
    PRESS(ann, "a", "Down", "x", "y");
    assert_int_equal(tmux_await_exit(bob), 1);
}

static void the_daily_puzzle_is_dealt(void **state)
{
    struct tmux *ann =
        tmux_start(*state, "ann", WORDS("gridrace", "daily", "--game", "gridsum", "--name", "Ann"));
    tmux_await(ann, "Daily GridSum");
    PRESS(ann, "Space");
    tmux_await(ann, "target");
    PRESS(ann, "X", "y");
    tmux_await(ann, "comes at midnight");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_host_arranges_a_race_with_bots),
        SANDBOX_TEST(team_mates_share_a_board),
        SANDBOX_TEST(the_daily_puzzle_is_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
