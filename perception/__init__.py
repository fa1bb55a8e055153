"""Photos to stickers, and speech to text."""

import data._aliases  # noqa: F401
