#include "tests/support/pack.h"

#include <jansson.h>
#include <msgpack.h>
#include <stdlib.h>

#include "tests/support/check.h"

static int write_bytes(void *buffer, const char *bytes, size_t length)
{
    buffer_append(buffer, bytes, length);
    return 0;
}

static void pack_value(msgpack_packer *packer, json_t *value);

static void pack_map(msgpack_packer *packer, json_t *map)
{
    msgpack_pack_map(packer, json_object_size(map));
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value) {
        msgpack_pack_str_with_body(packer, key, strlen(key));
        pack_value(packer, value);
    }
}

static void pack_array(msgpack_packer *packer, json_t *array)
{
    msgpack_pack_array(packer, json_array_size(array));
    for (size_t i = 0; i < json_array_size(array); i++)
        pack_value(packer, json_array_get(array, i));
}

static void pack_value(msgpack_packer *packer, json_t *value)
{
    if (json_is_object(value))
        pack_map(packer, value);
    else if (json_is_array(value))
        pack_array(packer, value);
    else if (json_is_string(value))
        msgpack_pack_str_with_body(packer, json_string_value(value), json_string_length(value));
    else if (json_is_integer(value))
        msgpack_pack_int64(packer, json_integer_value(value));
    else if (json_is_real(value))
        msgpack_pack_double(packer, json_real_value(value));
    else if (json_is_true(value))
        msgpack_pack_true(packer);
    else if (json_is_false(value))
        msgpack_pack_false(packer);
    else
        msgpack_pack_nil(packer);
}

void pack_json(struct buffer *out, const char *json)
{
    char *text = must_copy(json);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    json_error_t error;
    json_t *value = json_loads(text, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    free(text);
    if (value == NULL)
        CHECK_FAIL("%s is not JSON: %s", json, error.text);
    msgpack_packer packer;
    msgpack_packer_init(&packer, out, write_bytes);
    pack_value(&packer, value);
    json_decref(value);
}
