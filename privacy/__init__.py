"""Storage, encryption, accounts and consent."""

import data._aliases  # noqa: F401
