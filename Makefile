PYTHON ?= python3
BIN := .venv/bin

.PHONY: run site test test-long lint types wheel image platforms screenshots

run: .venv/installed
	$(BIN)/cubebag $(ARGS)

site: .venv/installed node_modules/installed
	$(BIN)/python -m scripts.build_site

test test-long: .venv/installed-dev
	scripts/install-browser.sh $(BIN)/python $(BROWSERS)
	$(BIN)/python -m compileall -q src # or, with PYTHONDONTWRITEBYTECODE, every server compiles it
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal -rfEs -m "$(WHICH)" $(ARGS)

test: WHICH = not long
test-long: WHICH = long
test-long: BROWSERS = all
test-long: node_modules/installed

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings .
	$(BIN)/python -m scripts.api_types --check
	npx --no-install dockerfile-utils lint Dockerfile
	npx --no-install tsc
	npx --no-install tsc -p src/cubebag/site/workers

types: .venv/installed-dev node_modules/installed
	$(BIN)/python -m scripts.api_types

wheel: .venv/installed-dev
	$(BIN)/python -m scripts.check_wheel

image: .venv/installed-dev
	$(BIN)/python -m scripts.check_image

platforms: .venv/installed-dev
	$(BIN)/python -m scripts.check_platforms $(ARGS)

screenshots: .venv/installed-dev
	scripts/install-browser.sh $(BIN)/python
	$(BIN)/python -m scripts.screenshots

$(BIN)/pip:
	$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('cubebag needs Python 3.11 or later.')"
	$(PYTHON) -m venv .venv

# Installing copies the manual, which the page shows as its help.
.venv/installed: pyproject.toml $(wildcard docs/*) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml $(wildcard docs/*) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev,plot,dask,rl]"
	$(BIN)/pip install --quiet --only-binary open_spiel --editable ".[openspiel]" 2>/dev/null \
		|| echo "OpenSpiel has no wheel for this system and Python, so its tests are skipped."
	touch $@ .venv/installed

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
