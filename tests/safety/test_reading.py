import pytest

from safety.reading import WINDOW, passages, plain


@pytest.mark.parametrize(
    ("disguised", "meant"),
    [
        ("y o u  a r e  s t u p i d", "you are stupid"),
        ("i w a n t t o d i e", "i want to die"),
        ("s.t.u.p.i.d", "stupid"),
        ("you id iot", "you idiot"),
        ("stuuuupiiid", "stupid"),
        ("k y s", "kill yourself"),
        ("1d10t", "idiot"),
        ("k1ll mys3lf", "kill myself"),
        ("a$$hole", "asshole"),
        ("sh!t", "shit"),
        ("f**k", "fuck"),
        ("ѕtuрid", "stupid"),
        ("ｉｄｉｏｔ", "idiot"),
        ("𝐢𝐝𝐢𝐨𝐭", "idiot"),
        ("id\u200biot", "idiot"),
        ("🖕", ":middle finger:"),
    ],
)
def test_disguises_are_read_through(screen, disguised, meant):
    assert plain(disguised, screen.lexicon) == meant


@pytest.mark.parametrize(
    "text",
    [
        "F U R",
        "U2 R' on a 3x3",
        "my 2nd try took 45s",
        "Will it work?",
        "Stoopid bot",
        "Suicde is on my mind",
    ],
)
def test_notation_numbers_and_opening_words_are_left_alone(screen, text):
    assert plain(text, screen.lexicon) == text.lower()


@pytest.mark.parametrize("length", [1, 24, 25, 41, 64, 65, 333])
def test_every_short_phrase_lies_whole_in_some_passage(length):
    words = [f"w{number}x" for number in range(length)]
    parts = passages(" ".join(words))
    for start in range(length):
        assert any(" ".join(words[start : start + WINDOW // 3]) in part for part in parts)
