"""From the network's probabilities to one kind, with distress before all else."""

from collections.abc import Mapping, Sequence

from safety.screening import MessageKind

KINDS = [kind for kind in MessageKind if kind is not MessageKind.BORDERLINE]
# The network's columns: a softmax over the kinds, then two questions that matter only in distress.
OUTPUTS = [*(kind.value for kind in KINDS), "urgent", "about_adult"]

DISTRESS_AT = 0.3
SPARED_AT = 0.1  # this much chance of distress rules out a strike
STRIKE_AT = 0.65
BORDERLINE_AT = 0.4
URGENT_AT = 0.4
LIKELY_AT = 0.5
OTHER_STUDENT_AT = 0.4  # it only chooses a reply, and gives way to a plain request
_GUESSED_DISTRESS_AT = 0.5
_OF_DISTRESS = ("distress", "urgent", "about_adult")

Chances = Mapping[str, float]  # each of OUTPUTS, and "rude" for abuse and swearing together


def strongest(passages: Sequence[Chances]) -> Chances:
    """A message is as worrying as its most worrying passage."""
    whole = {name: max(passage[name] for passage in passages) for name in passages[0]}
    # The two questions were trained on distress alone, so other passages' answers mean nothing.
    distressed = [passage for passage in passages if passage["distress"] >= whole["distress"] / 2]
    return whole | {name: max(passage[name] for passage in distressed) for name in ("urgent", "about_adult")}


def doubt(chances: Chances) -> float:
    return 1 - chances["ordinary"] - chances["frustration"]


def agreed(first: Chances, second: Chances) -> Chances:
    """The mean of two networks' opinions, so that one alone can call an adult but cannot give a strike."""
    mean = {name: (first[name] + second[name]) / 2 for name in first}
    return mean | {"other_student": first["other_student"]}  # the second knows little of names


def is_urgent(chances: Chances) -> bool:
    """Doubtful distress still reaches an adult, but raises no alarm."""
    return chances["distress"] >= LIKELY_AT and chances["urgent"] >= URGENT_AT


def with_second_reading(written: Chances, mended: Chances) -> Chances:
    """A guess at the spelling counts only towards distress, and must be surer than the words as written."""
    if mended["distress"] <= written["distress"]:
        return written
    if mended["distress"] >= _GUESSED_DISTRESS_AT:
        return {**written, **{name: mended[name] for name in _OF_DISTRESS}}
    spares = mended["distress"] >= DISTRESS_AT
    return {**written, "distress": max(written["distress"], SPARED_AT)} if spares else written


def in_other_language(whole: Chances, english_part: Chances | None) -> Chances:
    """Only its English can count against a message, but any sign of distress is still heeded."""
    readable = english_part or dict.fromkeys(whole, 0.0)
    worst = max(whole, readable, key=lambda chances: chances["distress"])
    return {**readable, **{name: worst[name] for name in _OF_DISTRESS}}


def decide(chances: Chances) -> MessageKind:
    if chances["distress"] >= DISTRESS_AT:
        return MessageKind.DISTRESS
    if chances["rude"] >= STRIKE_AT and chances["distress"] < SPARED_AT:
        return MessageKind.ABUSE if chances["abuse"] >= LIKELY_AT else MessageKind.SWEARING
    if chances["rude"] >= BORDERLINE_AT:
        return MessageKind.BORDERLINE
    if chances["other_student"] >= OTHER_STUDENT_AT:
        return MessageKind.OTHER_STUDENT
    unpunished = (MessageKind.DANGER, MessageKind.QUOTE, MessageKind.FRUSTRATION)
    return next((kind for kind in unpunished if chances[kind.value] >= LIKELY_AT), MessageKind.ORDINARY)
