#include "server/net/http/call.h"

#include <stdlib.h>
#include <time.h>

#include "common/text.h"

const char *call_parameter(const struct call *call, const char *name)
{
    size_t length = strlen(name);
    for (size_t at = 0; at < call->query.length;) {
        const char *pair = (const char *)call->query.bytes + at;
        if (strncmp(pair, name, length) == 0 && pair[length] == '=')
            return pair + length + 1;
        at += strlen(pair) + 1;
    }
    return NULL;
}

void call_add_header(struct call *call, const char *name, const char *value)
{
    text_append(call->headers, sizeof call->headers, "%s: %s\r\n", name, value);
}

static void finish(struct call *call, int status, const char *type)
{
    call->status = status;
    if (type)
        call_add_header(call, "Content-Type", type);
    if (status == 429 || status == 503)
        call_add_header(call, "Retry-After", "1");
    if (call->link)
        call->on_answered(call->link);
    else
        call_free(call);
}

void call_answer(struct call *call, int status, const char *type, const char *text)
{
    buffer_append(&call->answer, text, strlen(text));
    finish(call, status, type);
}

static int append_json(const char *text, size_t length, void *buffer)
{
    buffer_append(buffer, text, length);
    return 0;
}

void call_answer_json(struct call *call, int status, json_t *json)
{
    json_dump_callback(json, append_json, &call->answer, 0);
    json_decref(json);
    finish(call, status, "application/json");
}

void call_refuse(struct call *call, int status, const char *error)
{
    /* An error may quote the client, and JSON holds only UTF-8. */
    json_t *json = json_pack("{ss}", "error", error);
    if (!json)
        json = json_pack("{ss}", "error", "The request is not valid UTF-8.");
    call_answer_json(call, status, json);
}

static const char *reason_for(int status)
{
    static const struct {
        int status;
        const char *text;
    } reasons[] = {
        {200, "OK"},
        {204, "No Content"},
        {304, "Not Modified"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {411, "Length Required"},
        {413, "Content Too Large"},
        {414, "URI Too Long"},
        {426, "Upgrade Required"},
        {429, "Too Many Requests"},
        {503, "Service Unavailable"},
    };
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].status == status)
            return reasons[i].text;
    return "";
}

void call_write_head(const struct call *call, bool closes, struct buffer *out)
{
    char date[40], head[sizeof call->headers + 256];
    time_t now = time(NULL);
    (void)strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&now, &(struct tm){0}));
    text_format(head, sizeof head, "HTTP/1.1 %d %s\r\nDate: %s\r\nConnection: %s\r\n%s",
                call->status, reason_for(call->status), date, closes ? "close" : "keep-alive",
                call->headers);
    if (call->status != 204 && call->status != 304)
        text_append(head, sizeof head, "Content-Length: %zu\r\n", call->answer.length);
    text_append(head, sizeof head, "\r\n");
    buffer_append(out, head, strlen(head));
}

void call_free(struct call *call)
{
    buffer_free(&call->query);
    buffer_free(&call->body);
    buffer_free(&call->answer);
    free(call);
}
