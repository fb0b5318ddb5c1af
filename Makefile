PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Each target installs only its own extra of pyproject.toml.
WITH := $(VENV)/.with-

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

bench: $(WITH)bench
	$(BIN)/python -m benchmarks.dice
	$(BIN)/python -m benchmarks.serving $(ARGS)

soak: $(WITH)host
	$(BIN)/python -m benchmarks.soak $(ARGS)

docs: $(WITH)host
	$(BIN)/python -m tools.command_reference > docs/commands.md

constraints: $(WITH)dev
	$(BIN)/python -m pip freeze --exclude-editable --exclude uv > constraints.txt

$(WITH)host: EXTRAS = postgres,metrics
EXTRAS = $*
WANTED = --quiet --constraint constraints.txt --editable '.[$(EXTRAS)]'
PIP = $(BIN)/python -m pip --disable-pip-version-check

# uv is several times as fast as pip, but does not read pip's settings. Where it fails, pip does the work.
$(WITH)%: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Rentgen needs Python 3.11 or later" if sys.version_info < (3, 11) else 0)'
	@echo "Installing into $(VENV), once." >&2
	@test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@index=$${PIP_INDEX_URL:-$$($(PIP) config get global.index-url 2>/dev/null)}; \
	{ test -x $(BIN)/uv || $(PIP) install --quiet --only-binary uv uv; } \
	&& $(BIN)/uv pip install --python $(BIN)/python $${index:+--default-index "$$index"} $(WANTED) \
	|| $(PIP) install $(WANTED)
	@touch $@
