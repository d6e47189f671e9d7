PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
LOWEST := $(VENV)/lowest
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-full test-lowest lint lint-page bench

run: $(VENV)/run.stamp
	$(BIN)/una serve $(ARGS)

test: lint
	$(BIN)/pytest -q -n auto --maxprocesses 4

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict mudlib una
	$(BIN)/lint-imports

lint-page: node_modules/.package-lock.json
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc -p jsconfig.json

test-full: $(VENV)/dev.stamp
	sh tests/install-clients.sh
	$(MAKE) lint-page
	$(BIN)/pytest -q -m full -n auto --maxprocesses 4 --ignore tests/full
	$(BIN)/pytest -q -m full tests/full
	$(MAKE) test-lowest

# The quick tests, with each dependency at the lowest version that setup.cfg allows.
test-lowest: $(LOWEST)/stamp
	$(LOWEST)/bin/pytest -q -n auto --maxprocesses 4 --ignore tests/full

bench: $(VENV)/dev.stamp
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed; try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/run.stamp: setup.cfg | $(BIN)/python
	$(PIP) -e .
	touch $@

$(VENV)/dev.stamp: setup.cfg | $(BIN)/python
	$(PIP) -e '.[dev]'
	touch $@ $(VENV)/run.stamp

$(LOWEST)/stamp: setup.cfg | $(BIN)/python
	$(BIN)/python -m venv $(LOWEST)
	sed -n 's/^ \{4\}\([^ []*\).*>=/\1==/p' setup.cfg > $(LOWEST)/versions.txt
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check \
		-c $(LOWEST)/versions.txt -e . hypothesis pytest pytest-twisted pytest-xdist wcwidth
	touch $@

# Only the page's checks need these packages; the page itself needs none.
node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts
