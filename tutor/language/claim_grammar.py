"""The sentences that make a statement about one cube. A sentence with one word more is not read at all.

The words come in plain form: "is" for every form of "to be", "not" for "n't", and "#0" for the first moves.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.moves import Moves
from tutor.language.locations import IN_PLACE, leading_location
from tutor.language.statements import After, Ambiguous, Distance, Joined, Not, State, Statement, Tally
from tutor.language.subjects import AMOUNT, EdgesMeant, counts_in, read_subject, whole_cross
from tutor.language.words import COLOUR

_DONE = r"(?:done|solved|finished|completed?|made|correct|right|ok|okay|good|fixed)"
_PLACED = (
    rf"(?:{IN_PLACE}|(?:placed|done|solved|in)(?: correctly| right| properly)?|{_DONE}|correctly placed)"
)
_FLIPPED = r"(?:flipped(?: over)?|upside down|(?:the )?wrong way (?:a?round|up))"
_STATES = {
    re.compile(rf"{_FLIPPED}|{IN_PLACE} (?:, )?but {_FLIPPED}"): (State.FLIPPED, False),
    re.compile(r"in (?:its|their|the) (?:(?:right|correct|own) )?slots?"): (State.IN_SLOT, False),
    re.compile(r"in (?:the|a) wrong slots?"): (State.IN_SLOT, True),
    re.compile(_PLACED): (State.PLACED, False),
    re.compile(
        r"out of (?:place|position)|in (?:the|a) wrong (?:place|spot|position)s?|wrong|unsolved|misplaced"
        r"|incorrect|(?:left )?to (?:go|do|solve|place)|left to go"
    ): (State.PLACED, True),
}
_CROSS = r"(?:(?:the|my|this|our|a) )?(?:whole )?(?:white )?cross"
_PUZZLE = rf"(?:{_CROSS}|it|this|(?:the|my|this) (?:cube|one|scramble))"
_THIS_PUZZLE = r"(?:(?:my|this|our) (?:(?:white )?cross|cube|scramble|one)|it|this)"
_MOVES = r"(?:(?:doing|turning|playing|making|the moves?|an?) )?#(?P<moves>\d)"
_SUPPOSING = rf"(?:after|if|once|when)(?: (?:i|we|you) (?:do|did|turn|turned|play|make|try))? {_MOVES}"
_TURNS = rf"(?P<amount>{AMOUNT}) (?:more )?(?:quarter )?(?:moves?|turns?)(?P<bound> or (?:more|fewer|less))?"
_FINISH = r"(?:solve|do|finish|make|complete|get)"
_NOT = r"(?P<not>not )?"
_DISTANCES = [
    rf"(?:{_THIS_PUZZLE}|i|we|{_CROSS}(?=.* here)) (?:do )?{_NOT}(?:needs?|takes?|requires?) {_TURNS}"
    rf"(?: to {_FINISH}(?: {_PUZZLE})?| for {_CROSS})?",
    rf"(?:{_PUZZLE}|i|we) is {_NOT}{_TURNS} (?:away|(?:away )?from (?:{_DONE}|{_CROSS}))",
    rf"(?:there is|(?:i|we) have) {_TURNS} (?:left|to go)",
    rf"the (?:shortest|best|optimal|fastest) (?:cross|solution|way)(?=.* here| for (?:my|this))"
    rf"(?: for {_THIS_PUZZLE})? (?:is|takes?) {_NOT}{_TURNS}(?: long)?",
]
_ALLOWANCES = [
    rf"(?:i|we) can {_NOT}{_FINISH} (?:{_THIS_PUZZLE}|{_CROSS}(?=.* here)) (?:in|within|with) {_TURNS}",
    rf"(?:{_THIS_PUZZLE}|{_CROSS}(?=.* here)) can {_NOT}is {_DONE} (?:in|within|with) {_TURNS}",
]
_EDGE_DISTANCE = (
    rf"(?P<edges>.+?) (?:(?:needs?|takes?) |is (?=.* (?:away|from))){_TURNS}"
    rf"(?: away| (?:away )?from (?:home|its place|solved)| to (?:solve|place|(?:get|go) {IN_PLACE}))?"
)
_EFFECTS = {
    r"(?:solves?|finish(?:es)?|fix(?:es)?|places?|completes?) (?P<edges>.+)": State.PLACED,
    r"(?:knocks? out|kicks? out|takes? out|breaks?|mess(?:es)? up|ruins?) (?P<edges>.+)": State.KNOCKED_OUT,
    r"(?:knock|kick|take|move|push)e?s? (?P<edges>.+) out(?: of (?:its )?place)?": State.KNOCKED_OUT,
    rf"keeps? (?P<edges>.+) {_PLACED}": State.KEPT,
    r"(?:moves?|affects?) (?P<edges>.+)": State.MOVED,
}
_TWO_STATES = rf"(?P<first>[\w' -]+?) (?:, )?(?P<joint>and|but|or) {_NOT}(?P<second>(?:(?! and | or ).)+)"
_JOINT = re.compile(r" (?:, )?(and|but|or) | , ")
_AUXILIARY = re.compile(r"(is|can|do|have(?= (?:i|we) )) (?:not (?!all|both|every))?(.+)")


class ClaimGrammar:
    """Reads the words of one message. Each method gives None unless it can account for all of its words."""

    def __init__(self, cube: Cube, moves: Sequence[Moves]) -> None:
        self._cube, self._moves = cube, moves
        self._clauses = cache(self._read_clauses)

    def sentence(self, said: str) -> Statement | None:
        if found := re.fullmatch(rf"{_SUPPOSING} (?:, )?(?:then )?(?P<rest>.+)", said):
            # In "after R, A, and F does B" the F may start from either cube.
            rest = None if "#" in found["rest"] else self._clauses(found["rest"])
            return rest and After(self._moves[int(found["moves"])], rest)
        plainly = self._clauses(said)
        found = re.fullmatch(rf"(?P<rest>[^#]+?) (?:, )?{_SUPPOSING}", said)
        if plainly and found and isinstance(whole := self._clauses(found["rest"]), Joined):
            return Ambiguous((plainly, After(self._moves[int(found["moves"])], whole)))
        return plainly

    def _read_clauses(self, said: str) -> Statement | None:
        if clause := self._clause(said):
            return clause
        for joint in _JOINT.finditer(said):
            if not (first := self._clause(re.sub(r"^either (?=.* is )", "", said[: joint.start()]))):
                continue
            needs_all, words = joint[1] != "or", said[joint.end() :]
            rest = self._clauses(words)
            if rest and "#" not in words and (moves := re.search(_MOVES, said)):
                # "R solves red and blue is done": now, or after R?
                rest = Ambiguous((rest, After(self._moves[int(moves["moves"])], rest)))
            if rest := rest or self._shortened(said, joint):
                # In "A and B or C", nothing says which joint binds first.
                later = {each[1] != "or" for each in _JOINT.finditer(re.sub("white and ", "", words))}
                is_mixed = later - {needs_all} and not self._clause(words)
                return None if is_mixed else Joined((first, rest), needs_all)
        return None

    def _shortened(self, said: str, joint: re.Match[str]) -> Statement | None:
        """A second clause that leans on the first: "R places red *and knocks out blue*"."""
        first, rest = said[: joint.start()], said[joint.end() :]
        whole = re.fullmatch(r"[^#]+? is (?:not )?(?P<state>[^#]+)", first)
        if whole and (short := re.fullmatch(r"(.+ is(?: not)?)(?: too| either)?", rest)):
            return self._clause(f"{short[1]} {whole['state']}")
        if " not " in first:
            return None  # the "not" may reach over both
        if whole and (short := re.fullmatch(r"not (.+)", rest)):
            return self._clause(f"{short[1]} is not {whole['state']}")
        if moves := re.match(rf"(?:do |can )?({_MOVES}) ", first):
            return self._clauses(f"{moves[1]} {rest}")
        return self._clauses(f"is {rest}") if first.startswith("is ") else None

    def _clause(self, said: str) -> Statement | None:
        if found := re.fullmatch(rf"(?P<rest>[^#]+?) (?:, )?{_SUPPOSING}", said):
            rest = self._clause(found["rest"])
            return rest and After(self._moves[int(found["moves"])], rest)
        # Only as a question: "I finished the cross" is a report.
        if found := re.fullmatch(rf"(?:have|did) (?:i|we) (?:{_DONE}|{_FINISH}) (?P<what>.+)", said):
            return (
                self._result(f"solves {found['what']}")
                if re.fullmatch(_CROSS, found["what"])
                else (self._edges_are(found["what"], "done"))
            )
        return next(filter(None, map(self._simple, _in_statement_order(said))), None)

    def _simple(self, said: str) -> Statement | None:
        if said.startswith(("not all ", "not both ", "not every ")):
            denied = self._simple(said.removeprefix("not "))
            return denied and Not(denied)
        return self._effect(said) or self._distance(said) or self._state(re.sub(" here$", "", said))

    def _state(self, said: str) -> Statement | None:
        said = re.sub(r"^(.+) is the only (?:white )?(?:edge|one|piece)(?: that is)? ", r"only \1 is ", said)
        said = re.sub(rf"\b({AMOUNT} (?:white )?edges?(?: is)?) left$", r"\1 to go", said)
        cross = whole_cross(self._cube)
        found = re.fullmatch(rf"{_CROSS} is {_NOT}(?:all )?{_DONE}", said) or re.fullmatch(
            rf"(?:i|we) (?:do |have )?{_NOT}(?:have|got) {_CROSS}(?: {_DONE})?", said
        )
        if found:
            return _denied(cross.are(State.PLACED), bool(found["not"]))
        if found := re.fullmatch(
            rf"(?:i|we) (?:do |have )?{_NOT}(?:have|got) (?P<rest>.+)|there is (.+)", said
        ):
            return _denied(self._edges_then_state(found["rest"] or found[3]), bool(found["not"]))
        found = re.fullmatch(
            rf"(?:the )?(?P<sticker>{COLOUR}) (?:sticker|side|part|bit) (?:of|on) (?P<edges>.+?) "
            rf"is {_NOT}(?P<at>.+)",
            said,
        ) or re.fullmatch(
            rf"(?P<edges>.+?)(?: is)? (?P<sticker>{COLOUR}) (?:sticker|side) is {_NOT}(?P<at>.+)", said
        )
        if found:
            return self._edges_are(found["edges"], f"{found['sticker']} {found['at']}", bool(found["not"]))
        found = re.fullmatch(
            rf"(?P<edges>.+?) (?:is|(?:do )?have) {_NOT}(?P<all>both |all )?(?P<state>.+)", said
        )
        if found and found["all"]:
            return _denied(self._edges_are(found["edges"], found["state"]), bool(found["not"]))
        return found and self._edges_are(found["edges"], found["state"], bool(found["not"]))

    def _edges_are(self, edges: str, state: str, negated: bool = False) -> Statement | None:
        if not (subject := read_subject(edges, self._cube)):
            return None
        if negated and subject.is_emphatic:
            each, every = self._are(subject, edges, state, True), self._are(subject, edges, state, False)
            return each and every and Ambiguous((each, Not(every)))
        return self._are(subject, edges, state, negated)

    def _are(self, subject: EdgesMeant, edges: str, state: str, negated: bool) -> Statement | None:
        for words, (condition, opposite) in _STATES.items():
            if words.fullmatch(state):
                return subject.are(condition, negated != opposite)
        location, unread = leading_location(state)
        # "Red is on top" speaks of a centre, or of any red sticker.
        is_edge = re.search(r"white|-|edge|piece|\bones?\b|them", edges)
        if location and not unread and is_edge and not re.match(r"(?:and|but|so|,) ", state):
            return subject.are(location, negated)
        if len(subject.edges) == 1 and not negated and (two := re.fullmatch(_TWO_STATES, state)):
            first = self._are(subject, edges, two["first"], False)
            second = self._are(subject, edges, two["second"], bool(two["not"]))
            return first and second and Joined((first, second), needs_all=two["joint"] != "or")
        return None

    def _edges_then_state(self, said: str) -> Statement | None:
        """Such as "two edges in place", where no verb parts the two."""
        readings = (self._edges_are(said[: gap.start()], said[gap.end() :]) for gap in re.finditer(" ", said))
        return next(filter(None, readings), None)

    def _distance(self, said: str) -> Statement | None:
        for form in (*_DISTANCES, *_ALLOWANCES, _EDGE_DISTANCE):
            if not (found := re.fullmatch(rf"{form}(?: here)?", said)):
                continue
            amount, edge = found["amount"] + (found["bound"] or ""), None
            if form in _ALLOWANCES and re.search("exactly|least|over|(?<!no )more", amount):
                return None  # a longer way is not the solver's to judge
            if form is _EDGE_DISTANCE:
                subject = read_subject(found["edges"], self._cube)
                if not subject or len(subject.edges) > 1 or subject.others or subject.edges[0][0] != WHITE:
                    return None
                edge = subject.edges[0][1]
            distance = Distance(counts_in(amount, is_allowance=form in _ALLOWANCES), edge)
            return _denied(distance, bool(found.groupdict().get("not")))
        return None

    def _effect(self, said: str) -> Statement | None:
        found = re.fullmatch(
            rf"{_MOVES} (?:do |can )?{_NOT}(?P<effect>[^#]+?)(?: here)?", said
        ) or re.fullmatch(rf"(?:i|we) can {_NOT}(?P<effect>[^#]+) (?:with|by) {_MOVES}", said)
        if not found or not (effect := self._result(found["effect"])):
            return None
        if found["not"] and re.search(r"(?<!white) and (?!white)", found["effect"]) and "both" not in said:
            # "It doesn't place red and blue": not both of them, or neither?
            neither = self._result(re.sub(r"(?<!white) and (?!white)", " or ", found["effect"]))
            effect = Ambiguous((effect, neither or effect))
        return _denied(After(self._moves[int(found["moves"])], effect), bool(found["not"]))

    def _result(self, said: str) -> Statement | None:
        cross = whole_cross(self._cube)
        if re.fullmatch(rf"(?:solves?|finish(?:es)?|completes?|fix(?:es)?) (?:it|this|{_CROSS})", said) or (
            re.fullmatch(rf"(?:makes?|gives?|gets?)(?: me)? {_CROSS}(?: {_DONE})?", said)
        ):
            return cross.are(State.PLACED)
        if re.fullmatch(rf"(?:breaks?|mess(?:es)? up|ruins?) {_CROSS}", said):
            return EdgesMeant(cross.edges, frozenset(range(1, 5))).are(State.KNOCKED_OUT)
        if found := re.fullmatch(r"(puts?|gets?|brings?|moves?|takes?|sends?|makes?|leaves?) (.+)", said):
            result = self._edges_then_state(found[2])
            if result and not re.search(r"\b(?:moves?|takes?) .* out of", said):
                return result if found[1].startswith("leave") else _or_newly(result)
        for form, state in _EFFECTS.items():
            if (found := re.fullmatch(form, said)) and (subject := read_subject(found["edges"], self._cube)):
                result = subject.are(state)
                return result and _or_newly(result)
        return None


def _or_newly(result: Statement) -> Statement:
    """To put two edges in place may count all that are then in place, or only the new ones."""
    if isinstance(result, Joined) and all(isinstance(part, Tally) for part in result.parts):  # "only red"
        return Ambiguous((result, Joined((result.parts[0], _newly(result.parts[1])))))
    is_counted = isinstance(result, Tally) and len(result.edges) == 4 and result.counts != {4}
    return Ambiguous((result, _newly(result))) if is_counted else result


def _newly(result: Statement) -> Statement:
    if isinstance(result, Tally) and result.condition is State.PLACED:
        return Tally(result.edges, State.NEWLY_PLACED, result.counts)
    return result


def _denied(statement: Statement | None, negated: bool) -> Statement | None:
    return Not(statement) if statement and negated else statement


def _in_statement_order(said: str) -> Iterator[str]:
    """The clause itself, or for a question each way to put its first word back: "red *is* done"."""
    if not (question := _AUXILIARY.fullmatch(said)):
        yield said
        return
    words = question[2].split()
    for at in range(1, len(words)):
        yield " ".join([*words[:at], question[1], *words[at:]])
