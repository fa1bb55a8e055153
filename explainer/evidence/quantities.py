"""Claims about how many, which the solver settles because entailment models cannot count.

A claim is settled only if every word of it is understood. Any other word might change its meaning.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from explainer.evidence.handbook import Passage, cross_lengths, figures, handbook
from explainer.evidence.verdict import Verdict
from explainer.evidence.wording import NUMBER, in_digits, word_set

Comparison = Callable[[Any, float], Any]

_COMPARISONS: dict[str, Comparison] = {
    r"(?:no|not) more than #|at most #|within #|up to #|(?:a )?max(?:imum)? of #": operator.le,
    r"#(?P<noun>(?: \w+){0,2}) (?:or (?:fewer|less|under)|at (?:the )?most|max(?:imum)?|tops)": operator.le,
    r"(?:no|not) (?:fewer|less) than #|at least #|#(?P<noun>(?: \w+){0,2}) or more": operator.ge,
    r"(?:fewer|less) than #|under #": operator.lt,
    r"more than #|over #": operator.gt,
    r"(?:exactly |only |just )?#": operator.eq,
}
_FILLER = word_set(
    "a an the there is are has have got of on in it its made up total altogether rubik's standard normal "
    "3x3 3x3x3 each every all always consists possible piece"
)
_SAME_AS = {"side": "face", "square": "sticker", "tile": "sticker", "cubie": "piece", "cubelet": "piece"}
_SAME_AS |= dict.fromkeys(["combination", "state", "arrangement", "permutation"], "position")
# What has them and what is counted: the figure, and the passage that states it.
_COUNTS = {
    **{("cube", thing): (f"{thing}s", "faces") for thing in ("face", "colour")},
    **{("cube", thing): (f"{thing}s", "pieces") for thing in ("piece", "centre", "edge", "corner")},
    **{("face", thing): (f"face_{thing}s", "face_pieces") for thing in ("centre", "edge", "corner")},
    **{
        ("cube", f"coloured {thing}"): (f"face_{thing}s", "face_pieces")
        for thing in ("centre", "edge", "corner")
    },
    **{
        (piece, thing): (f"{piece}_stickers", "piece_stickers")
        for piece in ("centre", "edge", "corner")
        for thing in ("sticker", "colour")
    },
    ("cube", "sticker"): ("stickers", "stickers"),
    ("cube", "coloured sticker"): ("face_stickers", "stickers"),
    ("face", "sticker"): ("face_stickers", "stickers"),
    ("cube", "position"): ("positions", "positions"),
    ("cross", "position"): ("crosses", "crosses"),
    ("cross", "edge"): ("face_edges", "cross_edges"),
}
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12, "quintillion": 1e18}
_LENGTH_WORDS = _FILLER | word_set(
    "white cross crosses takes take needs need requires require can be you solved solve done do make finish "
    "finished get to for from scramble scrambles cube any solvable shortest best optimal solution move moves "
    "turn turns quarter half face metric htm qtm never sometimes some usually most average about around "
    "worst case longest hardest maximum max number length with no matter what enough"
)
# Each says which crosses are meant. A claim with two of them is more than the solver can follow.
_SCOPES = [
    word_set(words)
    for words in ("average", "worst longest hardest", "never", "sometimes some", "usually most", "always")
]


@dataclass(frozen=True)
class Settled:
    verdict: Verdict
    passages: tuple[Passage, ...]
    wording: str = ""  # a template under evidence.solver, when the verdict's own will not do


@dataclass(frozen=True)
class Amount:
    """A claim's one number, how it compares, and the words on each side."""

    before: list[str]
    compare: Comparison
    number: float
    after: list[str]
    exact: bool


def settle_quantity(claim: str) -> Settled | None:
    if re.search(r"(?<!\w)-\d", claim):
        return None
    amount = _amount(in_digits(claim).lower().replace("-", " "))
    return (_cross_length(amount) or _count(amount)) if amount else None


def _amount(claim: str) -> Amount | None:
    if len(numbers := re.findall(NUMBER, claim)) != 1:
        return None
    marked = re.sub(NUMBER, "#", claim.replace("#", ""))
    found, compare = next(
        (found, compare) for pattern, compare in _COMPARISONS.items() if (found := re.search(pattern, marked))
    )
    before = re.findall(r"[^\s,]+", marked[: found.start()])
    after = re.findall(r"[^\s,]+", (found.groupdict().get("noun") or "") + marked[found.end() :])
    return Amount(before, compare, float(numbers[0]), after, "exactly" in found[0])


def _count(amount: Amount) -> Settled | None:
    scale = _SCALES.get(amount.after[0], 1) if amount.after else 1
    ending = " ".join(amount.after[scale > 1 :])
    thing, *place = re.split(r" (?:on|in|per) ", ending, maxsplit=1)
    whose = _noun(" ".join(amount.before + place)).split()
    owner = " ".join(word for word in whose if word not in ("coloured", "cube")) or "cube"
    if not (found := _COUNTS.get((owner, _noun(thing)))):
        return None
    truth = figures()[found[0]] / scale
    if owner != "cube" and _may_be_a_total(amount, owner, _noun(thing), truth):
        return None
    if scale > 1 and amount.compare is operator.eq:  # "43 quintillion" is a round figure
        truth = round(truth, 0 if amount.number.is_integer() else 1)
    return Settled(Verdict.of(amount.compare(truth, amount.number)), (handbook()[found[1]],))


def _may_be_a_total(amount: Amount, owner: str, thing: str, each: float) -> bool:
    """Whether it may count over all of them, as "the edges have 24 stickers" does."""
    words = {*amount.before, *amount.after}
    if f"{owner}s" not in {_SAME_AS.get(word[:-1], word[:-1]) + word[-1] for word in words}:
        return False
    total = each * figures().get(f"{owner}s", 1) if thing == "sticker" else figures()[f"{thing}s"]
    only_as_total = amount.compare(total, amount.number) and not amount.compare(each, amount.number)
    return bool(words & {"total", "altogether"} or only_as_total)


def _noun(phrase: str) -> str:
    """The words that say what is meant, each in the singular."""
    phrase = re.sub(r"\b(?:white|yellow|red|orange|green|blue)\b", "coloured", phrase)
    phrase = re.sub(r"different (?!piece)", "", phrase)  # "3 different pieces" may mean kinds of piece
    singular = [word if word in _FILLER else re.sub(r"(?<!s)s$", "", word) for word in phrase.split()]
    words = [_SAME_AS.get(word, word) for word in singular]
    return " ".join(word for word in words if word not in _FILLER) or ("piece" if "piece" in words else "")


def _cross_length(amount: Amount) -> Settled | None:
    words = {*amount.before, *amount.after}
    if not (words & {"cross", "crosses"} and words & {"move", "moves", "turn", "turns"}):
        return None
    if not words <= _LENGTH_WORDS or ("no" in words) != ("matter" in words):
        return None
    if re.search(r"(?<!on a )(?<!on any )(?<!for any )cube .*cross", " ".join(amount.before + amount.after)):
        return None  # it speaks of solving the whole cube
    if sum(bool(words & scope) for scope in _SCOPES) > 1 or (words & {"max", "maximum"} and "never" in words):
        return None
    if {"can", "in"} <= words and amount.compare in (operator.gt, operator.ge):
        return None  # a longer way than the shortest is always to be had
    by_moves, by_quarters = (_holds(amount, words, in_quarters) for in_quarters in (False, True))
    passages: tuple[Passage, ...] = (handbook()["cross_moves"], handbook()["cross_quarters"])
    if words & {"quarter", "qtm"}:
        by_moves, passages = by_quarters, passages[1:]
    elif words & {"half", "htm"}:
        by_quarters, passages = by_moves, passages[:1]
    if by_moves is None:
        return Settled(Verdict.NOT_ENOUGH, passages, "depends")
    verdict = Verdict.of(by_moves)
    return Settled(
        verdict, passages, f"{'shortest' if by_moves == by_quarters else 'by_moves'}_{verdict.value}"
    )


def _holds(amount: Amount, words: set[str], in_quarters: bool) -> bool | None:
    """Whether the claim is true of the crosses that it speaks of. None if it does not say which."""
    lengths, compare = cross_lengths(in_quarters), amount.compare
    if "average" in words:
        rounded = round(lengths.mean(), 0 if amount.number.is_integer() else 1)
        return bool(compare(rounded if compare is operator.eq else lengths.mean(), amount.number))
    opening = " ".join(amount.before)
    if words & {"worst", "longest", "hardest", "maximum", "max"} or "the most" in opening:
        return bool(compare(lengths.max(), amount.number))
    if words & {"about", "around"}:
        return None
    is_allowance = "enough" in words or opening.endswith((" in", " with"))
    if compare is operator.eq and is_allowance and not amount.exact:
        compare = operator.le  # to solve it in 8 moves is to need no more
    share = compare(lengths, amount.number).mean()
    if "never" in words:
        return bool(share == 0)
    if "can take" in opening:
        return bool(share == 1 if compare is operator.le else share > 0)  # "can take up to 8" sets a limit
    if words & {"sometimes", "some"}:
        return bool(share > 0)
    if words & {"usually", "most"}:
        return bool(share > 0.5)
    if words & {"always", "every", "any", "all", "matter"} or share in (0, 1):
        return bool(share == 1)
    return None
