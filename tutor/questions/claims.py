"""Verdicts on claims about the cube on screen, each with the fact that decides it."""

import re
from collections.abc import Iterator

from explainer.phrasebook import counted, listed, say
from explainer.words import colour_name, position_name
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import WHITE
from solver.puzzle.moves import written
from tutor.language.claims import Claim, read_claim
from tutor.language.locations import Location
from tutor.language.move_runs import move_runs
from tutor.language.statements import (
    After,
    Ambiguous,
    Distance,
    Joined,
    Not,
    Scene,
    State,
    Statement,
    Tally,
    is_placed,
)
from tutor.language.words import COLOUR, POSITION, plain
from tutor.state.lesson import Lesson, Playback, Reply

_ABOUT_ALL_CUBES = re.compile(
    r"\b(?:always|never|usually|belongs?|opposite|adjacent|each other"
    r"|(?:every|any|all|a) (?:cubes?|cross(?:es)?|scrambles?))\b"
)
_THIS_CUBE = re.compile(
    rf"\b(?:(?:my|this|our) (?:white )?(?:cube|cross|one|scramble|edges?)|from here|on screen|right now"
    rf"|white(?:[-/ ]| and ){COLOUR}|{COLOUR}[-/ ]white|the {COLOUR} (?:edge|one|piece)"
    r"|the (?:white )?cross is (?:not )?(?:done|solved|finished)|i(?: have|'ve)(?: got)? \w+ edges?)"
)
_HOW_IT_STANDS = re.compile(
    rf"\b(?:{POSITION}|place[ds]?|spot|home|done|solve[ds]?|finish(?:e[ds])?|completed?|correct|wrong|flipped"
    r"|middle|moves|turns|away|knock\w*|next to|between)\b"
)
_WHAT_MOVES_DO = re.compile(
    r"\b(?:puts?|knocks?|in place|(?:flips?|solves?|finish(?:es)?|fix(?:es)?|breaks?) (?:it|the|my|this))\b"
)


def check_on_screen(lesson: Lesson, text: str) -> Reply | None:
    """The verdict on a claim about this cube, or why there is none. None for any other claim."""
    if claim := read_claim(text, lesson.cube):
        return verdict_on(lesson, claim)
    return Reply(lesson, say("claims.not_followed")) if _is_about_this_cube(text) else None


def verdict_on(lesson: Lesson, claim: Claim) -> Reply:
    """Yes or no, and why. Any moves are tried on a copy."""
    deciding = list(_deciding(claim.statement, Scene(lesson.cube)))
    scenes = list(dict.fromkeys(scene for _, scene in deciding))
    sentences = []
    for scene in scenes:
        facts = [fact for part, its_scene in deciding if its_scene == scene for fact in _facts(part, scene)]
        key = "claims.after" if scene.moves else "claims.now"
        sentence = say(key, moves=written(scene.moves), facts=listed(list(dict.fromkeys(facts))))
        sentences.append(sentence[0].upper() + sentence[1:])
    text = say("claims.true" if claim.holds(lesson.cube) else "claims.false", facts=" ".join(sentences))
    part, scene = deciding[0]
    edge = part.edges[0] if isinstance(part, Tally) and len(part.edges) == 1 else ""
    playback = Playback(lesson.cube, scene.moves) if scene.moves else None
    return Reply(lesson, text, edge=edge if WHITE in edge else "", playback=playback)


def _is_about_this_cube(text: str) -> bool:
    said = plain(text)
    if _ABOUT_ALL_CUBES.search(said):
        return False
    if _WHAT_MOVES_DO.search(said) and any(run[0] not in ("u", "r") for run in move_runs(text)):
        return True
    return bool(_THIS_CUBE.search(said) and _HOW_IT_STANDS.search(said))


def _deciding(statement: Statement, scene: Scene) -> Iterator[tuple[Tally | Distance, Scene]]:
    """The parts that the verdict rests on: of a false "and", only those that are false."""
    match statement:
        case After():
            yield from _deciding(statement.statement, statement.scene(scene))
        case Not():
            yield from _deciding(statement.statement, scene)
        case Ambiguous():
            yield from _deciding(statement.readings[0], scene)
        case Joined():
            for part in statement.parts:
                if part.truths(scene) == statement.truths(scene):
                    yield from _deciding(part, scene)
        case _:
            yield statement, scene


def _facts(part: Tally | Distance, scene: Scene) -> list[str]:
    if isinstance(part, Distance):
        turns = counted(part.turns(scene), "quarter")
        if part.edge:
            return [say("claims.facts.edge_distance", edge=_name(WHITE + part.edge), turns=turns)]
        return [say("claims.facts.distance", turns=turns)]
    if len(part.edges) < 4:
        return [_edge_fact(edge, part.condition, scene) for edge in part.edges]
    if part.condition is State.PLACED:
        return [say("claims.facts.count", count=len(placed_edges(scene.cube)))]
    key = "there" if isinstance(part.condition, Location) else part.condition.name.lower()
    return [say(f"claims.counts.{key}", count=len(part.meeting(scene)))]


def _edge_fact(edge: str, condition: State | Location, scene: Scene) -> str:
    cube, name = scene.cube, _name(edge)
    spot = cube.spots_of(edge)[0]
    if isinstance(condition, Location):
        stickers = [
            say("claims.sticker", colour=colour_name(colour), position=position_name(face), centre=centre)
            for colour, face, centre in zip(edge, spot, map(colour_name, map(cube.centre, spot)), strict=True)
        ]
        return say("claims.facts.located", edge=name, stickers=listed(stickers))
    if condition is State.MOVED:
        moved = Tally((edge,), condition, frozenset()).meeting(scene)
        return say("claims.facts.moved" if moved else "claims.facts.unmoved", edge=name)
    if condition in (State.KNOCKED_OUT, State.KEPT) and not is_placed(edge, scene.start):
        return say("claims.facts.never_placed", edge=name)
    if is_placed(edge, cube):
        return say("claims.facts.placed", edge=name)
    if cube.piece("".join(map(cube.face_of, edge))) == edge[::-1]:
        return say("claims.facts.flipped", edge=name)
    return say(
        "claims.facts.elsewhere" if condition in (State.FLIPPED, State.IN_SLOT) else "claims.facts.out",
        edge=name,
    )


def _name(edge: str) -> str:
    return say("claims.edge", colours=list(map(colour_name, edge)))
