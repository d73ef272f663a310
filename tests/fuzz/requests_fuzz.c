/* Any bytes from a client, through the frame reader, the decoder and the rules for names. */
#include <stdlib.h>

#include "proto/name.h"
#include "tests/fuzz/stream.h"

static void check_name(void *context, struct decoder *decoder, struct bytes body)
{
    (void)context;
    struct request request;
    struct name name;
    struct why why;
    REQUIRE(codec_decode_request(decoder, body, &request, &why) == DECODE_OK);
    if (request.type != REQUEST_HELLO || !name_parse(&name, request.hello.name, &why))
        return;
    free(name_key(&name));
    struct name again, offered = name_numbered(&name, 2);
    REQUIRE(name_parse(&again, name.text, &why) && strcmp(again.text, name.text) == 0);
    REQUIRE(name_parse(&again, offered.text, &why));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct stream stream = {&request_dialect, PROTO_MAX_REQUEST, check_name};
    stream_check(&stream, (struct bytes){data, size});
    return 0;
}

void fuzz_sow(struct seeds *seeds)
{
    stream_sow(seeds, &request_dialect);
}
