# Each target makes the virtual environment that it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# An editable install has no bytecode, and Python may be set never to write any.
COMPILE := $(BIN)/python -m compileall -q judge
PYTEST := $(BIN)/pytest -n auto --dist worksteal

.PHONY: judge test test-all lint bench

judge: $(VENV)/.judge
	@$(COMPILE)
	$(BIN)/judge check

# The quick tier: Python, JavaScript and C, without the slow tests.
test: $(VENV)/.dev
	@$(COMPILE)
	$(PYTEST) --tier quick $(TESTS)

test-all: $(VENV)/.dev
	@$(COMPILE)
	$(PYTEST) $(TESTS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy judge cases bench docs
	for reference in solutions/*/reference.py; do $(BIN)/mypy "$$reference" || exit; done

# Each peer has an environment of its own, so that none slows another's start.
bench: $(VENV)/.judge .venv-oj/bin/oj .venv-pyminify/bin/pyminify \
		.venv-23acd25/bin/judge .venv-519adf2/bin/judge
	@$(COMPILE)
	$(BIN)/python -m bench --oj .venv-oj/bin/oj --release .venv-23acd25/bin/judge \
		--first-release .venv-519adf2/bin/judge --pyminify .venv-pyminify/bin/pyminify $(ONLY)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "golf-judge needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.judge: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@echo > $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	@echo > $@; echo > $(VENV)/.judge

.venv-oj/bin/oj:
	$(PYTHON) -m venv .venv-oj
	.venv-oj/bin/pip install --quiet online-judge-tools==11.5.1 setuptools

.venv-pyminify/bin/pyminify:
	$(PYTHON) -m venv .venv-pyminify
	.venv-pyminify/bin/pip install --quiet python-minifier==3.4.0

.venv-%/bin/judge:
	$(PYTHON) -m venv .venv-$*
	git archive --output .venv-$*/source.tar --prefix golf-judge/ $*
	.venv-$*/bin/pip install --quiet .venv-$*/source.tar
