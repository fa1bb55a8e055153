"""Claims about the cube on screen, which the solver settles exactly."""

import re

from explainer.phrasebook import counted, say
from explainer.steps import whereabouts
from explainer.words import edge_name
from solver.cross import has_cross, placed_edges
from solver.cube import WHITE
from solver.exact import distance
from solver.moves import written
from tutor.language.questions import edge_named, moves_asked_about
from tutor.language.words import number_in, plain
from tutor.lesson import Lesson, Playback, Reply
from tutor.mistakes import flipped_edges

_ABOUT_THIS_CUBE = re.compile(
    r"\b(?:(?:my|this|our) (?:cube|cross|one|scramble)|(?:i|we)(?: have|'ve|"
    r" got| need| can| am|'m)|from here|on screen|right now)\b"
)
_ABOUT_ALL_CUBES = re.compile(r"\b(?:always|every|any|never|all cubes)\b")
_NEGATED = re.compile(r"\b(?:not|cannot|no longer)\b|n't\b")
_ASKING = re.compile(r"^\W*(?:isn't|wouldn't|can't|doesn't) (?:it (?:true|right) that )?")


def check_on_screen(lesson: Lesson, text: str) -> Reply | None:
    """The verdict on a claim about this cube, or None for any other claim."""
    said, cube = _ASKING.sub("", plain(text)), lesson.cube
    if _ABOUT_ALL_CUBES.search(said):
        return None

    def verdict(true: bool, facts: str) -> str:
        return say("claims.true" if true != bool(_NEGATED.search(said)) else "claims.false", facts=facts)

    state = re.search(
        r"\b(?:(out of place|wrong (?:place|spot))|(flipped)|in place|"
        r"placed|solved|done|home|correct|right (?:place|spot))\b",
        said,
    )
    if state and (edge := edge_named(text, cube)):
        placed = edge in placed_edges(cube)
        facts = say("steps.in_place" if placed else "steps.edge", edge=edge_name(edge))
        true = edge in flipped_edges(cube) if state[2] else placed != bool(state[1])
        return Reply(lesson, verdict(true, f"{facts} {whereabouts(cube, edge)}"), edge=WHITE + edge)
    if re.search(r"\b(?:solves?|finish(?:es)?|makes? the|completes?)\b", said) and (
        moves := moves_asked_about(text, cube, faces_too=False)
    ):
        facts = say("claims.after_moves", moves=written(moves), count=len(placed_edges(cube.after(moves))))
        return Reply(lesson, verdict(has_cross(cube.after(moves)), facts), playback=Playback(cube, moves))
    if not _ABOUT_THIS_CUBE.search(said):
        return None
    number = number_in(re.sub(r"\b(?:this|that) one\b", "", said))
    if number is not None and re.search(r"\b(?:moves?|turns?)\b", said):
        facts = say("claims.distance", turns=counted(distance(cube), "quarter"))
        return Reply(
            lesson,
            verdict(
                _compares(said, distance(cube), number, enough=bool(re.search(r"\b(?:can|could)\b", said))),
                facts,
            ),
        )
    facts = say("coach.count_placed", count=len(placed_edges(cube)))
    if number is not None and state and "edge" in said:
        count = (
            4 - len(placed_edges(cube))
            if state[1]
            else len(flipped_edges(cube))
            if state[2]
            else len(placed_edges(cube))
        )
        return Reply(lesson, verdict(_compares(said, count, number), facts))
    if state and "cross" in said and not state[1] and not state[2]:
        return Reply(lesson, verdict(has_cross(cube), facts))
    return None


def _compares(said: str, truth: int, claimed: int, enough: bool = False) -> bool:
    if re.search(r"\b(?:at most|or (?:fewer|less)|within|up to)\b", said):
        return truth <= claimed
    if re.search(r"\b(?:at least|or more)\b", said):
        return truth >= claimed
    if re.search(r"\b(?:(?:fewer|less) than|under)\b", said):
        return truth < claimed
    if re.search(r"\b(?:more than|over)\b", said):
        return truth > claimed
    return truth <= claimed if enough else truth == claimed
