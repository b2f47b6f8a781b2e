PYTHON ?= python3
BIN := .venv/bin
TRINO := $(or $(REGSQL_TRINO_HOME),$(HOME)/.cache/regsql/trino)

.PHONY: demo test test-all test-trino lint bench

demo: .venv/regsql
	$(BIN)/regsql demo

test: .venv/regsql-dev
	$(BIN)/pytest -n auto --dist worksteal --fast

test-all: .venv/regsql-dev
	$(BIN)/pytest -n auto --dist worksteal $(OPTIONS)

test-trino: .venv/regsql-dev
	test -x "$(TRINO)/bin/trino-server" || micromamba create -y -q -p "$(TRINO)" -c conda-forge trino-server=434
	REGSQL_TRINO_HOME="$(TRINO)" $(BIN)/pytest --trino $(OPTIONS)

lint: .venv/regsql-dev
	$(BIN)/ruff check . && $(BIN)/ruff format --check . && $(BIN)/mypy && $(BIN)/lint-imports

bench: .venv/regsql-bench .venv/statsforecast
	$(BIN)/python -m benchmarks

.venv/statsforecast: | $(BIN)/pip
	$(BIN)/python -m venv $@ && $@/bin/pip install -q statsforecast duckdb

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/regsql: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e . && touch $@

.venv/regsql-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e ".[$*]" && touch $@
