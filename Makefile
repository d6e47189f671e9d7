PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-full lint bench

run: $(VENV)/run.stamp
	$(BIN)/una serve $(ARGS)

test: lint
	$(BIN)/pytest -q

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict mudlib una
	$(BIN)/lint-imports

test-full: $(VENV)/dev.stamp
	sh tests/install-clients.sh
	$(BIN)/pytest -q -m full

bench: $(VENV)/bench.stamp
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

# RLCard goes into a folder of its own, so that the server is measured without it.
$(VENV)/bench.stamp: $(VENV)/dev.stamp
	$(PIP) --upgrade --target $(VENV)/rlcard 'rlcard==1.2.0'
	touch $@
