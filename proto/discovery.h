/* Discovery packets, to and from bytes. Nothing here touches a socket. */
#pragma once

#include "proto/codec.h"

#define DISCOVERY_SWITCH "GRIDRACE_DISCOVERY"

enum {
    DISCOVERY_PORT = 28080,
    DISCOVERY_PACKET_BYTES = 1200, /* Crosses any IPv6 link in one piece. */
    DISCOVERY_MAX_ROOMS = 8,
};

#include "proto/schema_structs.h"

#include "proto/discovery.def"
#include "proto/schema_end.h"

/* Whether the environment has turned discovery off. */
bool discovery_is_off(void);

/* Replaces what `out` holds with a query, padded to DISCOVERY_PACKET_BYTES. */
void discovery_encode_query(struct buffer *out, struct discovery_query query);

/* Likewise, with as many of the rooms as fit in `max_bytes`. False if it is too long with none. */
bool discovery_encode_answer(struct buffer *out, struct discovery_answer answer, size_t max_bytes);

/* These take any bytes at all. An answer's texts and rooms belong to `decoder`. */
bool discovery_decode_query(struct decoder *decoder, struct bytes packet,
                            struct discovery_query *query);
bool discovery_decode_answer(struct decoder *decoder, struct bytes packet,
                             struct discovery_answer *answer);
