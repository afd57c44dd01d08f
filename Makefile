CONFIG ?= configs/book.yaml
PYTHON ?= python3
VENV ?= .venv
PORT ?= 8642
BIN := $(VENV)/bin
NODE_BIN := $(CURDIR)/studio/node_modules/.bin
STARTERS := $(basename $(notdir $(wildcard configs/*.yaml)))
WORKSHEETS := $(basename $(notdir $(shell grep -l '^layout: worksheet' configs/*.yaml)))

# mazepress itself knows which files a book is made from (rosters, pictures, locks), so it decides what is stale.
BUILD := $(BIN)/mazepress build --if-changed

.DEFAULT_GOAL := help
.PHONY: help book all worksheets check preview site studio test test-scripts test-browser test-lowest lint lint-scripts bench docs gallery gallery-studio references clean $(STARTERS:%=starter-%)

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-15s %s\n", $$1, $$2}' Makefile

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

site: studio/build/has-prepared ## Write the studio into dist/site, for any static host (needs Node)
	npm --prefix studio run --silent build

studio: site ## Build the studio, serve it to this computer, and open it
	PYTHONPATH=studio $(BIN)/python -m builder.serve $(PORT)

test: $(VENV)/has-tools ## Run the tests that need no browser
	$(BIN)/pytest -q -n auto --ignore=tests/browser

test-scripts: studio/build/has-prepared ## Test the studio's logic, with no browser
	npm --prefix studio run --silent test

test-lowest: $(VENV)/lowest.txt ## Run `make test` with the lowest versions that pyproject.toml allows
	$(PYTHON) -m venv --clear $(VENV)/lowest
	$(VENV)/lowest/bin/pip install --quiet --constraint $< --editable '.[test]'
	$(VENV)/lowest/bin/pytest -q -n auto --ignore=tests/browser

test-browser: $(VENV)/has-browser site ## Test the proof page and the studio in Chromium (on PATH, or at $CHROMIUM), and the studio in WebKit
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile tests/browser

lint: $(VENV)/has-tools ## Run ruff, mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-scripts: studio/build/has-prepared ## Run Biome and TypeScript on the studio and the proof page
	npm --prefix studio run --silent lint
	cd pipeline/mazepress/writers/proof_page && "$(NODE_BIN)/biome" ci --error-on-warnings && "$(NODE_BIN)/tsc"

bench: $(VENV)/has-bench $(VENV)/has-browser site ## Measure speed against the targets (several minutes)
	$(BIN)/python -m compileall -q pipeline
	$(BIN)/python tests/benchmarks/run.py
	$(BIN)/python tests/benchmarks/studio.py

docs: $(VENV)/has-base ## Rewrite the docs' tables of keys from the code
	$(BIN)/python docs/key_tables.py

gallery: $(VENV)/has-base ## Redraw the pictures in docs/
	$(BIN)/python docs/gallery/draw.py
	$(BIN)/python docs/gallery/draw_recipes.py
	$(BIN)/python docs/gallery/draw_series.py
	$(BIN)/python docs/gallery/draw_cast.py

gallery-studio: $(VENV)/has-browser site ## Retake the picture of the studio in docs/
	$(BIN)/python docs/gallery/draw_studio.py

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

$(VENV)/lowest.txt: $(VENV)/has-base
	sed -n 's/^    "\([^"]*\)>=\([^"]*\)",.*/\1==\2/p' pyproject.toml >$@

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

studio/node_modules/.package-lock.json: studio/package-lock.json
	@command -v npm >/dev/null || { echo "The studio is built with Node 20.19 or later. Install it from nodejs.org." >&2; exit 1; }
	npm --prefix studio ci --silent

studio/build/has-wheels: studio/wheels.txt | $(VENV)/has-base
	rm -rf studio/build/wheels
	$(BIN)/pip install --quiet --requirement $< --target studio/build/wheels --no-deps --no-compile --only-binary :all: \
		--python-version 3.14 --ignore-requires-python --platform pyemscripten_2026_0_wasm32 --platform manylinux2014_x86_64
	@touch $@

PACKED := $(shell find pipeline configs layouts studio/bridge studio/builder studio/starters -type f ! -name '*.pyc' ! -name '* *')

studio/build/has-prepared: $(VENV)/has-base studio/build/has-wheels studio/node_modules/.package-lock.json \
		$(wildcard studio/notices/*) $(PACKED)
	PYTHONPATH=studio $(BIN)/python -m builder
	@touch $@
