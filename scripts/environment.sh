#!/bin/sh
# Makes .venv with Python 3.10, which Rasa needs: the machine's own, pyenv's, or one that is downloaded.
set -eu
if PYENV_VERSION=3.10 scripts/uv.sh venv --python 3.10 .venv; then
    exit 0
fi
if command -v micromamba >/dev/null; then
    micromamba create --yes --prefix "$PWD/.tools/python" --channel conda-forge python=3.10
    exec scripts/uv.sh venv --python .tools/python/bin/python .venv
fi
echo "Cube Tutor needs Python 3.10, and none could be found or downloaded. Install it and try again." >&2
exit 1
