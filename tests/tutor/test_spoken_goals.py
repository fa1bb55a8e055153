import random

import pytest

from solver.puzzle.cube import COLOUR_NAMES, SOLVED, scramble
from solver.puzzle.geometry import SPOTS
from solver.puzzle.grip import REGRIPS
from solver.puzzle.legality import POSITION_NAMES
from tutor.ideas.subgoals import reach_spoken
from tutor.language.goals import spoken_goal

WAYS = {"U": "up", "D": "down", "F": "at me", "B": "away from me", "L": "left", "R": "to the right"}
PHRASINGS = [
    "get white and {c} at the {first} with white pointing {way}",
    "put the {c}-white edge on the {second} face with the white sticker facing {way}",
    "can you move white {c} to the {first} {second} so that white is on the {first}?",
    "I want the {c} edge between the {one} and {other} centres, white side facing {way}",
    "bring white/{c} next to the {other} centre with its white sticker next to the {one} centre please",
    "get the white and {c} piece so white is on the {one} side and {c} is on the {other} side",
    "put white-{c} in the {first} layer with {c} touching the {other} center",
]


def spots_allowed(goal, cube, edge):
    return {"".join(map(cube.face_of, placement[edge])) for placement in goal.placements}


@pytest.mark.parametrize("phrasing", PHRASINGS)
def test_a_legal_goal_is_read_as_it_was_said(phrasing):
    rng = random.Random(phrasing)
    for spot in SPOTS:
        cube, edge = SOLVED.after(scramble(rng) + rng.choice(list(REGRIPS.values()))), rng.choice("GRBO")
        first, second = (POSITION_NAMES[face] for face in spot)
        one, other = (COLOUR_NAMES[cube.centre(face)] for face in spot)
        said = phrasing.format(
            c=COLOUR_NAMES[edge], first=first, second=second, one=one, other=other, way=WAYS[spot[0]]
        )
        allowed = spots_allowed(spoken_goal(said, cube), cube, "W" + edge)
        on_one_face = {each for each in SPOTS if each[0] == spot[0]}
        assert allowed == (on_one_face if phrasing is PHRASINGS[0] else {spot}), said


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("get white and red at the bottom with white pointing down", {"WR": "D"}),
        ("get white-red down to the bottom layer, under the red centre, white down", {"WR": "DR"}),
        ("put all the yellow edges around the white centre", {"Y" + side: "U" for side in "GRBO"}),
        ("move the white edges to the bottom", {"W" + side: "D" for side in "GRBO"}),
        ("put the red and blue edges in place", {"WR": "UR", "WB": "UB"}),
        ("do white-red first, then put white-green on the bottom", {"WR": "UR", "WG": "D"}),
        ("put white-red on the left and white-green back in its place but flipped", {"WR": "L", "WG": "FU"}),
    ],
)
def test_the_cube_that_is_reached_is_the_one_asked_for(student, said, wanted):
    ann = student("B2 L D' R F' U2 L")
    ann(reach_spoken, said)
    assert all(ann.cube.spots_of(edge)[0].startswith(spot) for edge, spot in wanted.items())


@pytest.mark.parametrize(
    "said",
    [
        "put white-red anywhere but the top",
        "put white-red on top without moving white-green",
        "don't put white-red on the bottom",
        "get white-red opposite white-green",
        "put white-red at the bottom with yellow on top",
        "put white-red at the bottom with white on top",
        "put white-red on the bottom, then put white-red on top",
        "take white-red off the top",
    ],
)
def test_a_goal_with_words_left_unread_is_not_guessed(said):
    assert spoken_goal(said, SOLVED) is None
