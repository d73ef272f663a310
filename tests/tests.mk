# Tests. Each tests/unit/*_test.c and tests/e2e/*_test.c is one cmocka program.

TEST_SOURCES := $(call sources_in,tests)
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(filter %_test.c,$(TEST_SOURCES)))
LIB_SUPPORT := $(BUILD)/lib/libsupport.a

$(LIB_SUPPORT): $(call objects_of,$(call sources_in,tests/support))

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(LIB_SUPPORT) $(LIB_CLIENT) $(LIB_SERVER) \
                              $(LIB_PROTO) $(LIB_COMMON)
	$(call link,$(call libs_of,$(TEST_PACKAGES)))
