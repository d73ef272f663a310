/* One HTTP request and its answer, as a route sees them: no socket and no library. */
#pragma once

#include <jansson.h>

#include "common/buffer.h"

enum { CALL_MAX_BODY = 64 * 1024, CALL_MAX_PATH = 512, CALL_MAX_ARGUMENTS = 2 };

struct call {
    struct server *server;
    const char *method;
    char path[CALL_MAX_PATH];                  /* Decoded. Routing cuts it into segments. */
    const char *arguments[CALL_MAX_ARGUMENTS]; /* The segments after the first, or "". */
    struct buffer query;                       /* Decoded "name=value" strings, end to end. */
    struct buffer body;

    /* Headers, each "" if it is absent or too long. */
    char authorization[512], if_none_match[256], origin[280];
    char host[264]; /* As the client wrote it, even through a proxy. */
    bool has_origin;

    int status;         /* 0 until it is answered. */
    char headers[1280]; /* Whole lines. */
    struct buffer answer;

    /* The adapter's. `link` becomes NULL if the client leaves before the answer. */
    void *link;
    void (*on_answered)(void *link);
};

/* NULL if there is no such parameter. */
const char *call_parameter(const struct call *call, const char *name);
void call_add_header(struct call *call, const char *name, const char *value);

/* Every call gets one of these, now or later, and must not be touched afterwards. */
void call_answer(struct call *call, int status, const char *type, const char *text);
void call_answer_json(struct call *call, int status, json_t *json); /* Takes the reference. */
void call_refuse(struct call *call, int status, const char *error);

/* Appends the status line and headers of an answered call. */
void call_write_head(const struct call *call, bool closes, struct buffer *out);
void call_free(struct call *call);
