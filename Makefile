# `make run` and `make test` set up all that they need, in .venv.

BIN := .venv/bin
HOST ?= 127.0.0.1
PORT ?= 8000

.PHONY: run test lint dev voice learn bench wheel lock

run: .venv/prepared
	$(BIN)/cubetutor serve --host $(HOST) --port $(PORT)

test: lint
	scripts/system-packages.sh swipl chromium postgres pgbouncer redis-server espeak-ng
	$(BIN)/pytest

lint: .venv/has-train .venv/has-voice .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

dev: .venv/has-dev

voice: .venv/has-voice
	$(BIN)/cubetutor prepare

learn: .venv/has-train
	scripts/system-packages.sh swipl
	$(BIN)/cubetutor learn

bench: .venv/has-dev
	$(BIN)/python -m benchmarks.solver
	$(BIN)/python -m benchmarks.method
	$(BIN)/python -m benchmarks.understanding
	$(BIN)/python -m benchmarks.screen
	$(BIN)/python -m benchmarks.safeguarding
	$(BIN)/python -m benchmarks.long_messages
	$(BIN)/python -m benchmarks.students
	$(BIN)/python -m benchmarks.whole_cube_students
	$(BIN)/python -m benchmarks.teacher_screen
	$(BIN)/python -m benchmarks.footprint
	$(BIN)/python -m benchmarks.load

wheel: .venv/has-base
	scripts/uv.sh build --wheel

lock:
	scripts/uv.sh pip compile pyproject.toml --python-version 3.10 --all-extras --no-header --no-annotate \
		--quiet -o constraints.txt

.venv/prepared: .venv/has-base
	$(BIN)/cubetutor prepare
	touch $@

$(BIN)/python:
	scripts/environment.sh

# Only `dev` has all that Rasa asks for, which its own commands and the load benchmark's baseline need.
.venv/has-%: pyproject.toml constraints.txt excludes.txt | $(BIN)/python
	$(if $(filter dev,$*),,UV_EXCLUDE=excludes.txt) \
	scripts/uv.sh pip install --python $(BIN)/python --compile-bytecode -c constraints.txt \
		-e '.$(if $(filter base,$*),,[$*])'
	touch $@
