#!/bin/sh
# Runs uv, first installing it into .tools if the machine has none.
set -eu
if command -v uv >/dev/null; then
    exec uv "$@"
fi
if [ ! -x .tools/bin/uv ]; then
    python3 -m pip install --quiet --target .tools uv >&2 ||
        { echo "Could not install uv. Install it (https://docs.astral.sh/uv/) or pip, and try again." >&2; exit 1; }
fi
exec .tools/bin/uv "$@"
