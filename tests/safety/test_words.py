import subprocess
import sys

import pytest

from safety.words import WINDOW, highlights, words_that_counted

LESSON = "please show me how the white edge gets to its home and then "


@pytest.mark.parametrize(
    ("message", "word"),
    [
        ("I did not understand a thing, you idiot!", "idiot"),
        (f"{LESSON * 20}you are a MORON {LESSON * 20}", "MORON"),
    ],
)
def test_the_insult_is_among_a_few_words_that_counted(screen, message, word):
    counted = words_that_counted(screen, message)
    assert word in counted
    assert len(counted) <= 4


def test_a_blank_message_has_no_words(screen):
    assert words_that_counted(screen, " \n") == []


def test_arabic_words_keep_their_marks_and_lose_their_punctuation():
    message = "علمني المكعب يا غَبِيّ، الآن"
    spans = highlights(lambda texts: [float("غَبِيّ" in text) for text in texts], message)
    assert [message[start:end] for start, end in spans] == ["غَبِيّ"]


def test_the_work_is_bounded_however_long_the_message():
    read = []
    highlights(lambda texts: read.extend(texts) or [0.5] * len(texts), " ".join(map(str, range(50_000))))
    assert len(read) < 300
    assert max(len(text.split()) for text in read) <= WINDOW


def test_neither_words_nor_claims_load_torch():
    code = (
        "import sys, explainer.evidence as e, safety.words as w;"
        "w.words_that_counted(w.Screen.load(), 'you idiot'); e.check('centres never move');"
        "sys.exit('torch' in sys.modules or 'tensorflow' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
