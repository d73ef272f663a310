/* The frame reader and the decoder, in either direction. An input is one byte that decides where
 * the stream is split, and then the stream. */
#pragma once

#include "tests/fuzz/sample.h"

struct stream {
    const struct dialect *dialect;
    size_t max_body;
    /* Given each frame that decodes. May be NULL. */
    void (*on_frame)(void *context, struct decoder *decoder, struct bytes body);
    void *context;
};

/* Requires that splitting changes no frame, that a refusal has a reason that can be sent, and that
 * what decodes survives encoding. */
void stream_check(const struct stream *stream, struct bytes input);

void stream_sow(struct seeds *seeds, const struct dialect *dialect);

/* What follows the length in a buffer that holds one frame. */
struct bytes stream_body(const struct buffer *frame);
