# `make run` and `make test` need only Python 3.11+ and make.
PYTHON ?= python3
BIN ?= .venv/bin
FETCHED_UV := .uv/bin/uv
UV := $(shell command -v uv || echo $(FETCHED_UV))
SYNC := $(UV) sync --frozen --inexact --python $(PYTHON)
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-scaled bench drill lint linters messages types setup

# Options for the server: make run ARGS="--port 8080"
run: setup
	@exec $(BIN)/python manage.py serve $(ARGS)

# Options for pytest: make test ARGS="tests/engine -x"
test: setup
	$(PYTEST) $(ARGS)

# The tests in which the set-up matters, on PostgreSQL and Redis. Others can run there too: TESTS=tests/api
TESTS ?= tests/scaled tests/services tests/api/sockets tests/community/oauth/test_real_server.py tests/runtime/test_races.py tests/runtime/database/test_statements.py
test-scaled: setup
	$(PYTEST) --ds tests.scaled_settings $(TESTS) $(ARGS)

# Ours beside the peers: make bench ARGS="--help". Needs Node, PostgreSQL and Redis.
bench: setup
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m tools.benchmarks $(ARGS)

# Faults under load: make drill ARGS="--help". Needs PostgreSQL and Redis.
drill: setup
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m tools.drills $(ARGS)

# Needs Node, and `npm ci` once.
lint: linters
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run lint
	npm run typecheck

# Collects the sentences into the .po files, and compiles those. Needs GNU gettext.
NOT_SOURCE := $(addprefix --ignore ,tests tools docs data dist node_modules)
COLLECT := $(BIN)/python manage.py makemessages --locale de --no-location --no-obsolete $(NOT_SOURCE)
messages: setup
	$(COLLECT)
	$(COLLECT) --domain djangojs
	for po in madsite/locale/de/LC_MESSAGES/*.po; do \
		msgcat --sort-output -o $$po $$po && msgfmt --check-format -o $${po%.po}.mo $$po || exit; done

# Writes the scripts' JSDoc types anew, after a change to an answer of the API.
types: setup
	$(BIN)/python -m tools.script_types

setup: .venv/.synced

linters: setup
	$(SYNC) --all-groups

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(SYNC)
	@touch $@

# Debian's Python can lack venv or pip, but seldom both.
$(FETCHED_UV):
	$(PYTHON) -m pip install --quiet --target .uv uv || \
		{ $(PYTHON) -m venv --clear .uv && .uv/bin/python -m pip install --quiet uv; }
