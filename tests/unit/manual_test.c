/* proto/README.md names every message and every field. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "proto/messages.h"
#include "tests/support/check.h"

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* Whether it is a whole word of a code span. Fenced examples do not count. */
static bool mentions(const char *page, const char *word)
{
    size_t length = strlen(word);
    bool in_span = false;
    bool in_fence = false;
    for (const char *at = page; *at; at++) {
        if (strncmp(at, "```", 3) == 0) {
            in_fence = !in_fence;
            at += 2;
        } else if (*at == '`' && !in_fence) {
            in_span = !in_span;
        } else if (in_span && !is_in_word(at[-1]) && strncmp(at, word, length) == 0 &&
                   !is_in_word(at[length])) {
            return true;
        }
    }
    return false;
}

static int count_missing_word(const char *page, const char *word, const char *owner)
{
    if (mentions(page, word))
        return 0;
    print_error("proto/README.md lacks `%s`, of %s.\n", word, owner);
    return 1;
}

static int count_missing_fields(const char *page, const struct schema *schema)
{
    int missing = 0;
    for (size_t i = 0; i < schema->field_count; i++) {
        const struct field *field = &schema->fields[i];
        missing += count_missing_word(page, field->name, schema->name);
        if (field->record != NULL)
            missing += count_missing_fields(page, field->record());
    }
    return missing;
}

static int count_missing(const char *page, const struct schema *message)
{
    return count_missing_word(page, message->name, "the messages") +
           count_missing_fields(page, message);
}

static void only_whole_words_in_code_spans_count(void **state)
{
    (void)state;
    const char *page = "prose `put {cell_id}`\n```\nfenced\n```\n`last`";
    assert_true(mentions(page, "put") && mentions(page, "cell_id") && mentions(page, "last"));
    assert_false(mentions(page, "prose") || mentions(page, "fenced"));
    assert_false(mentions(page, "cell") || mentions(page, "id"));
}

static void every_message_and_field_is_on_the_page(void **state)
{
    (void)state;
    char page[128 * 1024] = "";
    FILE *file = fopen("proto/README.md", "r");
    assert_non_null(file);
    size_t length = fread(page, 1, sizeof page - 1, file);
    (void)fclose(file);
    assert_true(length < sizeof page - 1);

    int missing = count_missing_fields(page, request_envelope()) +
                  count_missing_fields(page, event_envelope());
    for (enum request_type type = 0; type < REQUEST_TYPES; type++)
        missing += count_missing(page, request_schema(type));
    for (enum event_type type = 0; type < EVENT_TYPES; type++)
        missing += count_missing(page, event_schema(type));
    assert_int_equal(missing, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_whole_words_in_code_spans_count),
        cmocka_unit_test(every_message_and_field_is_on_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
