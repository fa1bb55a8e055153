"""Finds the claim in what a student typed, and the words of it that decide its truth."""

import re

from solver.formats.notation import tidied


def word_set(words: str) -> set[str]:
    return set(words.split())


_FRAMING = re.compile(
    r"""^\W*(?:
        (?:hey|hi|so|ok|okay|um|but|and|wait|please|well|apparently|actually|btw)\b
      | (?:is|isn'?t)\ (?:it|this|that)\ (?:really\ |actually\ |even\ )?
        (?:true|right|correct|a\ fact|the\ case)\b
      | (?:it's|it\ is)\ true\ that\b | true\ or\ false\b | fact.?check(?:\ this)?\b | claim:
      | (?:(?:can|could)\ you\ )?(?:check|verify|confirm|tell\ me)\b(?:\ (?:this|if|whether))?
      | (?:i'?m\ |i\ am\ )?(?:not\ sure|i\ don'?t\ know|i\ wonder)(?:\ if|\ whether|,?\ but)\b
      | (?:(?:my|our|the|an?|this|some|most|one\ of\ my)\ )?
        (?:(?!(?:\w+n'?t|not|never|no|nobody|only|wrong\w*|false\w*|mistakenly|to)\ )[\w'.]+\ ){1,2}?
        (?:(?:also|just|always|once|(?:at|in|on|from)\ (?:my\ )?\w+)\ )?
        (?:says?|said|thinks?|thought|claims?|claimed
        |reckons?|insists?|heard|told\ me|tells\ me)\b
      | i\ (?:read|saw|bet|believe|was\ told)\b(?:\ (?:online|somewhere|on\ \w+))?
      | according\ to\ [^,]{1,30}, | that\b(?!')
    )[\s,:]*""",
    re.VERBOSE | re.IGNORECASE,
)
_TAG = re.compile(
    r"(?:[,.?!]\s*(?:right|true|correct|yes|no|isn'?t it|(?:do|does|don'?t|doesn'?t) (?:they|it))|[,.?!]?\s*"
    r"(?:true or false|(?:but )?(?:i'?m |i am )?not sure(?: though)?|i (?:think|guess)|"
    r"(?:is|are) (?:that|this|it|he|she|they) (?:really )?(?:true|right|correct)))\W*$",
    re.IGNORECASE,
)
_SPELLINGS = {
    r"\bcenter": "centre",
    r"\bcolor": "colour",
    r"\b(?:counter|anti)[- ]?clockwise": "anticlockwise",
    r"\bmiddle (?=piece|square|sticker)": "centre ",
    r"\brubi(?:k'?s?|x|c'?s)(?= cube)": "Rubik's",
    r"\b(do|does|is|are|ca|wo)nt\b": r"\1n't",
    r"\bmath\b": "maths",
    r"(?<=\d),(?=\d{3})": "",
}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: value for value, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split())}
_NUMBERS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_NUMBER_WORD = re.compile(
    rf"\b(?:(twenty|thirty|forty|fifty|sixty)[- ])?({'|'.join(_NUMBERS)})\b", re.IGNORECASE
)
NUMBER = r"(?<![\w.])\d{1,30}(?:\.\d{1,9})?(?!\w)"
_KEY_TERM = re.compile(
    rf"(?i:\b(centre|edge|corner|cross|daisy|white|yellow|red|orange|green|blue|(?:anti)?clockwise|half|"
    rf"quarter|spin|hundred|thousand|\w+illion|\d+x\d+)(?:e?s)?\b)|({NUMBER}|\b[URFDLBMES]['2]?(?![\w']))"
)
_EMPTY = word_set("a an the is are was were be has have it its of to in on by you that there rubik's cube")
_NEGATION = re.compile(
    r"\b(?:no|not|never|cannot|none|nobody|without|impossible|un\w+able)\b|n't", re.IGNORECASE
)
_RESTRICTION = re.compile(r"\b(?:only|just|single|alone|by itself|own|exactly)\b", re.IGNORECASE)


def claim_in(text: str) -> str:
    """The bare claim, without "is it true that", "my friend says" or "right?", in the handbook's spelling."""
    claim = " ".join(tidied(text).split())
    while (bare := _TAG.sub("", _FRAMING.sub("", claim))) != claim:
        claim = bare
    return _respelled(claim).strip(' .?!,:"“”')


def in_digits(claim: str) -> str:
    return _NUMBER_WORD.sub(lambda found: str(sum(_NUMBERS[w.lower()] for w in found.groups() if w)), claim)


def key_terms(text: str) -> list[str]:
    """Pieces, colours, numbers and moves, in order: the words that an entailment model confuses."""
    text = re.sub(r"(?i)white cross", "cross", in_digits(_respelled(text)))
    text = re.sub(r"(?i)\b(?:rotat|spin)\w+", "spin", text)  # a centre spins, yet does not move
    terms = [word.lower() or symbol for word, symbol in _KEY_TERM.findall(text)]
    return [term for term in terms if term != "1"]  # "one" is as often a pronoun


def stems(text: str) -> set[str]:
    """The words that carry meaning, without their endings."""
    words = re.findall(r"[\w']+", in_digits(_respelled(text)).lower())
    return {re.sub(r"(?:ing|ed|es|s|e)$", "", word) for word in words if word not in _EMPTY}


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text))


def is_optional(text: str) -> bool:
    """Whether it says "need not", which the model takes for "cannot"."""
    return bool(re.search(r"(?i)(?:n't|\bnot|\bno|\bnever) (?:have to|need)|\boptional\b", text))


def is_restricted(text: str) -> bool:
    """Whether it has a word such as "only", without which a sentence can mean the opposite."""
    return bool(_RESTRICTION.search(text))


def _respelled(text: str) -> str:
    for spelling, ours in _SPELLINGS.items():
        text = re.sub(spelling, ours, text, flags=re.IGNORECASE)
    return text
