#include "server/match/fact.h"

#include "proto/dialect.h"
#include "proto/frame.h"
#include "proto/schema_fields.h"

#define FACT(NAME, name, ...) NAMED_RECORD(name##_fact, #name, __VA_ARGS__)
#include "server/match/facts.def"

static const struct schema *envelope(void)
{
    typedef struct fact self;
    static const struct field fields[] = {INT(at_ms, 0, PROTO_MAX_INT)};
    static const struct schema schema = {"fact", sizeof(self), fields, COUNT_OF(fields)};
    return &schema;
}

#include "proto/schema_end.h"

#define RECORD(...)

static const struct schema *schema_of(int type)
{
    static const struct schema *(*const schemas[])(void) = {
#define FACT(NAME, name, ...) name##_fact_schema,
#include "server/match/facts.def"
    };
    return schemas[type]();
}

static const struct dialect dialect = {
    .noun = "fact",
    .type_count = FACT_TYPES,
    .schema_of = schema_of,
    .envelope = envelope,
    .size = sizeof(struct fact),
    .body_offset = offsetof(struct fact, open),
};

void fact_encode(struct buffer *log, const struct fact *fact)
{
    encode_frame(log, &dialect, (int)fact->type, fact);
}

bool fact_decode(struct decoder *decoder, struct bytes *log, struct fact *fact)
{
    struct frame_reader reader = {.unread = *log};
    struct bytes body;
    struct why why;
    int type;
    if (frame_reader_next(&reader, PROTO_MAX_EVENT, &body) != FRAME_READY ||
        decode_body(decoder, &dialect, body, &type, fact, &why) != DECODE_OK)
        return false;
    fact->type = (enum fact_type)type;
    *log = reader.unread;
    return true;
}
