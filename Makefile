# Every target installs what it needs into .venv first. ARGS goes to the program: make run ARGS="--port 9000"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --constraint constraints.txt

.PHONY: help setup run demo install test lint format manual pictures fixtures bench bundle pins

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

setup: .venv/.serving ## Install what serving and teaching need; no torch

run: setup ## Migrate and serve
	exec $(BIN)/tilesight serve $(ARGS)

# Its records go to a folder of their own, never to a database that .env names.
DEMO := cd runs/demo && env -i PATH="$$PATH" HOME="$$HOME" TERM="$$TERM" LANG=C.UTF-8 TILESIGHT_LOG_LEVEL=warning
PORT ?= 8000
RATE ?= 60

demo: setup ## Teach a simulated product and serve with its line running, until Ctrl-C; PORT=8000, RATE=60 tiles a minute
	@mkdir -p runs/demo
	@echo "The console is at http://127.0.0.1:$(PORT)"
	@$(DEMO) bash -c 'tilesight=../../$(BIN)/tilesight; \
	  $$tilesight serve --port $(PORT) & gateway=$$!; trap "kill $$gateway 2> /dev/null; wait" EXIT; \
	  until (: > /dev/tcp/127.0.0.1/$(PORT)) 2> /dev/null; do kill -0 $$gateway || exit; sleep 0.2; done; \
	  $$tilesight retention --budget-gb 2 > /dev/null && \
	  ../../$(BIN)/python -m app.simulator.demo http://127.0.0.1:$(PORT) $(RATE)'

install: .venv/.everything ## Install everything: serving, training and the development tools

# Files go in their own order. Sorted by their number of tests, the slowest would come last.
test: install ## Run the tests, in two processes; ARGS=-n0 uses one
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: install ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install ## Fix what ruff can
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

manual: install ## Build the manual that the gateway serves, and check its links
	$(BIN)/mkdocs build --strict

pictures: install ## Draw the manual's pictures again; needs chromium
	$(BIN)/python -m docs.pictures.make

fixtures: install ## Write this release's formats to tests/fixtures
	$(BIN)/python -m tests.fixtures.make

bench: install ## Measure against the peers; ARGS=--help lists the parts
	$(BIN)/python -m benchmarks $(ARGS)

EXTRAS = opcua
OUT = dist

bundle: | $(BIN)/pip ## Pack an install that needs no network; EXTRAS=opcua,train adds torch
	deploy/bundle.sh "$(BIN)/python" "$(EXTRAS)" "$(OUT)"

# CUDA's wheels exist only for Linux, and torch pins them itself.
pins: install ## Write the versions now in .venv to constraints.txt
	{ echo '# The versions that the tests run on, for Python 3.11 to 3.13. Written by `make pins`.'; \
	  $(BIN)/python -m pip freeze --exclude-editable | grep -Ev '^(cuda-|nvidia-|triton=|uv=)'; } > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tilesight needs Python 3.11 or newer: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

# Installing also builds the manual.
.venv/.serving: pyproject.toml constraints.txt $(wildcard docs/*.md) | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/.everything: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.serving
