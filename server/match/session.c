#include "server/match/session.h"

#include "common/text.h"

void session_reply(struct session *session, struct event *event)
{
    const struct match_port *port = &session->match->port;
    if (!session->link)
        return; /* A bot's. */
    event->re = session->request.id;
    port->reply(port->context, session->link, event);
    event->re = (struct maybe_int){0};
}

void session_reply_ok(struct session *session)
{
    session_reply(session, &(struct event){.type = EVENT_OK});
}

bool session_refuse(struct session *session, const char *code, const char *format, ...)
{
    struct why why = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(why.text, sizeof why.text, format, arguments);
    va_end(arguments);
    struct event error = error_event(code, why.text);
    session_reply(session, &error);
    return false;
}

void session_send(struct session *session, const struct event *event)
{
    const struct match_port *port = &session->match->port;
    port->send(port->context, &session->link, 1, event);
}

void session_start_job(struct session *session, struct job *job)
{
    const struct match_port *port = &session->match->port;
    job->session = session;
    session->job = job;
    port->start_job(port->context, &job->public);
}

static void do_nothing(struct match_job *job)
{
    (void)job;
}

void session_look_up(struct session *session, const struct match_query *query, struct job *job)
{
    const struct match_port *port = &session->match->port;
    job->query = must_alloc(1, sizeof *job->query);
    *job->query = *query;
    job->query->player_id = session->player_id;
    if (!job->public.run)
        job->public.run = do_nothing;
    job->session = session;
    session->job = job;
    port->look_up(port->context, job->query, &job->public);
}

void session_abandon_request(struct session *session)
{
    if (session->job)
        session->job->session = NULL;
    session->job = NULL;
    session->is_parked = false;
}

void session_replace(struct session *session)
{
    const struct match_port *port = &session->match->port;
    session_abandon_request(session);
    session_quit_seat(session);
    if (session->is_replaced)
        return;
    session->is_replaced = true;
    port->replaced(port->context, session->link);
}

void session_take_seat(struct session *session, struct seat *seat)
{
    if (seat->session && seat->session != session)
        session_replace(seat->session);
    seat->session = session;
    session->seat = seat;
}

void session_quit_seat(struct session *session)
{
    struct seat *seat = session->seat;
    if (!seat)
        return;
    seat->session = NULL;
    seat->away_since_ms = session->match->now_ms;
    session->seat = NULL;
}
