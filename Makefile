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
BENCH = dice serving isolation map simulation story own_game
options_of = $(if $(word 2,$(BENCH)),$(if $(filter serving,$1),$(ARGS)),$(ARGS))

bench: $(WITH)bench
	$(foreach name,$(BENCH),$(BIN)/python -m benchmarks.$(name) $(call options_of,$(name)) &&) true

soak: $(WITH)host
	$(BIN)/python -m benchmarks.soak $(ARGS)

docs: $(WITH)host
	$(BIN)/python -m tools.command_reference > docs/commands.md
	$(BIN)/python -m tools.game_schema > docs/own-game.schema.json

constraints: $(WITH)dev
	$(BIN)/python -m pip freeze --exclude-editable --exclude uv > constraints.txt

EXTRAS = $*
$(WITH)host: EXTRAS = postgres,metrics
# Compiling everything in advance would take longer than the first game does to start.
COMPILE = --compile-bytecode
$(WITH)play: COMPILE =
WANTED = --quiet --constraint constraints.txt --editable '.[$(EXTRAS)]'
PIP = -m pip --disable-pip-version-check

# uv is several times as fast as pip, but does not read pip's settings. Where it fails, pip does the work.
$(WITH)%: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Rentgen needs Python 3.11 or later" if sys.version_info < (3, 11) else 0)'
	@echo "Installing into $(VENV), once." >&2
	@test -x $(BIN)/python || $(PYTHON) -m venv --without-pip $(VENV)
	@test -x $(BIN)/uv || $(PYTHON) $(PIP) --python $(BIN)/python install -q --only-binary uv uv 2>/dev/null || true
	@index=$${PIP_INDEX_URL:-$$($(PYTHON) $(PIP) config get global.index-url 2>/dev/null)}; \
	test -x $(BIN)/uv \
	&& $(BIN)/uv pip install --python $(BIN)/python $${index:+--default-index "$$index"} $(COMPILE) pip $(WANTED) \
	|| { $(BIN)/python -m ensurepip >/dev/null && $(BIN)/python $(PIP) install $(WANTED); }
	@touch $@
