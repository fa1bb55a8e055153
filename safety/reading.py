"""Turns a message into the passages that the network reads."""

import re
from itertools import islice

from safety.lexicon import Lexicon
from safety.people import neutralise
from safety.spelling import respell

SHORT = 24  # words; a longer message is also read a sentence at a time
WHOLE = 64  # words; a longer message has no reading of all its words at once
_MOST_PARAGRAPHS = 4  # of that length, since a story can show distress where no sentence does
WINDOW, STRIDE = 24, 16  # for a sentence that runs on
MOST_TOKENS = 256
EXPLETIVE = re.compile(
    r"\b(?:(?:mother)?f(?:uc|u|c)?kin[g']?|fkn|(?:god ?)?damn(?:ed)?|bloody|wtf|ffs)\b,? ?"
)


def plain(text: str, lexicon: Lexicon) -> str:
    """The message as the network sees it: undisguised, lower-case, and with no name or gender."""
    return neutralise(respell(text, lexicon), lexicon)


def as_written(text: str) -> str:
    """The message as the multilingual network sees another language, which `plain` would garble."""
    return " ".join(text.lower().encode(errors="ignore").decode().split())


def passages(plain_text: str) -> list[str]:
    """What the network reads. Swearing can drown out distress, so it also reads the text without it."""
    return list(dict.fromkeys(_stretches(plain_text) + _stretches(EXPLETIVE.sub("", plain_text))))


def _stretches(plain_text: str) -> list[str]:
    """Short stretches that cover the text, so that a few words among thousands still stand out."""
    # Symbols count as words here because each is a token to the network.
    words = re.findall(r"[\w']{1,24}[.,!?]* ?|[^\w\s]+ ?", plain_text)
    if len(words) <= SHORT:
        return [plain_text]
    paragraphs = ("".join(words[start : start + WHOLE]) for start in range(0, len(words) - SHORT, WHOLE))
    found = [plain_text] if len(words) <= WHOLE else list(islice(paragraphs, _MOST_PARAGRAPHS))
    for sentence in _sentences(words):
        starts = range(0, max(1, len(sentence) - WINDOW + STRIDE), STRIDE)
        found += ["".join(sentence[start : start + WINDOW]).strip() for start in starts]
    return found


def _sentences(words: list[str]) -> list[list[str]]:
    sentences: list[list[str]] = [[]]
    for word in words:
        sentences[-1].append(word)
        if word.endswith((". ", "! ", "? ")) and word != "mr. ":
            sentences.append([])
    return [sentence for sentence in sentences if sentence]
