"""The cube, the learned search and the discovery of macros."""

import data._aliases  # noqa: F401
