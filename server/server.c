#include "server/server.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "server/log.h"
#include "server/match/match.h"
#include "server/store/store.h"
#include "server/wiring.h"

/* One that goes on while the machine sleeps. */
#ifdef CLOCK_BOOTTIME
#define STEADY_CLOCK CLOCK_BOOTTIME
#else
#define STEADY_CLOCK CLOCK_MONOTONIC
#endif

enum { SWEEPS_PER_HEARTBEAT = 10, MAX_SWEEP_MS = 1000, ASLEEP_AFTER_MS = 3 * MAX_SWEEP_MS };

static int64_t read_clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t server_wall_ms(void)
{
    return read_clock_ms(CLOCK_REALTIME);
}

/* The sweep reads the clock every second, so a much longer gap was sleep, whether of the machine,
 * of a virtual one, or of this process under Ctrl-Z. */
int64_t server_now(struct server *server)
{
    if (server->read_in_turn == uv_now(&server->loop))
        return server->now_ms;
    server->read_in_turn = uv_now(&server->loop);
    int64_t gap_ms = read_clock_ms(STEADY_CLOCK) - server->slept_ms - server->now_ms;
    if (gap_ms < ASLEEP_AFTER_MS) {
        server->now_ms += gap_ms;
    } else {
        server->slept_ms += gap_ms;
        if (server->match)
            match_note_downtime(server->match, gap_ms, server->now_ms);
    }
    return server->now_ms;
}

static void on_match_due(uv_timer_t *timer)
{
    struct server *server = timer->loop->data;
    server->match_due_ms = MATCH_NEVER;
    match_tick(server->match, server_now(server));
}

/* The timer is only ever brought forward: a tick with nothing to do is harmless. */
static void schedule_match(struct server *server)
{
    int64_t due_ms = match_next_due(server->match);
    if (due_ms >= server->match_due_ms)
        return;
    server->match_due_ms = due_ms;
    uv_update_time(&server->loop);
    int64_t wait_ms = greatest(due_ms - server_now(server), 0);
    uv_timer_start(&server->match_timer, on_match_due, (uint64_t)wait_ms, 0);
}

static void on_sweep(uv_timer_t *timer)
{
    struct server *server = timer->loop->data;
    server_now(server);
    peers_sweep(&server->peers);
    http_sweep(&server->http);
    streams_sweep(&server->streams);
}

static void close_if_open(void *handle)
{
    if (((uv_handle_t *)handle)->loop)
        uv_close(handle, NULL);
}

/* By name, since the loop also holds handles that the HTTP library must close itself. */
static void close_handles(struct server *server)
{
    void *handles[] = {&server->turn_end,     &server->sweep,        &server->match_timer,
                       &server->listener.tcp, &server->control.pipe, &server->control.idle_timer};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        close_if_open(handles[i]);
    for (size_t i = 0; i < COUNT_OF(server->signals); i++)
        close_if_open(&server->signals[i]);
}

static void shut_down(struct server *server)
{
    control_close(&server->control);
    discovery_responder_close(&server->responder);
    /* Results on their way to disk are announced before anyone is cut off. */
    store_drain(server->store);
    websockets_settle(&server->websockets);
    http_close(&server->http);
    websockets_settle(&server->websockets);
    streams_close(&server->streams);
    wiring_finish(server);
    store_close(server->store);
    /* The next server need not wait for a slow puzzle. */
    close(server->lock_fd);
    wiring_close(server);
    boards_close(&server->boards);
    close_handles(server);
}

/* Runs just before the loop waits, when no part is in the middle of anything. */
static void on_turn_end(uv_prepare_t *handle)
{
    struct server *server = handle->loop->data;
    bool had_calls = server->http.calls_in_flight > 0; /* One may come and go within a turn. */
    http_settle(&server->http);
    do { /* Settling a peer on one transport may give news to a peer on the other. */
        websockets_settle(&server->websockets);
        streams_settle(&server->streams);
    } while (server->websockets.marked);
    if (server->is_stopping) {
        shut_down(server);
        return;
    }
    schedule_match(server);
    if (server->options->is_private)
        control_watch_idleness(&server->control, !had_calls && server_is_idle(server));
}

bool server_is_idle(const struct server *server)
{
    return server->peers.count == 0 && server->http.calls_in_flight == 0;
}

void server_stop(struct server *server)
{
    server->is_stopping = true;
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    server_stop(handle->loop->data);
}

static void catch_signals(struct server *server)
{
    const int numbers[COUNT_OF(server->signals)] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction current;
        sigaction(numbers[i], NULL, &current);
        if (numbers[i] == SIGHUP && current.sa_handler == SIG_IGN)
            continue; /* Private, or under nohup. */
        uv_signal_init(&server->loop, &server->signals[i]);
        uv_signal_start(&server->signals[i], on_signal, numbers[i]);
    }
}

static void start_loop_handles(struct server *server)
{
    uv_prepare_init(&server->loop, &server->turn_end);
    uv_prepare_start(&server->turn_end, on_turn_end);
    uv_timer_init(&server->loop, &server->match_timer);
    uv_timer_init(&server->loop, &server->sweep);
    uint64_t sweep_ms =
        (uint64_t)least(server->options->heartbeat_ms / SWEEPS_PER_HEARTBEAT, MAX_SWEEP_MS);
    uv_timer_start(&server->sweep, on_sweep, sweep_ms, sweep_ms);
    catch_signals(server);
}

static bool open_doors(struct server *server, struct why *why)
{
    const struct options *options = server->options;
    if (!options->is_private &&
        !listener_open(&server->listener, options->bind, options->port, why))
        return false;
    if (!control_open(&server->control, server, why))
        return false;
    printf("listening on %s\n",
           options->is_private ? server->control.path.text : server->listener.endpoint);
    (void)fflush(stdout);
    if (server->listener.notice.text[0])
        log_line("%s", server->listener.notice.text);
    return true;
}

static bool start(struct server *server, struct why *why)
{
    server->store = store_open(&server->loop, server->options->data.text, why);
    if (!server->store) {
        close(server->lock_fd);
        return false;
    }
    server->password = server->options->password;
    server->listener.server = server;
    server->peers.server = server;
    server->http.server = server;
    boards_open(&server->boards, server);
    streams_init(&server->streams, server);
    wiring_open(server);
    start_loop_handles(server);
    if (open_doors(server, why))
        return true;
    shut_down(server);
    return false;
}

bool server_run(const struct options *options, int lock_fd, struct why *why)
{
    struct server server = {.options = options, .lock_fd = lock_fd, .match_due_ms = MATCH_NEVER};
    int error = uv_loop_init(&server.loop);
    if (error) {
        close(lock_fd);
        return FAIL(why, "Cannot start the event loop (%s).", uv_strerror(error));
    }
    server.loop.data = &server;
    server.now_ms = read_clock_ms(STEADY_CLOCK);
    bool has_started = start(&server, why);
    uv_run(&server.loop, UV_RUN_DEFAULT);
    http_free(&server.http);
    uv_loop_close(&server.loop);
    return has_started;
}
