/* What wrk gets from the HTTP API, and what a race feels of it meanwhile. */
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "tests/support/race.h"
#include "tests/support/test_server.h"

enum { RACES = 40, MOVES_EACH = 25, MOVES = RACES * MOVES_EACH, PAUSE_MS = 1 };

struct feel {
    double move_us, slow_move_us, start_us; /* Median, 99th percentile and median. */
};

static int compare_times(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double percentile(double *times, size_t count, size_t percent)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[count * percent / 100];
}

static double us_since(uint64_t began_ns)
{
    return (double)(uv_hrtime() - began_ns) / 1000;
}

static struct feel run_races(struct test_server *server, const char *name)
{
    double moves[MOVES], starts[RACES];
    for (int i = 0; i < RACES; i++) {
        struct player *player = player_arrive(server->sandbox, server->port,
                                              sandbox_text(server->sandbox, "%s%d", name, i), NULL);
        uint64_t began_ns = uv_hrtime();
        struct race race = race_begin("classic", PLAYERS(player));
        starts[i] = us_since(began_ns);
        for (int move = 0; move < MOVES_EACH; move++) {
            uv_sleep(PAUSE_MS);
            began_ns = uv_hrtime();
            race_put_right(&race, player, move);
            moves[i * MOVES_EACH + move] = us_since(began_ns);
        }
        loopback_close(player->link);
    }
    return (struct feel){percentile(moves, MOVES, 50), percentile(moves, MOVES, 99),
                         percentile(starts, RACES, 50)};
}

static struct program *start_wrk(struct test_server *server, const char *path, const char *script)
{
    const char *script_path = sandbox_fresh_path(server->sandbox, "script");
    sandbox_write(script_path, script);
    const char *url = sandbox_text(server->sandbox, "http://%s%s", server->address, path);
    return program_start(server->sandbox, "load",
                         WORDS("wrk", "-t1", "-c100", "-d4", "-s", script_path, url));
}

static void report_wrk(struct program *wrk, const char *title)
{
    program_wait(wrk);
    const char *output = program_output(wrk);
    assert_lacks(output, "Socket errors");
    assert_lacks(output, "Non-2xx");
    const char *rate = strstr(output, "Requests/sec:");
    assert_non_null(rate);
    printf("%-24s %8.0f requests a second, no errors\n", title,
           strtod(strchr(rate, ':') + 1, NULL));
}

static void report_feel(const char *title, double quiet_us, double loaded_us)
{
    printf("%-24s %8.0f us quiet, %.0f us under load: %.1fx\n", title, quiet_us, loaded_us,
           loaded_us / quiet_us);
}

static void skip_without_wrk(struct sandbox *sandbox)
{
    if (program_run(sandbox, "load", WORDS("sh", "-c", "command -v wrk"))->status != 0)
        skip();
}

static void boards_beside_a_race(void **state)
{
    skip_without_wrk(*state);
    struct test_server *server = test_server_start(*state, WORDS("--per-address", "0"));
    struct feel quiet = run_races(server, "Quiet");
    struct program *wrk = start_wrk(server, "/game/9/very-hard", "");
    uv_sleep(200); /* Until the load is steady. */
    struct feel loaded = run_races(server, "Loaded");
    report_wrk(wrk, "GET /game/9/very-hard");
    report_feel("a move, median", quiet.move_us, loaded.move_us);
    report_feel("a move, 99th percentile", quiet.slow_move_us, loaded.slow_move_us);
    report_feel("a race's start, median", quiet.start_us, loaded.start_us);
}

static void validation(void **state)
{
    skip_without_wrk(*state);
    const char *script =
        "local function nine(x) return '[' .. (x .. ','):rep(8) .. x .. ']' end\n"
        "wrk.method = 'POST'\n"
        "wrk.body = ('{\"board\":%s,\"targetRowSums\":%s,\"targetColSums\":%s,\"selected\":%s}')"
        ":format(nine(nine(5)), nine(45), nine(45), nine(nine('true')))\n";
    report_wrk(start_wrk(test_server_start(*state, NULL), "/validate", script),
               "POST /validate, 9x9");
}

int main(void)
{
    const struct CMUnitTest benches[] = {SANDBOX_TEST(boards_beside_a_race),
                                         SANDBOX_TEST(validation)};
    return cmocka_run_group_tests(benches, NULL, NULL);
}
