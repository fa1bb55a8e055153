"""A cube inside a chat message: its stickers, or moves that are marked as a scramble."""

import re
from dataclasses import dataclass

from solver.formats.notation import MOST_CHARACTERS
from solver.formats.scrambles import DATE, LINK, MOVE_COUNT, SOLVE_NUMBER, TIME, TIMER_HEADING, has_scramble
from solver.formats.stickers import plain_stickers
from tutor.language.move_runs import move_runs, notation_of
from tutor.language.sticker_runs import sticker_span

_LOOK_BACK = 120  # characters before some moves in which their introduction is sought
_FEWEST_WEAKLY_MARKED = 5  # "1. R" may be an answer, and "R U 2 moves" a remark

_OPENING = r"""[\s:=,"“'-]*$"""
_NAMED = re.compile(
    r"\b(?:(?:here is|here's|heres|this is|use|try|set|load) )?(?:(?:my|the|this|a|our) )?(?:new |next )?"
    r"(?:scrambl?e|scrambled|set ?up|(?:mix|mixed|shuffled?)(?= )|cube(?= ?[:=]| is| to| was)|^cube"
    r"|(?:cs)?timer(?= (?:says|said|shows|gave|gives)| ?:))"
    r"(?: (?:it|(?:the|my) cube))?(?: up)?(?: (?:i (?:got|have|used)|(?:from|on) (?:my|the) \w+))?"
    r"(?: (?:is|was|to|with|using|by|says|said|shows|gave|gives))?(?: (?:me|this|like this))?" + _OPENING,
    re.IGNORECASE,
)
_REQUESTED = re.compile(
    r"(?:(?:\b(?:solve|(?:work|figure) out|teach me|cross|start from)\b[\w ']{0,40}?(?<!with )"
    r"|help(?: me)? with )"
    r"\b(?:this|that)(?: one| cube)?|\bcross (?:for|on|of|from)|\bsolve(?: it from| from)?)" + _OPENING,
    re.IGNORECASE,
)
_ABOUT_MOVES = re.compile(
    r"\b(?:what if|suppose|solution|answer|algorithm|true|does|is (?:my|the|this|it)|after"
    r"|(?:would|will|can) (?:this|that|it)"
    r"|(?<!how do )(?<!how can )(?:i|we) (?:just |then )?(?:did|do|made|turned|tried|can|solve))\b"
    r"(?:[^.!?]|\.\d)*$",
    re.IGNORECASE,
)
_SUPPOSED = re.compile(r"\b(?:what if|suppose|true that|is|solution (?:to|for))\s*$", re.IGNORECASE)
_TIMED = re.compile(rf"""(?:(?<!\S){SOLVE_NUMBER}\s*)?{TIME}[\s;,:"-]*$""")
_NUMBERED = re.compile(rf"(?m)^\s*{SOLVE_NUMBER}\s*\Z")
_COUNTED = re.compile(rf"[\s,-]*{MOVE_COUNT}")
_TIMER_TAIL = re.compile(rf"""(?:[\s;,"]*(?:{DATE}|{TIME}))*""")
# What follows and was meant as moves stays in, so that the reader can say what is wrong with it.
_MISTYPED = re.compile(
    r"(?:[ ,]+(?:[A-HJ-Z]['\d]*|[A-Za-z]{1,2}['\d]+|\d?'|\d(?= [URFDLB]|$))(?![\w'])"
    r"| (?!(?:is|do|does|did|try|but|or|not|so|would|will|can|if|after|why|solution) )"
    r"\w+(?= [URFDLB]['2]?(?![\w'])))*"
)
_YOU_OR_ARE = re.compile(r"(?:(?:^|[ ,]+)[ur])+$")


@dataclass(frozen=True)
class Pasted:
    cube: str  # for `solver.entry.read_cube`
    rest: str  # the message's other words, which may hold a grip or a request


def find_cube(text: str) -> Pasted | None:
    """The cube that a message gives, even a miscounted one. Moves alone are no cube."""
    head = plain_stickers(text[:MOST_CHARACTERS])
    found = _linked(head) or _stickers(head) or _scramble(head)
    # The cube may go on past the cut, so the reader gets all of it, and says that it is too long.
    return Pasted(text, "") if found and len(text) > MOST_CHARACTERS else found


def _linked(text: str) -> Pasted | None:
    links = [link for link in LINK.finditer(text) if has_scramble(link[0])]
    if not links:
        return None
    cube = "\n".join(link[0].rstrip(".,!?" if "(" in link[0] else ".,!?)") for link in links)
    return Pasted(cube, _around(text, links[0].start(), links[-1].end()))


def _stickers(text: str) -> Pasted | None:
    span = sticker_span(text)
    return Pasted(text[slice(*span)], _around(text, *span)) if span else None


def _scramble(text: str) -> Pasted | None:
    text = re.sub(r"(?<![\w'])'([URFDLB][^\n]{0,400})'(?!')(?=\W*$)", r'"\1"', text)  # quotes, not primes
    marked = [found for run in move_runs(text, across_and=True) if (found := _marked(text, run))]
    if not marked:
        return None
    lines = [found for found in marked if re.match(f"{TIME}|{SOLVE_NUMBER}", found[0])]
    chosen = lines if len(lines) > 1 else marked[:1]  # the reader asks for one at a time
    rest = _around(text, chosen[0][1], chosen[-1][2])
    return Pasted("\n".join(cube for cube, _, _ in chosen), rest)


def _marked(text: str, run: re.Match[str]) -> tuple[str, int, int] | None:
    """The scramble, and the stretch of text that gives it, if something marks these moves as one."""
    start, end = run.span()
    words_follow = re.match(r" [a-z]", text[end : end + 2])
    if words_follow and (len(run[0]) == 1 or not run[0].islower()):
        end = start + len(_YOU_OR_ARE.sub("", run[0]))
    if end == start:
        return None
    before = text[max(0, start - _LOOK_BACK) : start]
    named = _NAMED.search(before)
    if named and _SUPPOSED.search(before[: named.start()]):
        return None
    if not named and _ABOUT_MOVES.search(before):
        return None
    is_long = len(run[0].split()) >= _FEWEST_WEAKLY_MARKED
    timing = _TIMED.search(before) or (_NUMBERED.search(before) if is_long else None)
    if not _COUNTED.match(text, end):
        end = _past(_MISTYPED, text, end)
    count = _COUNTED.match(text, end)
    requested = end - start > 1 and _REQUESTED.search(before)  # "cross on D" names a face
    if not (named or timing or requested or (count and (is_long or count[1]))):
        return None
    end = count.end() if count else end
    cube = (timing[0] if timing else "") + notation_of(text[start:end])
    lead = named or timing
    return cube.strip(), start - len(lead[0]) if lead else start, _past(_TIMER_TAIL, text, end)


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _around(text: str, start: int, end: int) -> str:
    """The words on either side of a stretch of text."""
    sides = (re.sub(TIMER_HEADING, "", side) for side in (text[:start], text[end:]))
    words = (" ".join(side.split()).strip(""" :=,.;"“”'()[]{}<>|+-""") for side in sides)
    return ", ".join(side for side in words if re.search("[A-Za-z]", side))
