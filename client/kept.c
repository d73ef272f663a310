#include "client/kept.h"

#include "proto/frame.h"

void kept_set(struct kept *kept, const struct event *event)
{
    kept_clear(kept);
    codec_encode_event(&kept->frame, event);
    kept->decoder = decoder_new();
    struct bytes body = {kept->frame.bytes + FRAME_HEADER, kept->frame.length - FRAME_HEADER};
    struct why why;
    if (codec_decode_event(kept->decoder, body, &kept->event, &why) != DECODE_OK)
        kept_clear(kept);
}

void kept_clear(struct kept *kept)
{
    if (kept->decoder)
        decoder_free(kept->decoder);
    buffer_free(&kept->frame);
    *kept = (struct kept){0};
}

const struct event *kept_as(const struct kept *kept, enum event_type type)
{
    return kept->decoder && kept->event.type == type ? &kept->event : NULL;
}
