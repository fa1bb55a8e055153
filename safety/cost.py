"""How long a text may take to screen, judged without reading it."""

import re

from anyascii import anyascii

_SECONDS_A_TOKEN = 0.004  # of doubtful text, which is read up to four times
_SAMPLE = 1000  # characters
_TOKEN = re.compile(r"[A-Za-z]{1,5}|\S")


def seconds_to_screen(text: str) -> float:
    """Not by its length, since an emoji is read as its name and costs as much as twenty letters."""
    tokens = len(_TOKEN.findall(anyascii(text[:_SAMPLE])))
    return _SECONDS_A_TOKEN * max(tokens, min(len(text), _SAMPLE) / 5) * max(1, len(text) / _SAMPLE)
