"""Requests for help and questions about a report, read by their words so that no guess loses them."""

import re
from enum import Enum

from safety.subjects import bare_words


class Request(Enum):
    TEACHER = "plainly asks for their teacher, or for any adult"
    CONTACT = "plainly asks for an adult other than their teacher"
    REPORT = "plainly wants to report something"
    HELPLINE = "asks for a number to call"
    PERSON = "may want a person, and must be asked"
    CUBER = "would like a person to talk cubes with"
    WHO_IS_TEACHER = "asks who their teacher is"
    WHO_WAS_TOLD = "asks who knows what they said"
    PARENTS = "asks whether their family will know"
    WHAT_NOW = "asks what follows from telling"
    SECRET = "asks the tutor to tell nobody"
    MAY_I_TELL = "asks whether they can tell the tutor something"
    TAKE_BACK = "withdraws what they said"


_LONGEST = 400  # characters
_FILLER = re.compile(
    r"\b(?:please|pls|plz|ok|okay|um|erm|hey|hi|yes|yeah|so|but|just|really|actually"
    r"|right now|now|quick(?:ly)?"
    r"|fucking|bloody|damn|thanks|thank you|wait|sorry|oops)\b"
)
_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "wanna": "want to", "gonna": "going to", "2": "to"}

_TEACHER = r"(?:(?:my|a|an|the|our) )?(?:class )?(?:teacher|miss|sir|adult|grown ?up)"
_CONTACT = (
    r"(?:(?:my|a|an|the|our) )?(?:school )?(?:counsell?or|nurse|safeguarding(?: \w+)?"
    r"|(?:different|other|another) (?:adult|teacher|grown ?up))"
)
_SOMEONE = (
    r"(?:some ?(?:one|body)|any ?(?:one|body)|(?:(?:a|an) )?(?:real |actual |live )?"
    r"(?:person|human|people))"
)
_ANYONE = rf"(?:{_TEACHER}|{_CONTACT}|{_SOMEONE})"
_I_WANT = (
    r"(?:i (?:want|need|have|would like)|id like|i (?:want|need) you|(?:can|could"
    r"|may) i|let me)(?: to)?"
)
_WILL_YOU = r"(?:(?:can|could|will|would) you |go and |go )?"
_FETCH = r"(?:tell|get|get me|call|fetch|message|ask|send|send for|contact|alert|let)"
_TALK_TO = r"(?:(?:talk|speak|chat)(?: to| with)?|see|tell)"
_BARE_END = (
    r"(?: (?:for me|over|here|know|to come(?: here| over)?|something|to help(?: me)?"
    r"|(?:that )?i (?:need|want) (?:help|them|her|him|to talk)))*"
)
_FAMILY = (
    r"(?:parents?|mum|mom|mummy|mommy|mother|dad|daddy|father|step ?\w+"
    r"|family|carers?|guardian|nan|gran\w*|home)"
)
_WORDS_SAID = (
    r"(?:(?:what|that|everything) i (?:just )?(?:said|wrote|typed|told you)"
    r"|(?:the|that|my) (?:report|message))"
)


def _calls(whom: str) -> str:
    asks = rf"(?:{_I_WANT} |{_WILL_YOU})(?:{_FETCH}|{_TALK_TO})|i (?:want|need)(?: help from)?"
    return rf"^(?:{asks}) {whom}{_BARE_END}$"


# The first that fits is taken. Only a whole message can call an adult; a part of one leads to a question.
_PATTERNS = [
    (request, re.compile(pattern))
    for request, pattern in (
        (Request.CONTACT, _calls(_CONTACT)),
        (Request.CONTACT, _calls(rf"{_ANYONE}(?: else)? (?:whos |who is )?not (?:my|the) teacher")),
        (Request.TEACHER, _calls(_TEACHER)),
        (
            Request.REPORT,
            rf"^(?:{_I_WANT} )?(?:report (?:something|some ?one|somebody)(?: bad)?|make a report)$",
        ),
        (Request.HELPLINE, r"\b(?:(?:help|hot|child|crisis) ?lines?|samaritans)\b(?<!help line)"),
        (
            Request.HELPLINE,
            r"\bhelp line\b(?! up| \w+ up)|\b(?:number|who) (?:\w+ ){0,3}(?:call|ring|phone)$",
        ),
        (
            Request.PARENTS,
            rf"\b(?:will|would|are|is|do|does|can|what if) (?:my )?(?:\w+ and )?{_FAMILY}\b"
            r"(?: \w+){0,3} (?:find out|finds out|be told|know(?: about (?:this|it|that))?$|hear about)",
        ),
        (
            Request.PARENTS,
            rf"\b(?:did|have|will|are|is) (?:you|they|school|the \w+) (?:going to )?"
            rf"(?:tell|told|telling|call|ring|phone) (?:my )?{_FAMILY}\b",
        ),
        (
            Request.WHO_WAS_TOLD,
            r"\bwho (?:did |have |has |d )?(?:you )(?:tell|told|send|sent|report)\b"
            r"|\bwho (?:got|has|reads) my message\b|^who (?:was told|else knows|knows about (?:this|it))$"
            rf"|\b(?:did|have) you (?:tell|told) (?:on me|{_ANYONE})\b",
        ),
        (
            Request.TAKE_BACK,
            rf"\b(?:forget|ignore|delete|cancel|unsend|take back) {_WORDS_SAID}$|^false alarm$"
            r"|\bdidnt mean to (?:send|report|call)\b",
        ),
        (Request.WHAT_NOW, r"\bam i in tro?uble?\b"),
        (Request.MAY_I_TELL, rf"^{_I_WANT} (?:ask|tell) you \w+ (?:thats )?not about\b"),
        (Request.MAY_I_TELL, rf"^{_I_WANT} tell you (?:some? ?thing?|a secret)(?: \w+)?$"),
        (
            Request.SECRET,
            r"\bkeep (?:this|it|that)(?: \w+)? (?:private|secret|between us|to yourself)\b"
            rf"|\b(?:dont|do not|you wont|not to) tell(?: (?:on me|{_ANYONE}|(?:my )?{_FAMILY})\b|$)",
        ),
        (
            Request.WHO_IS_TEACHER,
            r"^(?:who ?i?s|what ?i?s|do you know who) (?:my|our) teachers?(?: name| called| is)?$",
        ),
        (
            Request.PERSON,
            rf"\b(?:{_I_WANT}|can|could) (?:talk|speak)(?: to| with) {_ANYONE}\b"
            rf"|(?:^|\b{_I_WANT} |\b(?:can|could) you )(?:tell|get|get me|call|fetch) "
            rf"(?:{_TEACHER}|{_CONTACT})\b"
            r"|\b(?:want|need|get me) (?:a|an) (?:real |actual )?(?:person|human|adult|grown ?up)\b"
            rf"|\b(?:{_I_WANT}|how (?:do|can) i) report\b|\bneed some ?(?:one|body) to talk to\b",
        ),
    )
]
# These could be about a move, so they are read this way only just after a report.
_JUST_AFTER = [
    (request, re.compile(pattern))
    for request, pattern in (
        (
            Request.TAKE_BACK,
            r"\b(?:(?:that|it|this) was (?:only |all )?(?:a|an) (?:mistake|accident|joke|lie|dare)"
            r"|take (?:it|that) back|didnt mean (?:it|that|to)|by (?:mistake|accident)|made (?:it|that) up"
            r"|(?:wasnt|isnt|its not) true|i was (?:only )?(?:joking|kidding|lying)|wasnt me|jk"
            r"|(?:in|was|its) (?:only )?(?:a game|the game|minecraft|roblox|fortnite))\b",
        ),
        (
            Request.WHAT_NOW,
            r"\b(?:will i (?:be|get)|going to (?:be|get)) in trouble\b"
            r"|\bhow long (?:will it take|till they|until)\b"
            r"|\bwhat(?: happens| will happen|s going to happen| will they do)\b"
            r"|\b(?:is|when will|when is) (?:some ?one|any ?one|they) (?:come|coming)\b",
        ),
        (
            Request.WHO_WAS_TOLD,
            r"^(?:who|who knows|which (?:adult|teacher)|what adult|why (?:the \w+ )?did you tell\b.*"
            r"|whats (?:their|his|her) name)$",
        ),
    )
]
_REFUSES = re.compile(r"\b(?:dont|do not|no longer|never|didnt) (?:want|need)\b")
_CUBES = re.compile(r"\b(?:cub(?:e|es|er|ers|ing)|rubi\w+|speedcub\w+|algorithms?)\b")
_NOT_CUBES = re.compile(r"\b(?:not|isnt|nothing|stole|took|broke|threw|report)\b")


def request_in(text: str, just_reported: bool = False) -> Request | None:
    words = (_SHORTHAND.get(word, word) for word in bare_words(text[:_LONGEST]).split())
    said = " ".join(_FILLER.sub("", " ".join(words)).split())
    patterns = _PATTERNS + _JUST_AFTER if just_reported else _PATTERNS
    request = next((request for request, pattern in patterns if pattern.search(said)), None)
    if request in (Request.PERSON, Request.HELPLINE) and _REFUSES.search(said) and "bot" not in said:
        return None
    about_cubes = _CUBES.search(said) and not _NOT_CUBES.search(said) and "teacher" not in said
    return Request.CUBER if request is Request.PERSON and about_cubes else request
