"""The web site, the API and the command line."""

import data._aliases  # noqa: F401
