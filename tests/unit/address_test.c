/* Addresses as people type them. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "client/address.h"

static void every_form_is_read(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"laptop", "laptop:8080"}, {"10.0.0.7:9", "10.0.0.7:9"},   {"::1", "[::1]:8080"},
        {"[::1]", "[::1]:8080"},   {"[::1]:65535", "[::1]:65535"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct address address;
        struct why why;
        assert_true(address_parse(&address, cases[i][0], &why));
        assert_string_equal(address_format(&address).text, cases[i][1]);
    }
}

static void anything_else_is_refused(void **state)
{
    (void)state;
    const char *const cases[] = {"",    ":80",  "a:",     "a:0", "a:65536",
                                 "a:b", "[::1", "[::1]9", "[]",  "http://a"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct address address;
        struct why why;
        assert_false(address_parse(&address, cases[i], &why));
    }
}

static void friends_are_never_given_a_wildcard(void **state)
{
    (void)state;
    assert_string_not_equal(address_for_friends("0.0.0.0", 1).host, "0.0.0.0");
    assert_string_not_equal(address_for_friends("[::]", 1).host, "::");
    assert_string_equal(address_for_friends("10.0.0.7", 1).host, "10.0.0.7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_is_read),
        cmocka_unit_test(anything_else_is_refused),
        cmocka_unit_test(friends_are_never_given_a_wildcard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
