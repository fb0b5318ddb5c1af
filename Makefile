PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
READY := $(VENV)/.installed

.PHONY: play run test lint bench soak docs constraints

play: $(READY)
	@$(BIN)/rentgen play $(ARGS)

run: $(READY)
	@$(BIN)/rentgen run

test: $(READY)
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m benchmarks.dice
	$(BIN)/python -m benchmarks.serving $(ARGS)

soak: $(READY)
	$(BIN)/python -m benchmarks.soak $(ARGS)

docs: $(READY)
	$(BIN)/python -m tools.command_reference > docs/commands.md

constraints: $(READY)
	$(BIN)/pip freeze --exclude-editable --exclude playwright --exclude pyee > constraints.txt

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Rentgen needs Python 3.11 or later" if sys.version_info < (3, 11) else 0)'
	@echo "Installing into $(VENV); this takes a minute the first time."
	@test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	@touch $@
