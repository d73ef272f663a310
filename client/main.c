/* gridrace: the terminal client. */
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/scores.h"
#include "client/session.h"
#include "client/tui/tui.h"

enum { EXIT_USAGE = 2 };

static bool play(uv_loop_t *loop, struct link *link, const struct options *options, struct why *why)
{
    struct session *session = must_alloc(1, sizeof *session);
    bool played = session_init(session, loop, link, options, why) && tui_run(session, why);
    link_listen(link, (struct link_listener){0});
    free(session);
    return played;
}

static bool run(const struct options *options, struct why *why)
{
    uv_loop_t loop;
    int error = uv_loop_init(&loop);
    if (error)
        return FAIL(why, "Cannot start: %s.", uv_strerror(error));
    bool succeeded = false;
    struct link *link = link_open(&loop, options->has_address ? &options->address : NULL, why);
    if (link) {
        succeeded = options->command == COMMAND_SCORES ? scores_print(link, options, why)
                                                       : play(&loop, link, options, why);
        link_close(link);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return succeeded;
}

static int report(struct why *why, int status)
{
    text_make_printable(why->text);
    (void)fprintf(stderr, "gridrace: %s\n", why->text);
    return status;
}

int main(int argc, char **argv)
{
    (void)setlocale(LC_CTYPE, "");
    (void)signal(SIGPIPE, SIG_IGN);
    struct options options;
    struct why why;
    if (!options_parse(&options, argv + (argc > 0), &why))
        return report(&why, EXIT_USAGE);
    if (options.help)
        printf("%s", options_usage());
    else if (options.version)
        printf("gridrace %s\n", GRIDRACE_VERSION);
    else if (!run(&options, &why))
        return report(&why, EXIT_FAILURE);
    return EXIT_SUCCESS;
}
