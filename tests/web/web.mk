# `make test-web`. Each tests/web/*_test.js is a program of Node's test runner that drives Chromium.

NODE_PACKAGES := tests/web/node_modules/.package-lock.json
NODE_BIN := tests/web/node_modules/.bin
WEB_LOGS := $(call logs_of,$(wildcard tests/web/*_test.js))

.PHONY: test-web run-web-tests $(WEB_LOGS)

test-web: install-packages
	$(if $(WEB_LOGS),,$(error No browser test's path holds "$(ONLY)". See tests/web))
	@echo "Building and running the browser tests..."
	@$(MAKE) $(SUBMAKE_FLAGS) --silent run-web-tests

run-web-tests: $(WEB_LOGS)
	@.ci/test report $(WEB_LOGS)

$(WEB_LOGS): $(BUILD)/%.log: %.js all $(NODE_PACKAGES)
	@NODE_OPTIONS=--test-reporter=spec SCREENSHOTS=$(call quote,$(abspath $(BUILD)/screenshots)) \
	    $(run_test)

$(NODE_PACKAGES): tests/web/package.json tests/web/package-lock.json
	@cd tests/web && npm ci --loglevel error
