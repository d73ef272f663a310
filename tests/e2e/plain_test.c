/* The line-by-line client: through files, pipes and a terminal. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/sudoku/solver.h"
#include "common/text.h"
#include "tests/support/test_server.h"
#include "tests/support/tmux.h"

/* A full grid of shifted rows, less r1c1, r1c2 and r9c9: 1, 2 and 8. */
#define PUZZLE "..345678945678912378912345623456789156789123489123456734567891267891234591234567."

static struct program *start_reading(struct sandbox *sandbox, const char *user, const char *path,
                                     const char *arguments)
{
    const char *command = sandbox_text(sandbox, "exec gridrace %s <\"$0\"", arguments);
    return program_start(sandbox, user, WORDS("sh", "-c", command, path));
}

static struct program *run_script(struct sandbox *sandbox, const char *user, const char *arguments,
                                  const char *script)
{
    const char *path = sandbox_fresh_path(sandbox, "script");
    sandbox_write(path, script);
    struct program *program = start_reading(sandbox, user, path, arguments);
    program_wait(program);
    return program;
}

static const char *play(struct sandbox *sandbox, const char *script)
{
    return program_output(run_script(sandbox, "ann", "play --name Ann --puzzle " PUZZLE, script));
}

struct piped {
    struct program *program;
    int input;
};

static struct piped start_piped(struct sandbox *sandbox, const char *user, const char *arguments)
{
    const char *path = sandbox_fresh_path(sandbox, "pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    struct program *program = start_reading(sandbox, user, path, arguments);
    int input = open(path, O_WRONLY | O_CLOEXEC);
    assert_true(input >= 0);
    return (struct piped){program, input};
}

/* Returns all output so far, once that has `awaited`. */
static const char *say(struct piped piped, const char *lines, const char *awaited)
{
    assert_int_equal(write(piped.input, lines, strlen(lines)), strlen(lines));
    return program_await_output(piped.program, awaited);
}

static const char *hang_up(struct piped piped)
{
    close(piped.input);
    program_wait(piped.program);
    return program_output(piped.program);
}

/* The digit after a cell's first label, or 0. */
static uint8_t digit_at(const char *output, int row, int column)
{
    char label[16];
    text_format(label, sizeof label, "R%dC%d:", row + 1, column + 1);
    assert_contains(output, label);
    char digit = strstr(output, label)[strlen(label)];
    return digit == '_' ? 0 : (uint8_t)(digit - '0');
}

static const char *solving_moves(struct sandbox *sandbox, const char *output)
{
    uint8_t givens[SUDOKU_CELLS], solution[SUDOKU_CELLS];
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        givens[cell] = digit_at(output, cell / 9, cell % 9);
    assert_int_equal(sudoku_solve(givens, 2, solution), 1);
    const char *moves = "";
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (!givens[cell])
            moves = sandbox_text(sandbox, "%sr%dc%d %d\n", moves, cell / 9 + 1, cell % 9 + 1,
                                 solution[cell]);
    return moves;
}

/* On an easy board only one set of a row's cells meets its target. */
static const char *selecting_moves(struct sandbox *sandbox, const char *output, int row)
{
    const char *before = sandbox_text(sandbox, "Row %d has 0 of ", row + 1);
    assert_contains(output, before);
    long target = strtol(strstr(output, before) + strlen(before), NULL, 10);
    for (unsigned set = 1; set < 8; set++) {
        const char *move = "select";
        long sum = 0;
        for (int column = 0; column < 3; column++) {
            if (set >> column & 1) {
                sum += digit_at(output, row, column);
                move = sandbox_text(sandbox, "%s r%dc%d", move, row + 1, column + 1);
            }
        }
        if (sum == target)
            return sandbox_text(sandbox, "%s\n", move);
    }
    CHECK_FAIL("Row %d cannot be met in:\n%s", row + 1, output);
}

static void a_script_wins_however_it_is_spaced_and_hears_of_it(void **state)
{
    const char *output = play(*state, "  R1 C1 = 1\r\n\n# a remark\nput r1c2:2\nr9c9\t8");
    assert_contains(output, "R1C1:_ editable, R1C2:_ editable, R1C3:3 given");
    assert_contains(output, "R1C2:2 editable.\n");
    assert_contains(output, "Congratulations! You solved it in ");
    assert_lacks(output, "\033");
}

static void every_kind_of_move_is_answered_in_order(void **state)
{
    const char *output =
        play(*state, "note r1c1 17\nnote r1c1 7\nerase r1c1\nr1c1 2\nundo\nredo\n"
                     "check\nreset\nfill notes\nr9c9\nhint r1c2\ntime\nbox 9\n"
                     "col 2\ngrid\npause\nresume\nresign\nnew gridsum 4x4 very hard\nscores\n");
    static const char *const answers[] = {
        "R1C1:_ editable notes 1 7.",
        "R1C1:_ editable notes 1.",
        "R1C1:_ editable.",
        "R1C1:2 editable wrong clashes with r4c1.",
        "That digit is wrong. (+00:15)",
        "R1C1:_ editable.",
        "R1C1:2 editable wrong",
        "incorrect",
        "The board is reset.",
        "R9C9:_ editable notes 8.",
        "R1C2:2 editable.",
        "Hints left: 2.",
        "R7C9:2 given, R8C7:3 given",
        "R1C2:2 editable, R2C2:5 given",
        "_ 2 3 4 5 6 7 8 9\n",
        "Paused.",
        "R1C1:",
        "You resigned.",
        "GridSum 4x4, very-hard.",
        "No times yet for GridSum 4x4",
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_contains(output, answers[i]);
        output = strstr(output, answers[i]) + strlen(answers[i]);
    }
}

static void bad_lines_are_explained_and_cost_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"dance", "no command \"dance\""}, {"r0c1 4", "r1c1 to r9c9"},
        {"r1c10 4", "r1c1 to r9c9"},       {"r1c1 22", "digit from 1 to 9"},
        {"r1c1 2 3", "expect \"3\""},      {"reset now", "expect \"now\""},
        {"select r1c1", "for GridSum"},    {"note r1c1 0", "digits from 1 to 9"},
        {"row 10", "from 1 to 9"},         {"new brutal", "easy, medium, hard or expert"},
        {"\033[A\377", "Type help"},       {"wait", "nobody to wait for"},
    };
    struct piped ann = start_piped(*state, "ann", "play --name Ann");
    const char *marker = "Time 00:00.\n";
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        say(ann, sandbox_text(*state, "%s\n", cases[i][0]), cases[i][1]);
    say(ann, sandbox_text(*state, "start %05000d\ntime\n", 0), marker);
    const char *output = hang_up(ann);
    assert_contains(output, "too long");
    assert_lacks(output, "R1C1");
    assert_lacks(output, "\033");
}

static void three_mistakes_end_a_game(void **state)
{
    assert_contains(play(*state, "r1c1 3\nr1c1 4\nr1c1 5\n"), "Game over");
}

static void gridsum_is_won_by_selecting(void **state)
{
    struct piped ann = start_piped(*state, "ann", "play --name Ann --game gridsum --size 3");
    const char *board = say(ann, "start\n", "Column 3 has");
    say(ann, "R1C1 x\n", " crossed. Row 1 has 0 of");
    for (int row = 0; row < 3; row++)
        say(ann, selecting_moves(*state, board, row), "");
    assert_contains(hang_up(ann), "Congratulations! You solved it in ");
}

static void the_end_of_input_keeps_a_solo_game(void **state)
{
    run_script(*state, "ann", "play --name Ann", "hint\n");
    const char *output =
        program_output(program_run(*state, "ann", WORDS("gridrace", "play", "--name", "Ann")));
    assert_contains(output, "1 of 35");
    assert_contains(output, "Paused.");
}

static void the_labelled_board_can_be_read_back(void **state)
{
    const char *path = sandbox_fresh_path(*state, "board");
    sandbox_write(path, strstr(play(*state, "board\n"), "R1C1:"));
    struct program *solver = program_run(*state, "ann", WORDS("gridrace-puzzle", "solve", path));
    assert_contains(program_output(solver), "123456789456789123");
}

static void two_pipes_race_and_ask_for_a_rematch(void **state)
{
    struct test_server *server = test_server_start(*state, NULL);
    const char *join = sandbox_text(*state, "join %s --name Ann", server->address);
    struct piped ann = start_piped(*state, "ann", join);
    say(ann, "", "No room is open.");
    say(ann, "open\nwait 2\nstart\n", "You are the host.");
    struct piped bob = start_piped(*state, "bob", join);
    say(bob, "", "Type another name");
    const char *board = say(bob, "Bob\nwait start\n", "R9C9:");
    say(ann, "wait end\n", "Bob joined.");
    say(bob, solving_moves(*state, board), "Congratulations!");
    say(ann, "", "Bob solved it in ");
    kill(ann.program->pid, SIGINT);
    assert_contains(hang_up(ann), "You are still in the race.");

    const char *output =
        program_output(run_script(*state, "ann", join, "standings\nresign\nwait\n"));
    assert_contains(output, "Ann: 0 of 35 cells done.");
    assert_contains(output, "Place 2: Ann, resigned.");
    say(bob, "wait end\nscores\n", "Rank 1: Bob");
    say(bob, "rematch\n", "Type rematch");
    assert_contains(strstr(hang_up(bob), "Rank 1: Bob"), "You are racing as Bob.");
}

static void without_a_server_an_address_is_asked_for(void **state)
{
    struct test_server *server = test_server_start(*state, NULL);
    const char *script = sandbox_text(*state, "7\n%s\nopen gridsum\n", server->address);
    const char *output = program_output(run_script(*state, "ann", "join --name Ann", script));
    assert_contains(output, "There is no server 7.");
    assert_contains(output, "GridSum 5x5, easy. You are racing as Ann.");
}

static void a_script_that_outruns_the_rate_limit_loses_no_move(void **state)
{
    struct test_server *server = test_server_start(*state, WORDS("--rate", "20"));
    const char *script = "new gridsum\n";
    for (int i = 0; i < 25; i++)
        script = sandbox_text(*state, "%sselect r1c1\ncross r1c1\n", script);
    const char *join = sandbox_text(*state, "join %s --name Ann", server->address);
    const char *output = program_output(run_script(*state, "ann", join, script));
    int crossings = 0;
    for (const char *at = output; (at = strstr(at, "crossed.")); at++)
        crossings++;
    assert_int_equal(crossings, 25);
    assert_lacks(output, "Too many");
}

static void only_a_terminal_is_asked_before_losing_work(void **state)
{
    struct tmux *tmux = tmux_start(
        *state, "ann", WORDS("gridrace", "play", "--plain", "--name", "Ann", "--puzzle", PUZZLE));
    tmux_await(tmux, "Type start");
    PRESS(tmux, "r1c1 1", "Enter", "reset", "Enter");
    tmux_await(tmux, "Reset the board?");
    PRESS(tmux, "no", "Enter", "grid", "Enter");
    tmux_await(tmux, "1 _ 3 4");
    PRESS(tmux, "reset", "Enter", "yes", "Enter");
    tmux_await(tmux, "The board is reset.");
    PRESS(tmux, "C-d");
    assert_int_equal(tmux_await_exit(tmux), 0);
}

int main(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_script_wins_however_it_is_spaced_and_hears_of_it),
        SANDBOX_TEST(every_kind_of_move_is_answered_in_order),
        SANDBOX_TEST(bad_lines_are_explained_and_cost_nothing),
        SANDBOX_TEST(three_mistakes_end_a_game),
        SANDBOX_TEST(gridsum_is_won_by_selecting),
        SANDBOX_TEST(the_end_of_input_keeps_a_solo_game),
        SANDBOX_TEST(the_labelled_board_can_be_read_back),
        SANDBOX_TEST(two_pipes_race_and_ask_for_a_rematch),
        SANDBOX_TEST(without_a_server_an_address_is_asked_for),
        SANDBOX_TEST(a_script_that_outruns_the_rate_limit_loses_no_move),
        SANDBOX_TEST(only_a_terminal_is_asked_before_losing_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
