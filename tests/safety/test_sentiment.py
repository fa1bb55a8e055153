import pytest

from safety.sentiment import sentiment


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("I love this, thanks!", "positive"),
        ("That was great. What is next?", "positive"),
        ("Is this the best move?", "neutral"),
        ("ok", "neutral"),
        ("", "neutral"),
        ("Why is this so horrible?", "negative"),
    ],
)
def test_praise_and_complaint_are_told_from_plain_requests(text, mood):
    assert sentiment(text) == mood
