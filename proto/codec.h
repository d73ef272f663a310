/* Messages to and from MessagePack, driven by their descriptions. */
#pragma once

#include "common/buffer.h"
#include "proto/messages.h"

/* These append one whole frame, length first. */
void codec_encode_request(struct buffer *out, const struct request *request);
void codec_encode_event(struct buffer *out, const struct event *event);

enum decode_status {
    DECODE_OK,
    DECODE_MALFORMED, /* Not one well-formed map. */
    DECODE_UNKNOWN,   /* `t` names no message. */
    DECODE_INVALID,   /* A field is missing, of the wrong type or out of range. */
};

/* The protocol's error code for a status other than DECODE_OK. */
const char *decode_error_code(enum decode_status status);

/* Owns the texts and lists of the message decoded last, until the next. One serves a thread. */
struct decoder;

struct decoder *decoder_new(void);
void decoder_free(struct decoder *decoder);

/* `body` is a frame without its length. Unless it is malformed, `id` or `re` is filled in even on
 * failure, so that the error can be matched with its request. */
enum decode_status codec_decode_request(struct decoder *decoder, struct bytes body,
                                        struct request *request, struct why *why);
enum decode_status codec_decode_event(struct decoder *decoder, struct bytes body,
                                      struct event *event, struct why *why);
