#include "server/net/http/validate.h"

#include "common/gridsum/lines.h"

enum { MAX_DIGIT = 9 };

struct attempt {
    int size;
    uint8_t numbers[GAME_MAX_CELLS], selected[GAME_MAX_CELLS], targets[GRIDSUM_MAX_LINES];
};

/* What one kind of list holds. */
struct kind {
    const char *description;
    bool (*read)(const json_t *item, uint8_t *value);
};

/* JSON does not tell 3.0 from 3. */
static bool read_whole(const json_t *item, int min, int max, uint8_t *value)
{
    double number = json_number_value(item);
    if (!json_is_number(item) || number < min || number > max)
        return false;
    *value = (uint8_t)number;
    return *value == number;
}

static bool read_digit(const json_t *item, uint8_t *value)
{
    return read_whole(item, 1, MAX_DIGIT, value);
}

static bool read_target(const json_t *item, uint8_t *value)
{
    return read_whole(item, 0, MAX_DIGIT * GAME_MAX_SIZE, value);
}

static bool read_mark(const json_t *item, uint8_t *value)
{
    *value = json_is_true(item) ? GRIDSUM_SELECTED : GRIDSUM_UNDECIDED;
    return json_is_boolean(item);
}

static const struct kind digit = {"a whole number from 1 to 9", read_digit};
static const struct kind target = {"a whole number from 0 to 81", read_target};
static const struct kind mark = {"true or false", read_mark};

static bool read_list(const json_t *list, const char *name, size_t size, const struct kind *kind,
                      uint8_t *values, struct why *why)
{
    if (json_array_size(list) != size)
        return FAIL(why, "%s must be a list of %zu items, each %s.", name, size, kind->description);
    for (size_t i = 0; i < size; i++)
        if (!kind->read(json_array_get(list, i), &values[i]))
            return FAIL(why, "%s[%zu] must be %s.", name, i, kind->description);
    return true;
}

static bool read_targets(const json_t *body, const char *name, size_t size, uint8_t *values,
                         struct why *why)
{
    return read_list(json_object_get(body, name), name, size, &target, values, why);
}

static bool read_grid(const json_t *body, const char *name, size_t size, const struct kind *kind,
                      uint8_t *values, struct why *why)
{
    const json_t *rows = json_object_get(body, name);
    if (json_array_size(rows) != size)
        return FAIL(why, "%s must be a list of %zu rows.", name, size);
    for (size_t row = 0; row < size; row++) {
        struct why row_name;
        why_set(&row_name, "%s[%zu]", name, row);
        if (!read_list(json_array_get(rows, row), row_name.text, size, kind, &values[row * size],
                       why))
            return false;
    }
    return true;
}

static bool read_fields(const json_t *body, struct attempt *attempt, struct why *why)
{
    size_t size = json_array_size(json_object_get(body, "board"));
    if (size < (size_t)gridsum_info.min_size || size > (size_t)gridsum_info.max_size)
        return FAIL(why, "board must be a list of 3 to 9 rows.");
    attempt->size = (int)size;
    return read_grid(body, "board", size, &digit, attempt->numbers, why) &&
           read_targets(body, "targetRowSums", size, attempt->targets, why) &&
           read_targets(body, "targetColSums", size, attempt->targets + size, why) &&
           read_grid(body, "selected", size, &mark, attempt->selected, why);
}

static bool read_attempt(const struct buffer *text, struct attempt *attempt, struct why *why)
{
    if (text->length == 0)
        return FAIL(why, "The body is empty. Send JSON with board, targetRowSums, targetColSums "
                         "and selected.");
    json_error_t error;
    json_t *body = json_loadb((const char *)text->bytes, text->length, JSON_DECODE_ANY, &error);
    if (!body)
        return FAIL(why, "Invalid JSON at line %d, column %d: %s", error.line, error.column,
                    error.text);
    bool is_read = json_is_object(body) ? read_fields(body, attempt, why)
                                        : FAIL(why, "The body must be a JSON object.");
    json_decref(body);
    return is_read;
}

void validate_post(struct call *call)
{
    struct attempt attempt = {0};
    struct why why;
    if (!read_attempt(&call->body, &attempt, &why)) {
        call_refuse(call, 400, why.text);
        return;
    }
    int sums[GRIDSUM_MAX_LINES];
    gridsum_sums(attempt.size, attempt.numbers, attempt.selected, sums);
    json_t *rows = json_array(), *columns = json_array();
    bool is_valid = true;
    for (int line = 0; line < 2 * attempt.size; line++) {
        is_valid &= sums[line] == attempt.targets[line];
        json_array_append_new(line < attempt.size ? rows : columns, json_integer(sums[line]));
    }
    call_answer_json(
        call, 200, json_pack("{sb so so}", "valid", is_valid, "rowSums", rows, "colSums", columns));
}
