PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play serve quick test lint reference bench soak environments

play: .venv/.play
	@$(BIN)/showhand play $(ARGS)

serve: .venv/.serve
	@$(BIN)/showhand serve $(ARGS)

quick: .venv/.develop
	$(BIN)/pytest --quick -q -n 3 --dist worksteal $(ARGS)

test: .venv/.develop
	$(BIN)/pytest -n 4 --dist worksteal $(ARGS)

environments: .venv/.develop
	.ci/environments

lint: .venv/.develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

reference: .venv/.develop
	$(BIN)/python -m docs.generate

bench: .venv/.develop
	$(BIN)/python -m bench $(ARGS)

soak: .venv/.develop
	$(BIN)/python -m tests.simulator $(ARGS)
	STOPS=200 $(BIN)/python -m pytest -n 2 tests/store/test_stopping.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "showhand needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.play: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Setting up .venv ..." >&2
	@$(INSTALL) -e . >&2
	@touch $@

.venv/.serve: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Setting up .venv with every extra ..." >&2
	@$(INSTALL) -e '.[all]' >&2
	@touch $@ .venv/.play

.venv/.develop: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) 'pip>=25.1'
	$(INSTALL) -e '.[all,nonebot]' --group test --group bench
	@touch $@ .venv/.serve .venv/.play
