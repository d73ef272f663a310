#include "common/gridsum/json.h"

#include "common/gridsum/lines.h"

static json_t *numbers_to_json(const uint8_t *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_integer(numbers[i]));
    return list;
}

json_t *gridsum_to_json(const struct puzzle *puzzle)
{
    int size = puzzle->size;
    json_t *rows = json_array();
    for (int row = 0; row < size; row++)
        json_array_append_new(rows, numbers_to_json(puzzle->clues + row * size, size));
    return json_pack("{so so so si}", "board", rows, "targetRowSums",
                     numbers_to_json(puzzle->targets, size), "targetColSums",
                     numbers_to_json(puzzle->targets + size, size), "boardSize", size);
}

json_t *gridsum_dealt_to_json(const struct puzzle *puzzle, const struct variant *variant)
{
    json_t *object = gridsum_to_json(puzzle);
    json_object_set_new(object, "difficulty", json_string(variant_names_of(variant).level));
    if (variant_note(variant))
        json_object_set_new(object, "note", json_string(variant_note(variant)));
    return object;
}

static bool numbers_from_json(const json_t *list, int count, int min, int max, uint8_t *numbers)
{
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(list, (size_t)i);
        if (!json_is_integer(item) || json_integer_value(item) < min ||
            json_integer_value(item) > max)
            return false;
        numbers[i] = (uint8_t)json_integer_value(item);
    }
    return json_array_size(list) == (size_t)count;
}

static bool targets_from_json(const json_t *object, const char *key, int size, uint8_t *targets,
                              struct why *why)
{
    return numbers_from_json(json_object_get(object, key), size, 0, 9 * size, targets) ||
           FAIL(why, "\"%s\" must be a list of %d whole numbers from 0 to %d.", key, size,
                9 * size);
}

bool gridsum_from_json(const json_t *object, struct puzzle *puzzle, struct why *why)
{
    const json_t *rows = json_object_get(object, "board");
    int size = (int)least((int64_t)json_array_size(rows), GAME_MAX_SIZE + 1);
    if (size < gridsum_info.min_size || size > gridsum_info.max_size)
        return FAIL(why, "\"board\" must be a list of %d to %d rows.", gridsum_info.min_size,
                    gridsum_info.max_size);
    *puzzle = (struct puzzle){.size = (uint8_t)size};
    for (int row = 0; row < size; row++)
        if (!numbers_from_json(json_array_get(rows, (size_t)row), size, 1, 9,
                               puzzle->clues + row * size))
            return FAIL(why, "Row %d of \"board\" must be a list of %d digits from 1 to 9.",
                        row + 1, size);
    return targets_from_json(object, "targetRowSums", size, puzzle->targets, why) &&
           targets_from_json(object, "targetColSums", size, puzzle->targets + size, why);
}

json_t *gridsum_selection_to_json(int size, const uint8_t *values)
{
    json_t *rows = json_array();
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % size == 0)
            json_array_append_new(rows, json_array());
        json_array_append_new(json_array_get(rows, (size_t)(cell / size)),
                              json_boolean(values[cell] == GRIDSUM_SELECTED));
    }
    return rows;
}

bool gridsum_selection_from_json(const json_t *rows, int size, uint8_t *values, struct why *why)
{
    for (int cell = 0; cell < size * size; cell++) {
        const json_t *row = json_array_get(rows, (size_t)(cell / size));
        const json_t *item = json_array_get(row, (size_t)(cell % size));
        if (json_array_size(rows) != (size_t)size || json_array_size(row) != (size_t)size ||
            !json_is_boolean(item))
            return FAIL(why, "\"selected\" must be %d rows of %d booleans.", size, size);
        values[cell] = json_is_true(item) ? GRIDSUM_SELECTED : GRIDSUM_UNDECIDED;
    }
    return true;
}
