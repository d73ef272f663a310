/* A family of messages, as the codec sees it: structs that begin with their type, followed by
 * fields common to all and a union of bodies. */
#pragma once

#include "proto/codec.h"

struct dialect {
    const char *noun;
    int type_count;
    const struct schema *(*schema_of)(int type);
    const struct schema *(*envelope)(void);
    size_t size;
    size_t body_offset;
};

extern const struct dialect request_dialect, event_dialect;

void encode_frame(struct buffer *out, const struct dialect *dialect, int type, const void *message);

enum decode_status decode_body(struct decoder *decoder, const struct dialect *dialect,
                               struct bytes body, int *type, void *message, struct why *why);
