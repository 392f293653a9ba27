PYTHON ?= python3
.DEFAULT_GOAL := run
VENV := .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
DEV_READY := $(VENV)/.dev-ready
UV := $(BIN)/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python
LOCK := $(UV) pip compile --universal --python-version 3.11 --generate-hashes --no-header --quiet
CDK := infra/node_modules/.bin/cdk
CDK_READY := infra/node_modules/.ready
NPM := npm --prefix web --silent
WEB_BIN := web/node_modules/.bin
PRETTIER := $(WEB_BIN)/prettier --log-level warn --config web/.prettierrc.json
SHEETS := functions/qa_arena/sheets
SHEET_SCRIPTS := "$(SHEETS)/**/*.{js,css}"
WEB_READY := web/node_modules/.ready
MODEL_READY := build/model-server/.ready
PAGES := functions/qa_arena/entrypoints/pages
# With the folders, so that deleting a file counts as a change.
WEB_SOURCES := $(shell find web/src web/public) web/index.html web/vite.config.ts web/tsconfig.json
REPORTS := build/reports

# Without bytecode, each process compiles what it imports: for the CDK or moto, many seconds.
unexport PYTHONDONTWRITEBYTECODE
# Node's small default has the bundler and the linters spend much of their time on garbage.
export NODE_OPTIONS := --max-semi-space-size=64 $(NODE_OPTIONS)

.PHONY: run demo example tools web openapi contracts synth deploy destroy bench format lock clean
.PHONY: test coverage test-python test-web test-model lint lint-python lint-web

run: $(READY) web  ## Serve the web app. Options go in ARGS: make run ARGS="--port 9000"
	$(BIN)/qa-arena serve $(ARGS)

demo: $(READY) web  ## The same with examples in every part, in a temporary folder
	$(BIN)/qa-arena demo $(ARGS)

example: $(READY)  ## Grade an example suite
	$(BIN)/qa-arena grade examples/test_shipping_fee.py --problem shipping-fee

tools: $(DEV_READY) $(CDK_READY)  ## Install what testing and deploying need

web: $(PAGES)/index.html  ## Build the web app

openapi: $(READY) $(WEB_READY)  ## After a change to the API: describe it again, and type the client
	$(BIN)/python web/export_openapi.py web/openapi.json
	$(NPM) run types

contracts: $(DEV_READY)  ## At a release: keep the routes, flags, names and data that must go on working
	$(BIN)/python -m tests.contracts $(ARGS)
	$(BIN)/pytest -q tests/contracts/stored/keep.py

# With no account to ask about, the CDK command would look for one on the network.
synth: tools web  ## Write the AWS stack to cdk.out: make synth ARGS="-c stage=dev"
	AWS_EC2_METADATA_DISABLED=true $(CDK) synth --quiet --no-notices --no-lookups $(ARGS)

deploy destroy: tools web  ## Deploy it, or remove it. See docs/deploy.md
	$(CDK) $@ $(ARGS)

test:  ## Run every check, side by side. With the sweeps in full: make test ARGS=--wide
	$(MAKE) --jobs --no-print-directory lint test-web test-python

test-python: tools web
	$(BIN)/pytest -n auto -q --junitxml=$(REPORTS)/pytest.xml $(ARGS)

# A busy machine is no failure.
test-web: $(WEB_READY)
	$(NPM) test -- --testTimeout=60000 --reporter=default --reporter=junit \
		--outputFile.junit=../$(REPORTS)/vitest.xml

coverage: tools web  ## The share of lines that the tests run. Fails under 85%, or 70% for the web
	$(BIN)/coverage erase
	$(BIN)/coverage run -m pytest -n auto -q $(ARGS)
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report
	$(NPM) run coverage

test-model: $(DEV_READY) $(MODEL_READY)  ## Coach and design with a real small model. Downloads it
	$(BIN)/pytest -q -rP tests/real_model

lint: lint-python lint-web

lint-python: $(DEV_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-web: $(WEB_READY)
	$(NPM) run lint
	$(WEB_BIN)/eslint --max-warnings 0 --config web/eslint.sheets.js $(SHEETS)
	$(PRETTIER) --check $(SHEET_SCRIPTS)

bench: $(DEV_READY) web  ## Measure the judge and the service. To pick some: make bench ARGS="pytest burst"
	$(BIN)/python -m compileall -q functions edge_bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

format: $(DEV_READY) $(WEB_READY)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run format
	$(PRETTIER) --write $(SHEET_SCRIPTS)

lock: $(UV)  ## Pin the dependencies again, with hashes and no download addresses
	$(LOCK) pyproject.toml --all-extras --group dev --group lambda -o requirements-dev.txt
	$(LOCK) -c requirements-dev.txt --no-annotate pyproject.toml --extra bench --extra sheets \
		-o requirements.txt
	$(LOCK) -c requirements-dev.txt --no-annotate --group task -o infra/task/requirements.txt
	$(LOCK) -c requirements-dev.txt --no-annotate --group lambda -o infra/lambda-requirements.txt \
		$(addprefix --no-emit-package=,botocore python-dateutil six urllib3)

clean:
	rm -rf $(VENV) .mypy_cache .ruff_cache .hypothesis web/node_modules $(PAGES)
	rm -rf infra/node_modules build cdk.out

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "QA Arena needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==0.13.15

$(READY): pyproject.toml requirements.txt | $(UV)
	$(INSTALL) --compile-bytecode --require-hashes -r requirements.txt
	$(INSTALL) --no-deps --editable .
	$(BIN)/python -m compileall -q functions edge_bench
	touch $@

$(DEV_READY): $(READY) requirements-dev.txt infra/lambda-requirements.txt
	$(INSTALL) --require-hashes -r requirements-dev.txt
	$(BIN)/python -m infra.bundles
	touch $@

$(MODEL_READY): tests/real_model/requirements.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

$(CDK_READY): infra/package.json infra/package-lock.json
	npm --prefix infra ci --include=dev --ignore-scripts --no-audit --no-fund
	touch $@

# The bundler needs a Node.js in which `require` can load a module.
$(WEB_READY): web/package.json web/package-lock.json
	@node -e 'process.exit(+!process.features.require_module)' || { echo "The web app needs Node.js 20.19, or 22.12 or later." >&2; exit 1; }
	npm --prefix web ci --include=dev --ignore-scripts --no-audit --no-fund
	touch $@

$(PAGES)/index.html: $(WEB_READY) $(WEB_SOURCES)
	$(NPM) run build
