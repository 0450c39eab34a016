# The first Python on the path that is new enough, unless PYTHON names one.
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
SEEDS ?= 10

.PHONY: demo test lint validate examples wheel benchmark

demo: .venv/installed
	$(BIN)/longwatch demo

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

validate: .venv/installed
	$(BIN)/longwatch validate --seeds $(SEEDS)
	$(BIN)/python -m scripts.floors --check

examples: .venv/installed-dev
	$(BIN)/python -m scripts.doc_examples

wheel: | $(BIN)/pip
	$(BIN)/python scripts/check_install.py wheel

benchmark: .venv/installed-dev .venv/peer/bin/inspect
	$(BIN)/python -m benchmarks --inspect .venv/peer/bin/inspect

# In an environment of its own, as its pins and ours differ.
.venv/peer/bin/inspect: | $(BIN)/pip
	$(BIN)/python -m venv .venv/peer
	.venv/peer/bin/pip install -q inspect-ai==0.3.299 openai==3.77.0

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Longwatch needs Python 3.11 or newer; name one with PYTHON=..."; exit 2; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	@touch $@
