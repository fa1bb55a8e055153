#!/bin/sh
# Makes .venv with Python 3.10, which Rasa needs. A build with the compiler's optimisations is preferred,
# since one without them, such as pyenv makes by default, serves far fewer students.
set -eu

own=$(PYENV_VERSION=3.10 scripts/uv.sh python find --system 3.10 2>/dev/null) || own=

optimised() {
    [ -n "$own" ] && "$own" -c 'import sys, sysconfig
sys.exit("--enable-optimizations" not in (sysconfig.get_config_var("CONFIG_ARGS") or ""))'
}

from_conda_forge() {
    command -v micromamba >/dev/null &&
        micromamba create --quiet --yes --prefix "$PWD/.tools/python" --channel conda-forge python=3.10 &&
        scripts/uv.sh venv --python .tools/python/bin/python .venv
}

if ! optimised && { from_conda_forge || scripts/uv.sh venv --managed-python --python 3.10 .venv; }; then
    exit 0
elif [ -n "$own" ]; then
    exec scripts/uv.sh venv --python "$own" .venv
fi
echo "Cube Tutor needs Python 3.10, and none could be found or downloaded. Install it and try again." >&2
exit 1
