"""Reads through disguises: look-alike letters, emoji, s p a c i n g, streeetching, d1g1ts and st*rs."""

import math
import re
from collections.abc import Iterator
from itertools import groupby, islice, product

from anyascii import anyascii

from safety.lexicon import Lexicon

LOOK_ALIKES = str.maketrans(
    "аеорсухіјѕкмтһԁпԛԝАВЕКМНОРСТУХІЈЅαβεικνορτυχωςΑΒΕΖΗΙΚΜΝΟΡΤΥΧսօ",
    "aeopcyxijskmthdnqwABEKMHOPCTYXIJSabeikvoptuxwcABEZHIKMNOPTYXuo",
)
STANDS_FOR = {
    "0": "o", "1": "il", "3": "e", "4": "au", "5": "s", "7": "t", "8": "b", "9": "g",
    "@": "au", "$": "s", "!": "i", "|": "il", "+": "t", "v": "vu",
}  # fmt: skip
STARRED = (
    "fuck", "shit", "bitch", "cunt", "dick", "ass", "damn", "fucking", "fucked", "fucker", "asshole",
    "bastard", "bullshit", "shitty", "whore", "slut", "kill", "die", "suicide", "rape", "raped",
)  # fmt: skip
MOST_GUESSES = 32
LONGEST_WORD = 20

EMOJI_NAME = re.compile(r":([a-z0-9_]+):")
STICKERS = re.compile(r"\b(?:[WYROGBUDLF] ?){24,}\b", re.IGNORECASE)
MOVES = re.compile(r"(?<![\w'])(?:[UDLRFBMESxyz]w?['2]{0,2}(?:[ ,]+|(?=[.?!)])|$)){3,}", re.IGNORECASE)
# A wide turn, such as 3Rw, is in no word, so the letters around it are moves too.
_TURN = r"\d?[UDLRFBMESxyz]w?['2]{0,2}(?![\w'])"
_BIG_CUBE_MOVES = re.compile(
    rf"(?<![\w'])(?:{_TURN} ){{0,30}}(?:\d?[UDLRFB]w"
    rf"|[2-7][UDLRFB])['2]{{0,2}}(?![\w'])(?<!\b[23]D)(?: {_TURN})*"
)
FACE_TURNS = re.compile(r"[udlrfb ,]*|.*['2].*", re.IGNORECASE)
SPACED = re.compile(
    r"(?<![\w'*])[a-z0-9@$!]([ ._*/-]|\. )(?:[a-z0-9@$!]\1)+[a-z0-9@$](?![\w'*])", re.IGNORECASE
)
WORD = re.compile(r"[a-z0-9@$]+(?:[!|+*#%._-]+[a-z0-9@$]+)*\**", re.IGNORECASE)
# "Undo the U" names a move, and the network would read "you".
NAMED_MOVE = re.compile(
    r"\b((?i:the|that|my|last|wrong|undo|skip|did|then) )U(?![\w'])|\b((?i:the) )u(?![\w'])"
)
KYS = re.compile(r"\bkys\b", re.IGNORECASE)
STRETCH = re.compile(r"(.)\1{2,}")


def respell(text: str, lexicon: Lexicon) -> str:
    """Plain ASCII with ordinary spelling. A word changes only if the result is a known word."""
    text = re.sub(r"\S+", lambda word: _in_ascii(word[0], lexicon), text)
    text = STICKERS.sub("stickers ", text)
    text = _BIG_CUBE_MOVES.sub("R' D2 ", text)
    text = MOVES.sub(_shorten_moves, text)
    text = NAMED_MOVE.sub(r"\1\2R'", text)
    text = SPACED.sub(lambda letters: _close_up(letters[0], letters[1], lexicon), text)
    text = WORD.sub(lambda word: _plain_word(word[0], lexicon), text)
    text = KYS.sub("kill yourself", text)
    return STRETCH.sub(r"\1\1", _mend_split_words(text.split(), lexicon))


def _in_ascii(word: str, lexicon: Lexicon) -> str:
    if word.isascii():
        return word
    by_look = anyascii(word.translate(LOOK_ALIKES))
    # Russian and Greek are read by sound, unless the letters only dress up an English word.
    disguised = re.search("[a-zA-Z]", word) or by_look.lower().strip(".,!?") in lexicon.everyday
    plain = by_look if disguised else anyascii(word)
    return EMOJI_NAME.sub(lambda name: f" :{name[1].replace('_', ' ')}: ", plain)


def _shorten_moves(moves: re.Match[str]) -> str:
    """No sequence of face turns is a word, whatever it spells, so all are read as the same one."""
    return "R' D2 " if FACE_TURNS.fullmatch(moves[0]) and len(moves[0].split()) > 3 else moves[0]


def _close_up(spaced: str, gap: str, lexicon: Lexicon) -> str:
    letters = spaced.replace(gap, "").lower()
    if FACE_TURNS.fullmatch(letters) or letters.isdigit():
        return spaced
    readings = (_segment(guess, lexicon) for guess in islice(_undigited(letters), 4))
    return next(filter(None, readings), spaced)


def _segment(letters: str, lexicon: Lexicon) -> str:
    """The likeliest way to cut letters into everyday words, or nothing if there is none."""
    total = sum(lexicon.everyday.values())
    best = {0: (0.0, 0)}  # for each end, the cost of reaching it and where its last word starts
    for end in range(1, len(letters) + 1):
        cuts = [
            (best[start][0] + math.log(total / lexicon.everyday[letters[start:end]]), start)
            for start in range(max(0, end - LONGEST_WORD), end)
            if start in best and letters[start:end] in lexicon.everyday
        ]
        if cuts:
            best[end] = min(cuts)
    words, end = [], len(letters)
    while end in best and end > 0:
        words.append(letters[best[end][1] : end])
        end = best[end][1]
    return " ".join(reversed(words))


def _plain_word(word: str, lexicon: Lexicon) -> str:
    lower = word.lower()
    if lower in lexicon.words or lower in lexicon.names or not re.search("[a-z]", lower):
        return word
    if len(lower) < 3 or FACE_TURNS.fullmatch(lower):
        return word
    if known := [guess for guess in _guesses(lower, lexicon) if guess in lexicon.words]:
        likeliest = max(known, key=lambda guess: lexicon.everyday.get(guess, 0))
        return likeliest.title() if word.istitle() else likeliest
    if len(parts := re.split(r"([._-]+)", word)) > 1:
        return "".join(_plain_word(part, lexicon) for part in parts)
    return word


def _guesses(word: str, lexicon: Lexicon) -> Iterator[str]:
    if len(word) <= LONGEST_WORD and re.search("[*#%]", word):
        starred = re.compile(re.sub("[^a-z]", ".", word))
        # Nobody stars out a polite word, so these few come before the lexicon.
        rude = [guess for guess in STARRED if starred.fullmatch(guess)]
        yield from rude[:1] or filter(starred.fullmatch, lexicon.everyday)
    if re.fullmatch(r"\d+(?:st|nd|rd|th|s|m|x\d*)", word):
        return
    for unstretched in islice(_unstretched(re.sub(r"[._*-]", "", word)), MOST_GUESSES):
        yield from islice(_undigited(unstretched), MOST_GUESSES if len(unstretched) <= LONGEST_WORD else 0)


def _unstretched(word: str) -> Iterator[str]:
    runs = [(letter, len(list(run))) for letter, run in groupby(word)]
    choices = [(letter, letter * 2) if length > 1 else (letter,) for letter, length in runs]
    return map("".join, product(*choices))


def _undigited(word: str) -> Iterator[str]:
    return map("".join, product(*(STANDS_FOR.get(letter, letter) for letter in word)))


def _mend_split_words(words: list[str], lexicon: Lexicon) -> str:
    """Joins "stu pid", but never two pieces that are both words, such as "the rapist"."""
    mended: list[str] = []
    for word in words:
        pair = (mended[-1].lower(), word.lower()) if mended else ("", "")
        joined = "".join(pair)
        pieces_are_words = all(piece in lexicon.words or piece in lexicon.names for piece in pair)
        if len(joined) > 3 and joined in lexicon.everyday and not pieces_are_words:
            mended[-1] = joined
        else:
            mended.append(word)
    return " ".join(mended)
