# The app runs on 3.15 too, but glum, a peer in the benchmarks, has no build for it.
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
BIN := .venv/bin

.PHONY: run test lint bench bench-load pictures browser

# ARGS goes to the command behind a target: make run ARGS="points.csv --server.port 9000"
run: .venv/requirements.installed
	$(BIN)/python -m playground $(ARGS)

test: browser node_modules/.installed
	.ci/programs firefox git nginx octave
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/requirements-dev.installed node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run lint

bench: .venv/requirements-bench.installed browser
	$(BIN)/python -m benchmarks $(ARGS)

bench-load: .venv/requirements-dev.installed
	$(BIN)/python -m benchmarks.load $(ARGS)

pictures: browser
	$(BIN)/python -m harness.pictures $(ARGS)

browser: .venv/requirements-dev.installed
	.ci/programs chromium
	$(BIN)/python -m harness.browser

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14) and "Python 3.14 or later is needed. Name one: make PYTHON=python3.15")'
	$(PYTHON) -m venv .venv

.venv/requirements-dev.installed: requirements.txt
.venv/requirements-bench.installed: requirements.txt requirements-dev.txt
.venv/%.installed: %.txt | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -r $*.txt
	@touch $@

node_modules/.installed: package.json
	.ci/programs npm
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
