CONFIG ?= configs/book.yaml
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
STARTERS := $(basename $(notdir $(wildcard configs/*.yaml)))
WORKSHEETS := $(basename $(notdir $(shell grep -l '^layout: worksheet' configs/*.yaml)))

# mazepress itself knows which files a book is made from (rosters, pictures, locks), so it decides what is stale.
BUILD := $(BIN)/mazepress build --if-changed

.DEFAULT_GOAL := help
.PHONY: help book all worksheets check preview test test-browser lint bench docs gallery references clean $(STARTERS:%=starter-%)

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-13s %s\n", $$1, $$2}' Makefile

book: book-unchecked ## Build and check configs/book.yaml, or CONFIG=path
	$(BIN)/mazepress check "$(CONFIG)"

all: $(STARTERS:%=starter-%) ## Build every config in configs/

worksheets: $(WORKSHEETS:%=starter-%) ## Build the worksheet starters

$(STARTERS:%=starter-%): starter-%: $(VENV)/has-base
	$(BUILD) configs/$*.yaml

# A starter goes through its own target, so that `make -j book all` builds it once.
.PHONY: book-unchecked
ifeq ($(filter-out $(STARTERS:%=configs/%.yaml),$(CONFIG)),)
book-unchecked: $(CONFIG:configs/%.yaml=starter-%)
else
book-unchecked: $(VENV)/has-base
	$(BUILD) "$(CONFIG)"
endif

check: $(VENV)/has-base ## Prove the PDFs already built from CONFIG
	$(BIN)/mazepress check "$(CONFIG)"

preview: $(VENV)/has-base ## Build CONFIG and open its proof in a browser
	$(BUILD) --preview "$(CONFIG)"

test: $(VENV)/has-tools ## Run the tests that need no browser
	$(BIN)/pytest -q -n auto --ignore=tests/browser

test-browser: $(VENV)/has-browser ## Test the proof page in Chromium, found on PATH or at $CHROMIUM
	$(BIN)/pytest -q tests/browser

lint: $(VENV)/has-tools ## Run ruff, mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-bench ## Measure speed against the targets (several minutes)
	$(BIN)/python -m compileall -q pipeline
	$(BIN)/python tests/benchmarks/run.py

docs: $(VENV)/has-base ## Rewrite the docs' tables of keys from the code
	$(BIN)/python docs/key_tables.py

gallery: $(VENV)/has-base ## Redraw the pictures in docs/
	$(BIN)/python docs/gallery/draw.py

references: $(VENV)/has-tools ## Redraw the pictures that the tests hold the pages' looks to
	$(BIN)/python tests/book/looks/pages.py

clean: $(VENV)/has-base ## Remove what builds wrote, and nothing else
	$(BIN)/mazepress clean

IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

$(VENV)/has-base: pyproject.toml
	@$(PYTHON) $(IS_RECENT) || { echo "mazepress needs Python 3.11 or later. Name one: make book PYTHON=python3.12" >&2; exit 1; }
	@if [ -e $(BIN)/python ] && ! $(BIN)/python $(IS_RECENT); then $(PYTHON) -m venv --clear $(VENV); fi
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q pipeline
	@touch $@

# Installs the extras by name. Installing mazepress again would pull it from under a build that runs beside this.
EXTRAS = $(BIN)/python -c 'import sys, tomllib; extras = tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"]; \
	print(*(name for extra in sys.argv[1:] for name in extras[extra]))'
install-extras = $(BIN)/pip install --quiet $$($(EXTRAS) $(1) <pyproject.toml) && touch $@

$(VENV)/has-tools: $(VENV)/has-base
	@$(call install-extras,test lint)

$(VENV)/has-browser: $(VENV)/has-tools
	@$(call install-extras,browser)

$(VENV)/has-bench: $(VENV)/has-tools
	@$(call install-extras,bench)
