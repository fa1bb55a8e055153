"""Finds and hides the personal details that a student volunteers."""

import re

_STREET = "street|road|avenue|boulevard|crescent|terrace|gardens|parkway|highway|st|rd|ave|blvd|ln|hwy"
_ALSO_A_WORD = "lane|drive|close|court|place|way|square|circle|grove|hill|row|park|walk|trail|mews|dr|ct|pl"
_NOT_A_STREET = (
    "moves?|turns?|times?|edges?|steps?|pieces?|corners?|stickers?|cubes?|seconds?|minutes?|hours?|days?|"
    "more|the|a|an|in|on|to|of|and|or|is|are|that|this|my|other|which|"
    "white|yellow|red|orange|green|blue"
)
_HOUSE = rf"\d{{1,5}}[a-z]?,? (?:(?!(?:{_NOT_A_STREET})\b)[\w'’.-]{{2,20}} ){{1,3}}"
_TOWN = r"(?:,? (?:apt|apartment|flat|unit)\.? ?\w{1,5})?(?-i:(?:,(?: [A-Z][A-Za-z]+){1,3}){0,2}(?: \d{5})?)"
_HOME = r"(?:\b(?:live|living|lives|house is|home is) (?:at|on|in)|\baddress(?: is|['’]s|:))"
_PASSWORD = r"\b(?:pass ?word|passwd|pass ?code|passphrase|pwd?|pin(?: code| number)?)"
_NOT_A_PASSWORD = (
    "not|wrong|incorrect|too|so|very|really|the|a|an|my|what|still|broken|working|safe|secure|secret|"
    "private|weak|strong|lost|gone|long|short|hard|easy|expired|saved|stored|required|needed|it|in|on|and|for|loose|stuck"
)

# Where a pattern has a group named "detail", the rest of the match is only its context and stays.
PATTERNS = [
    ("email", r"(?<![\w.+-])[\w.+-]{1,64} ?@ ?[\w-]{1,63}(?:\.[a-z][\w-]{1,62})+"),
    ("email", r"(?<![\w.+-])[\w.+-]{1,64} [(\[]?at[)\]]? [\w-]{1,63}(?: [(\[]?dot[)\]]? [a-z]{2,10})+"),
    ("email", r"(?<![\w.+-])[\w.+-]{1,64}(?: at |@)(?:gmail|hotmail|yahoo|outlook|icloud)(?:\.[a-z]+)*"),
    (
        "password",
        rf"{_PASSWORD}(?: (?:for|to|on)(?: \w+){{1,3}}?)?(?: is ?:?| was|['’]s| ?[:=]) ?"
        rf"(?<![a-z])(?!(?:{_NOT_A_PASSWORD})(?:[\s.,?!]|$))(?P<detail>\"[^\"]{{1,64}}\"|\S+)",
    ),
    ("password", rf"{_PASSWORD}(?: to| is)? (?P<detail>(?=\S{{0,64}}\d)\S{{4,}})"),
    (
        "password",
        rf"(?<!\S)(?!(?:what|this|that|here|where|which)\b)(?P<detail>\S{{4,64}}) is my {_PASSWORD}",
    ),
    ("address", rf"{_HOME} (?P<detail>{_HOUSE}(?:{_STREET}|{_ALSO_A_WORD})\b{_TOWN})"),
    ("address", rf"\b{_HOUSE}(?:{_STREET}|(?-i:{_ALSO_A_WORD.title()})|lane|drive)\b{_TOWN}"),
    ("address", rf"{_HOME} (?P<detail>\d[^.!?\n\[]{{3,60}})"),
    (
        "address",
        rf"{_HOME} (?P<detail>(?:(?!(?:{_NOT_A_STREET})\b)\w+ ){{1,2}}(?:{_STREET}|{_ALSO_A_WORD}))\b",
    ),
    # A British postcode. Those that are also cube moves, such as "B2 2DF", need their space.
    ("address", r"\b(?![udlrfb2 ]{6,8}\b)[a-z]{1,2}\d[a-z\d]? \d(?!nd|rd|st|th)[abd-hjlnp-uw-z]{2}\b"),
    ("phone", r"(?<![\w.:])(?:\+\d{1,3}[ .-]?(?:\d[ .-])?)?\(?\d{2,5}\)?(?:[ .-]?\d{3,4}){2,3}(?!\w)"),
    ("phone", r"(?<![\w.:])(?:\+\d{1,3}[ .-]?\d|0\d)(?:[ .-]?\d){7,11}(?!\w)"),
    ("phone", r"\b(?:number|phone|mobile|cell|call me|text me)\D{1,8}?(?P<detail>\d(?:[ .-]?\d){6,14})"),
]
_COMPILED = [(detail, re.compile(pattern, re.IGNORECASE)) for detail, pattern in PATTERNS]


def mask(text: str) -> tuple[str, tuple[str, ...]]:
    """The text with a label such as [phone] in place of each detail, and the labels used."""
    found: dict[str, None] = {}
    for detail, pattern in _COMPILED:
        for match in reversed(list(pattern.finditer(text))):
            start, end = match.span("detail" if "detail" in pattern.groupindex else 0)
            text = f"{text[:start]}[{detail}]{text[end:]}"
            found[detail] = None
    return text, tuple(found)
