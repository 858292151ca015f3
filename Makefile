# Each target makes the virtual environment that it needs.
PYTHON ?= python3
BIN := .venv/bin

# An editable install has no bytecode, and Python may be set never to write any.
COMPILE := $(BIN)/python -m compileall -q judge

.PHONY: judge test lint bench

judge: .venv/.judge
	@$(COMPILE)
	$(BIN)/judge check

test: .venv/.dev
	@$(COMPILE)
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy judge cases bench
	for reference in solutions/*/reference.py; do $(BIN)/mypy "$$reference" || exit; done

# The peer has an environment of its own, so that neither slows the other's start.
bench: .venv/.judge .venv-oj/bin/oj
	@$(COMPILE)
	$(BIN)/python -m bench --oj .venv-oj/bin/oj $(ONLY)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "golf-judge needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.judge: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.judge

.venv-oj/bin/oj:
	$(PYTHON) -m venv .venv-oj
	.venv-oj/bin/pip install --quiet online-judge-tools==11.5.1 setuptools
