# Gridrace. `make` builds the three programs into build/bin; README.md lists the other targets.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# SANITIZE=address,undefined instruments everything; give such a build a BUILD of its own.
ifdef SANITIZE
SANITIZE_FLAGS := -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla -Wwrite-strings -Wno-missing-field-initializers
# The feature macros bring POSIX back under -std=c11, which uv.h and wide ncurses need.
LANGUAGE := -std=c11 -I. -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE

MSGPACK := $(shell $(PKG_CONFIG) --exists msgpack-c 2>/dev/null && echo msgpack-c || echo msgpack)
PROTO_PACKAGES := $(MSGPACK) libutf8proc
CLIENT_PACKAGES := $(PROTO_PACKAGES) libuv ncursesw libsodium jansson
SERVER_PACKAGES := $(PROTO_PACKAGES) libuv sqlite3 libsodium
TEST_PACKAGES := $(sort $(CLIENT_PACKAGES) $(SERVER_PACKAGES) cmocka)

# Libraries' headers are system headers, so that their warnings are not ours. Their own feature
# macros are dropped in favour of LANGUAGE's.
cflags_of = $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE, \
            $(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null)))
libs_of = $(shell $(PKG_CONFIG) --libs $(1)) -lm -pthread

sources_in = $(sort $(wildcard $(1)/*.c $(1)/*/*.c $(1)/*/*/*.c))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

COMMON_SOURCES := $(call sources_in,common)
PROTO_SOURCES := $(call sources_in,proto)
CLIENT_SOURCES := $(call sources_in,client)
TOOL_SOURCES := $(call sources_in,server/tool)
SERVER_SOURCES := $(filter-out $(TOOL_SOURCES),$(call sources_in,server))
SOURCES := $(COMMON_SOURCES) $(PROTO_SOURCES) $(CLIENT_SOURCES) $(SERVER_SOURCES) $(TOOL_SOURCES)

# Archives, so that a program takes only what it calls: this keeps the solver out of the client.
LIB_COMMON := $(BUILD)/lib/libcommon.a
LIB_PROTO := $(BUILD)/lib/libproto.a
LIB_CLIENT := $(BUILD)/lib/libclient.a
LIB_SERVER := $(BUILD)/lib/libserver.a

CLIENT := $(BUILD)/bin/gridrace
SERVER := $(BUILD)/bin/gridrace-server

.PHONY: all client server clean
.DELETE_ON_ERROR:

all: client server
client: $(CLIENT)
server: $(SERVER)

clean:
	rm -rf $(BUILD)

$(LIB_COMMON): $(call objects_of,$(COMMON_SOURCES))
$(LIB_PROTO): $(call objects_of,$(PROTO_SOURCES))
$(LIB_CLIENT): $(call objects_of,$(filter-out client/main.c,$(CLIENT_SOURCES)))
$(LIB_SERVER): $(call objects_of,$(filter-out server/main.c,$(SERVER_SOURCES)))

$(BUILD)/obj/proto/%.o: PACKAGES = $(PROTO_PACKAGES)
$(BUILD)/obj/client/%.o: PACKAGES = $(CLIENT_PACKAGES)
$(BUILD)/obj/server/%.o: PACKAGES = $(SERVER_PACKAGES)
$(BUILD)/obj/tests/%.o: PACKAGES = $(TEST_PACKAGES)

define link
@mkdir -p $(@D)
$(CC) $(SANITIZE_FLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(1) $(LDLIBS)
endef

$(CLIENT): $(call objects_of,client/main.c) $(LIB_CLIENT) $(LIB_PROTO) $(LIB_COMMON)
	$(call link,$(call libs_of,$(CLIENT_PACKAGES)))

$(SERVER): $(call objects_of,server/main.c) $(LIB_SERVER) $(LIB_PROTO) $(LIB_COMMON)
	$(call link,$(call libs_of,$(SERVER_PACKAGES)))

$(BUILD)/lib/%.a:
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(if $(PACKAGES),$(call cflags_of,$(PACKAGES))) \
	    $(SANITIZE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

include tests/tests.mk

-include $(patsubst %.o,%.d,$(call objects_of,$(SOURCES) $(TEST_SOURCES)))
