PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Each target installs only its own extra of pyproject.toml.
WITH := $(VENV)/.with-
# Without cached bytecode every start takes seconds longer, and the benchmarks would measure that.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play run test lint bench soak docs constraints

play: $(WITH)play
	@$(BIN)/rentgen play $(if $(GAME),--game '$(GAME)') $(ARGS)

run: $(WITH)host
	@$(BIN)/rentgen run

test: $(WITH)test
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: $(WITH)lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# ARGS go to `serving`, or to the benchmark that is named alone.
BENCH = dice breadth serving isolation catalogue map simulation story own_game builder
options_of = $(if $(word 2,$(BENCH)),$(if $(filter serving,$1),$(ARGS)),$(ARGS))

bench: $(WITH)bench
	$(foreach name,$(BENCH),$(BIN)/python -m benchmarks.$(name) $(call options_of,$(name)) || missed=1;) exit $${missed:-0}

soak: $(WITH)host
	$(BIN)/python -m benchmarks.soak $(ARGS)

docs: $(WITH)host
	$(BIN)/python -m tools.command_reference en > docs/commands.md
	$(BIN)/python -m tools.command_reference ru > docs/commands.ru.md
	$(BIN)/python -m tools.game_schema > docs/own-game.schema.json

constraints: $(WITH)dev
	$(BIN)/python -m pip freeze --exclude-editable --exclude uv > constraints.txt

$(WITH)%: pyproject.toml constraints.txt
	@$(PYTHON) start.py install $*
	@touch $@
