"""The mood of a message, by VADER. It shapes the tutor's tone, and never a strike."""

import re
from functools import cache

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

NEGATIVE_AT = -0.05
POSITIVE_AT = 0.3  # above VADER's usual 0.05, so that a bare "ok" or "please" is not praise
MOST_CHARACTERS = 500  # VADER's time grows with the square of the length
SENTENCE = re.compile(r"[^.!?]+[.!?]*")


def sentiment(text: str) -> str:
    """One of "negative", "neutral" and "positive"."""
    opening = text[:MOST_CHARACTERS]
    if _valence(opening) <= NEGATIVE_AT:
        return "negative"
    # A question that holds "friend" or "successfully" is no sign of a good mood.
    statements = "".join(sentence for sentence in SENTENCE.findall(opening) if not sentence.endswith("?"))
    return "positive" if _valence(statements) >= POSITIVE_AT else "neutral"


def _valence(text: str) -> float:
    return _vader().polarity_scores(text)["compound"]


@cache
def _vader() -> SentimentIntensityAnalyzer:
    return SentimentIntensityAnalyzer()
