"""Generated claims are judged against the stickers themselves, without the code that reads claims."""

import random

import pytest

from solver.puzzle.cube import COLOUR_NAMES, SOLVED, scramble
from solver.puzzle.moves import moves_named, written
from solver.searching.exact import distance
from tutor.language.claims import read_claim
from tutor.questions.claims import check_on_screen
from tutor.state.lesson import first_lesson

HOMES = {"B": (1, 46), "O": (3, 37), "R": (5, 10), "G": (7, 19)}
BOTTOM = [(28, 25), (30, 43), (32, 16), (34, 52)]
NAMES = ["the white-{} edge", "the {} one", "white {}", "the white and {} edge", "my {}/white piece"]
HEDGES = [
    "{}",
    "Is it true that {}?",
    "is it true that {}? I'm not sure",
    "I think {}, right?",
    "im not sure but i think {}",
    "I don't know if {}",
    "{}, isn't it?",
    "isn't it true that {}",
]


def placed(cube, edge):
    return "".join(cube.stickers[at] for at in HOMES[edge]) == "W" + edge


def flipped(cube, edge):
    return "".join(cube.stickers[at] for at in HOMES[edge]) == edge + "W"


def at_bottom(cube, edge):
    return any({cube.stickers[a], cube.stickers[b]} == {"W", edge} for a, b in BOTTOM)


def two_edges(rng):
    return [(edge, rng.choice(NAMES).format(COLOUR_NAMES[edge])) for edge in rng.sample("GRBO", 2)]


def about_a_position(rng, cube):
    (one, a), (other, b) = two_edges(rng)
    state, test = rng.choice(
        [
            ("in place", placed),
            ("in the right spot", placed),
            ("done", placed),
            ("flipped", flipped),
            ("in the bottom layer", at_bottom),
            ("out of place", lambda cube, edge: not placed(cube, edge)),
        ]
    )
    x, y, count, n = test(cube, one), test(cube, other), sum(test(cube, e) for e in HOMES), rng.randint(1, 4)
    done = all(placed(cube, edge) for edge in HOMES)
    return rng.choice(
        [
            (f"{a} is {state}", x),
            (f"{a} isnt {state}", not x),
            (f"{a} and {b} are {state}", x and y),
            (f"both {a} and {b} are {state}", x and y),
            (f"{a} and {b} are not both {state}", not (x and y)),
            (f"{a} or {b} is {state}", x or y),
            (f"neither {a} nor {b} is {state}", not x and not y),
            (f"{a} is {state} but {b} is not flipped", x and not flipped(cube, other)),
            (f"{a} is {state} or {b} is home", x or placed(cube, other)),
            (f"only {a} is {state}", x and count == 1),
            (f"{a} is the only edge {state}", x and count == 1),
            (f"all the edges except {a} are {state}", not x and count == 3),
            (f"{a} is {state} and {b} isn't", x and not y),
            (f"{a} is {state} but not {b}", x and not y),
            (f"{a} is {state} or flipped", x or flipped(cube, one)),
            (f"{a} is in the right slot", placed(cube, one) or flipped(cube, one)),
            (f"I have {n} edges left", sum(placed(cube, edge) for edge in HOMES) == 4 - n),
            (f"all the white edges are {state}", count == 4),
            (f"not all of my edges are {state}", count < 4),
            (f"none of the edges are {state}", count == 0),
            (f"{n} edges are {state}", count == n),
            (f"{n} edges aren't {state}", 4 - count == n),
            (f"I have at least {n} edges {state}", count >= n),
            (f"there are fewer than {n} edges {state}", count < n),
            ("my cross is done", done),
            ("the white cross is not finished yet", not done),
            (f"my cube needs {n} quarter turns", distance(cube) == n),
            (f"I can't solve it in {n} moves", distance(cube) > n),
        ]
    )


def about_moves(rng, cube):
    moves = scramble(rng, rng.randint(1, 2))
    after, m = cube.after(moves), written(moves)
    (one, a), (other, b) = two_edges(rng)
    said, true = about_a_position(rng, after)
    knocked = placed(cube, other) and not placed(after, other)
    return rng.choice(
        [
            (f"after {m}, {said}", true),
            (f"if I do {m} {said}", true),
            (f"{m} puts {a} in place", placed(after, one)),
            (f"{m} doesn't put {a} in place", not placed(after, one)),
            (f"{m} gets {a} and {b} home", placed(after, one) and placed(after, other)),
            (f"{m} won't solve {a} or {b}", not placed(after, one) and not placed(after, other)),
            (f"{m} would knock out {b}", knocked),
            (f"{m} solves {a} and knocks {b} out of place", placed(after, one) and knocked),
            (f"{m} moves {a} to the bottom", at_bottom(after, one)),
            (f"{a} will be in place after {m}", placed(after, one)),
            (f"{m} solves it", all(placed(after, edge) for edge in HOMES)),
        ]
    )


@pytest.mark.parametrize("generate", [about_a_position, about_moves])
def test_generated_claims_get_the_verdict_that_the_stickers_give(generate):
    rng = random.Random(7)
    for _ in range(1500):
        cube = SOLVED.after(scramble(rng, rng.randint(0, 4)))
        said, true = generate(rng, cube)
        said = rng.choice(HEDGES).format(said)
        reply = check_on_screen(first_lesson(1, cube), said)
        assert reply and reply.text.startswith("Yes" if true else "No"), (said, cube)
        assert reply.lesson.cube == cube and not reply.bars


@pytest.mark.parametrize(
    ("said", "true", "asked"),
    [
        ("Is it true that F' puts the white-green edge in place?", True, True),
        ("is the red one done", True, True),
        ("is white green in the right place", False, True),
        ("are red and green done", False, True),
        ("is red done and green flipped", False, True),
        ("does f' solve it", True, True),
        ("will the green one be home if i turn the front anticlockwise", True, True),
        ("would R knock out the red edge", True, True),
        ("is the white sticker of the green edge on the right", True, True),
        ("is the white-green edge between the green and red centres", True, True),
        ("is the green one 1 move away", True, True),
        ("is it false that my cross is done", True, True),
        ("do i have three edges done", True, True),
        ("did i finish the cross", False, True),
        ("my cross is done", False, False),
        ("I think the blue edge is on top with white facing up", True, False),
    ],
)
def test_a_childs_claim_is_understood(said, true, asked):
    cube = SOLVED.after(moves_named("F"))
    claim = read_claim(said, cube)
    assert (claim.holds(cube), claim.asked) == (true, asked)


@pytest.mark.parametrize(
    "said",
    [
        "done",
        "I finished",
        "I finished the cross",
        "I did R",
        "do R",
        "put the red edge in place",
        "can you put the red edge in place",
        "can you solve it in 3 moves",
        "where is the red edge",
        "why is the red edge flipped",
        "red is on top",
        "the cross takes 8 moves",
    ],
)
def test_an_order_a_report_or_an_open_question_is_no_claim(said):
    assert read_claim(said, SOLVED) is None


@pytest.mark.parametrize(
    "said",
    [
        "is it true that the red edge is in place and the corners are too",
        "is it true that the white-red edge was in place before",
        "F' puts the red one in place and the green one is done",
        "is the red edge nearly in place",
        "I don't think my cross is done",
        "is it true that all my edges are not in place",
        "is it true that F' puts one edge in place",
        "is it true that F' doesn't solve the red edge unless I do U",
        "the red one is done and the blue one is done or the green one is flipped",
    ],
)
def test_a_claim_that_is_not_wholly_understood_gets_no_verdict(student, said):
    assert check_on_screen(student("F").lesson, said).text.startswith("I couldn't follow")


@pytest.mark.parametrize(
    "said",
    [
        "are white and red next to each other",
        "is it true that R' undoes R",
        "does my cube have 54 stickers",
        "the white-red edge has two stickers",
    ],
)
def test_a_general_claim_is_left_to_the_handbook(student, said):
    assert check_on_screen(student("F").lesson, said) is None


def test_a_false_claim_about_two_things_names_the_one_that_fails(student):
    text = check_on_screen(student("F").lesson, "the red one is done and the green one is done").text
    assert "white-green edge is out of place" in text and "red" not in text
