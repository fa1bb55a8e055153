"""Reads the tutor's English back, and checks each claim against the stickers."""

import random
import re

import pytest

from explainer.rules import describe_rule_on
from explainer.steps import explain_step
from solver.patterns.macro import shipped_library
from solver.patterns.plan import steps_for_edge
from solver.patterns.precondition import SITUATIONS, holds
from solver.puzzle.cube import SOLVED
from solver.puzzle.grip import REGRIPS
from solver.puzzle.moves import moves_named
from tutor.curriculum.drills import cube_showing

LIBRARY = shipped_library()
FACE = {"top": "U", "bottom": "D", "front": "F", "back": "B", "right": "R", "left": "L"}
SUFFIX = {"clockwise": "", "anticlockwise": "'", "half way round": "2"}
RULES = [(macro, rule) for macro in LIBRARY.macros for rule in macro.precondition]


def letter(colour):
    return colour[0].upper()


def placed_colours(cube):
    white = cube.face_of("W")
    sides = [face for face in "URFDLB" if white + face not in ("UD", "DU", "RL", "LR", "FB", "BF", face * 2)]
    return {cube.centre(side) for side in sides if cube.piece(white + side) == "W" + cube.centre(side)}


def count_placed(cube):
    return len(placed_colours(cube))


def follow(text, cube):
    """Do as the text says, checking all that it claims on the way."""
    edge = letter(re.search(r"white-(\w+) edge", text)[1])
    found = re.search(
        r"white sticker is next to the (\w+) centre \((\w+)\),"
        r" and its (\w+) sticker is next to the (\w+) centre \((\w+)\)",
        text,
    )
    assert cube.piece(FACE[found[2]] + FACE[found[5]]) == "W" + edge == "W" + letter(found[3])
    assert (cube.centre(FACE[found[2]]), cube.centre(FACE[found[5]])) == (letter(found[1]), letter(found[4]))

    grip = re.search(r"(\w+) on top and (\w+) facing you(?: \((.+?)\))?", text)
    cube = cube.after(moves_named(grip[3] or ""))
    assert (cube.centre("U"), cube.centre("F")) == (letter(grip[1]), letter(grip[2]))

    before, aside = placed_colours(cube), set()
    for colour, position, direction, notation in re.findall(
        r"the (\w+) (\w+) face ([a-z ]+) \((.+?)\)", text
    ):
        assert (
            cube.centre(FACE[position]) == letter(colour) and notation == FACE[position] + SUFFIX[direction]
        )
        cube = cube.after(moves_named(notation))
        aside |= before - placed_colours(cube)
    assert ("aside" in text) == bool(aside) and placed_colours(cube) >= before

    if placed := re.search(r"in place: (\d) of 4", text):
        assert cube.piece(cube.face_of("W") + cube.face_of(edge)) == "W" + edge and count_placed(cube) == int(
            placed[1]
        )
    else:
        slot = re.search(r"moves the edge to the (\w+)-(\w+)", text)
        assert set(cube.piece(FACE[slot[1]] + FACE[slot[2]])) == {"W", edge}
    assert ("cross is done" in text) == (count_placed(cube) == 4)
    assert found.start() < grip.start() < text.index("turn ")
    return cube


def check_reason(reason, cube, edge):
    white, other = cube.spots_of("W" + edge)[0]
    faces = re.findall(r"the (\w+) (\w+) face", reason)
    assert faces and all(cube.centre(FACE[position]) == letter(colour) for colour, position in faces)
    assert {FACE[position] for _, position in faces} <= {white, other}
    for sticker, face in (("white", white), ("other", other)):
        assert all(
            FACE[said] == face for said in re.findall(rf"{sticker} sticker is on the \w+ (\w+) face", reason)
        )
    assert "no white edge" not in reason or count_placed(cube) == 0


@pytest.mark.parametrize(("macro", "rule"), RULES, ids=[f"{macro.name} {len(rule)}" for macro, rule in RULES])
def test_what_is_said_is_true_for_every_rule_in_every_grip(macro, rule):
    cases = [each for each in SITUATIONS if holds(rule, each) and LIBRARY.chain(each)[0] == macro]
    assert cases
    for number, rotation in enumerate(REGRIPS.values()):
        cube = cube_showing(cases[number % len(cases)], SOLVED, random.Random(number)).after(rotation)
        for white_down in (False, True):
            step = steps_for_edge(cube, "G", LIBRARY, white_down)[0]
            assert follow(explain_step(step), cube) == step.after
            check_reason(describe_rule_on(cube, "G", step.rule), cube, "G")


def test_the_reader_catches_a_false_sentence():
    cube = SOLVED.after(moves_named("F"))
    text = explain_step(steps_for_edge(cube, "G", LIBRARY)[0])
    with pytest.raises(AssertionError):
        follow(text.replace("anticlockwise", "clockwise"), cube)
