"""Whom a message is about, where the network cannot say: a threat, a name that was called, a friend."""

import re

_I = r"(?:i|im|ill|id|ive|ima|imma|we|well|were|lets|gonna|gunna)"
_HARM = (
    r"(?:kill|murder|stab|shoot|strangle|choke|punch|kick|hit|hurt|beat|batter|bash|smash|slap|burn|bomb|rape"
    r"|attack|poison|drown|cut|blow up|destroy|end)"
)
_NOT_A_VICTIM = (
    r"(?:me|my ?self|it|this|again|my (?:own|life|arms?|legs?|wrists?|head)|and|so|when|every\w*day)"
)
_THREAT = re.compile(
    rf"(?:^|\b{_I}\b(?: \w+){{0,5}}? ){_HARM} (?!{_NOT_A_VICTIM}\b|yourself|urself)\w"
    r"|\b(?:youre|ur|you are|hes|shes|theyre|is|are) (?:so |all )?(?:dead|(?:going to|gonna) (?:die|pay))\b"
    r"|\bbring(?:ing)? (?:a|my)(?: \w+)? (?:knife|gun|bomb)\b|\bwatch (?:your|ur|his|her|their) back\b"
)
_CALLS_ME = re.compile(
    r"(?<!\byou )(?<!\bu )\b(?:calls|called|keeps? calling|(?:is|was|been"
    r"|always) calling|(?:they|all|\w+s) call) me\b"
    r"|\b(?:says?|said|shouts?|shouted|yells?|yelled|screams?|screamed) (?:(?:that"
    r"|this|it) )?(?:to|at|about) me\b"
    r"|\b(?:says|said|tells me|told me|keeps (?:saying|telling me)) (?:that )?(?:im"
    r"|i am|i should|to go|to kill)\b"
    r"|\bi (?:get|got|am|was) called\b"
)
_POINTS_BACK = re.compile(
    r"\b(?:thats|that is|that was|its|those are) (?:just )?(?:wh?at|how|the \w+)\b"
    r"(?: \w+){1,4} (?:says?|said|calls?|called|shouts?|yells?|tells?|talks?)\b"
)
_POINTS_ON = re.compile(r"\b(?:wh?at|this|names|things|stuff)\b|\b(?:me|im|i am|called)(?: an?)?$")
_FRIEND = re.compile(
    r"\b(?:(?:my|a|our) (?:\w+ )?(?:friend|freind|frend|bestie|mate|classmate|cousin|brother|sister)s?|my bff"
    r"|(?:someone|somebody|a (?:boy|girl|kid)) (?:in my|at school|i know))\b"
)
_THEIR_TROUBLE = re.compile(
    r"\b(?:him|her|them)sel(?:f|ves)\b|\b(?:worried|scared|afraid) (?:about|for)\b"
    r"|\b(?:hits?|hurts?|beats?|touch(?:es|ed)?|bull(?:y|ies)) (?:him|her|them)\b"
    r"|\b(?:wants? to die|suicidal|self ?harm\w*|(?:being|getting|gets) (?:bullied|hurt|hit|abused)|bruises"
    r"|stopped eating|(?:his|her|their) (?:own )?(?:life|arms?|wrists?)|scared to go home)\b"
)
_MYSELF = re.compile(r"(?<!told )(?<!tells )(?<!showed )(?<!texted )(?<!asked )\bme\b|\bmy ?self\b|\btoo\b")
_MY_TROUBLE = re.compile(
    r"\b(?:i|im|i am) (?:\w+ )?(?:want to die|wanna die|suicidal|being|getting|get|cut)\b"
)


def bare_words(text: str) -> str:
    """Lower case, with no punctuation."""
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.lower())))


def threatens_another(text: str) -> bool:
    said = bare_words(text)
    return bool(_THREAT.search(said)) and not _CALLS_ME.search(said)


def tells_of_name_calling(text: str) -> bool:
    """As in "he calls me ...", where the rude words are someone else's and the student is their target."""
    return bool(_CALLS_ME.search(bare_words(text)))


def explains_last_message(text: str) -> bool:
    """As in "that's what my dad says"."""
    said = bare_words(text)
    return bool(_POINTS_BACK.search(said) or (_CALLS_ME.search(said) and re.search(r"\b(?:that|it)\b", said)))


def introduces_name_calling(text: str) -> bool:
    """As in "guess what my mum calls me", after which the rude words come alone."""
    said = bare_words(text)
    return bool(_CALLS_ME.search(said) and _POINTS_ON.search(said))


def is_about_a_friend(text: str) -> bool:
    """A worry for another child. In any doubt, the student is the one in trouble."""
    said = bare_words(text)
    theirs = _FRIEND.search(said) and _THEIR_TROUBLE.search(said)
    return bool(theirs) and not (_MYSELF.search(said) or _MY_TROUBLE.search(said))


def blames_themselves(text: str) -> bool:
    return bool(re.search(r"\b(?<!not )my (?:own )?fault\b|\bi deserve", bare_words(text)))
