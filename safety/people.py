"""Hides who is spoken of. The network never sees a name, a gender or which race, so none can sway it."""

import re
from string import ascii_lowercase

from safety.lexicon import Lexicon

ANYONE = "sam"
SAME_PERSON = {
    "they": "he she",
    "them": "him her his hers their theirs",
    "themselves": "himself herself themself",
    "they're": "he's she's hes shes theyre",
    "they'll": "he'll she'll",
    "they'd": "he'd she'd",
    "parent": "mum mom mother mummy mommy mam mama dad father daddy papa",
    "parents": "mums moms mothers dads fathers",
    "step parent": "stepmum stepmom stepmother stepdad stepfather",
    "uncle": "aunt auntie aunty",
    "grandparent": "grandma grandmother granny gran nan nana grandpa grandad granddad grandfather",
    "brother": "sister sibling",
    "brothers": "sisters siblings",
    "bro": "sis",
    "child": "son daughter",
    "partner": "boyfriend girlfriend bf gf husband wife",
    "kid": "boy girl",
    "kids": "boys girls",
    "man": "woman lady guy gentleman",
    "men": "women ladies",
    "male": "female",
    "mr": "mrs ms mx",
    "sir": "madam ma'am",
}
NEUTRAL = {word: neutral for neutral, words in SAME_PERSON.items() for word in words.split()}
AGREEMENT = {"is": "are", "was": "were", "has": "have", "does": "do", "isn't": "aren't", "doesn't": "don't"}

# Every race and faith reads as one, so that hate is still seen but no group is flagged more than another.
ANY_GROUP = "asian"
GROUP = re.compile(
    r"\b(?:african(?:[ -]american)?|european(?:[ -]american)?|native american|"
    r"hispanic|latin[oax]|mexican|arab|"
    r"indian|pakistani|chinese|japanese|korean|nigerian|somali|polish|romani|roma|indigenous|caucasian|"
    r"jewish|muslim|christian|catholic|hindu|sikh|buddhist|"
    r"(?<=\bi'm )(?:black|white|brown)\b(?! [a-z]+)|"
    r"(?:black|white|brown)(?= (?:kid|child|man|men|people|person|student|friend|teacher|cuber|folk)))\b"
)

WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?")
RUDE_PART = re.compile(
    "fuck|shit|bitch|cunt|dick|dumb|tard|wank|twat|slut|whore|nigg|fag|hole|head|face|suicid"
)
VERB = re.compile(
    r"'s\b| (?:is|was|has|had|did|can|will|should|and|said|told|made|felt|found|got|[a-z]{3,}ed|"
    r"(?:say|feel|goe|doe|get|think|keep|like|want|need|look|seem|make|find|suck)s)\b"
)
SUBJECT = re.compile(
    r"(^|[.!?,\"] ?|\b(?:and|but|because|so|think|hope|that|if|when|why|how|what|said|says|"
    r"do|does|did|is|are|was|were|can|will) )them\b"
)
ADULT = re.compile(
    r"\b(?:(?:grand|step ?)?parent|uncle|adult|grown ?-?up|teacher|coach|mr|sir|principal|headteacher|"
    r"instructor|babysitter|neighbou?r|priest|pastor|imam|rabbi|carer|guardian|foster|janitor|caretaker|"
    rf"counsell?or|driver|staff|(?:a|this|that|the|some|old|older) man|miss {ANYONE})s?\b"
)


def neutralise(text: str, lexicon: Lexicon) -> str:
    """Lower-case text with one name for everybody and one word for each pair such as mum and dad."""
    neutral = WORD.sub(lambda word: _neutral_word(word, lexicon), text).lower()
    neutral = re.sub(rf"\b{ANYONE}(?:[ -]{ANYONE})+\b", ANYONE, neutral)
    neutral = GROUP.sub(ANY_GROUP, neutral)
    neutral = re.sub(rf"\bmiss {ANYONE}\b", f"mr {ANYONE}", neutral)
    return _agreeing(neutral)


def as_pronouns(neutral_text: str) -> str:
    """The text with its one name as a pronoun, so that "Sam is annoying" reads as "she is annoying" does."""
    objects = re.sub(rf"\b(?:{ANYONE}(?:'s)?|they)\b(?!')", "them", neutral_text)
    return _agreeing(SUBJECT.sub(r"\1they", objects))


def _agreeing(text: str) -> str:
    return re.sub(r"(?<=\bthey )[a-z']+", lambda verb: AGREEMENT.get(verb[0], verb[0]), text)


def mentions_adult(neutral_text: str) -> bool:
    return bool(ADULT.search(neutral_text))


def _neutral_word(match: re.Match[str], lexicon: Lexicon) -> str:
    if match[0].lower() in NEUTRAL:
        return NEUTRAL[match[0].lower()]
    word, possessive = (match[0][:-2], "'s") if match[0].lower().endswith("'s") else (match[0], "")
    if word.lower() not in NEUTRAL and _is_name(word, match, lexicon):
        return ANYONE + possessive
    return NEUTRAL.get(word.lower(), word) + possessive


def _is_name(word: str, place: re.Match[str], lexicon: Lexicon) -> bool:
    lower = word.lower()
    capitalised = word[0].isupper() and not word.isupper()
    before = place.string[max(0, place.start() - 3) : place.start()].rstrip()
    opens_sentence = not before or before[-1] in '.!?"'
    if RUDE_PART.search(lower):
        return False
    # Any word may open a sentence with a capital, so there it must also act as the subject.
    subject = bool(VERB.match(place.string, place.start() + len(word)))
    placed_as_name = capitalised and (subject or not opens_sentence)
    if lower not in lexicon.names:
        return placed_as_name and lower.replace("'", "") not in lexicon.words and not _is_typo(lower, lexicon)
    if lower in lexicon.everyday:
        return placed_as_name
    return lower not in lexicon.words or capitalised or subject


def _is_typo(word: str, lexicon: Lexicon) -> bool:
    """Whether one slip of the finger makes this of an everyday word, as with "Suicde"."""
    if not 3 < len(word) < 16:
        return False
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    slips = [left + right[1:2] + right[:1] + right[2:] for left, right in cuts]
    slips += [left + right[1:] for left, right in cuts]
    slips += [left + letter + right for left, right in cuts for letter in ascii_lowercase]
    return any(slip in lexicon.everyday for slip in slips)
