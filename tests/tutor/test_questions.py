"""Every number and move in an answer is checked against the cube."""

import random
import re
from itertools import permutations

import numpy as np
import pytest

from benchmarks.statements import statements
from explainer import decisions
from explainer.cards import figures
from explainer.matching import bank
from solver.learning.cross.proof import library_lengths
from solver.patterns.macro import shipped_library
from solver.patterns.plan import first_macro
from solver.patterns.precondition import holds, situation_of
from solver.puzzle.cross import placed_edges, white_edges, with_cross
from solver.puzzle.cube import SOLVED, scramble
from solver.puzzle.geometry import SPOTS
from solver.puzzle.legality import problems
from solver.puzzle.moves import FACE_TURNS, length, written
from solver.searching.exact import distances, every_cross, shortest
from solver.searching.heuristic import shipped_heuristic
from tutor.coaching.route import located
from tutor.conversation import go_on, hear_moves
from tutor.questions import routing
from tutor.questions.claims import check_on_screen

SCRAMBLES = [
    written(scramble(random.Random(seed), turns)) for seed, turns in enumerate([2, 3, 5, 8, 20, 20, 20])
]


def ask(lesson, question):
    return routing.answer(lesson, routing.topic_of(lesson, question), question)


def turns_left(cube):
    return length(shortest(cube))


@pytest.mark.parametrize("mix", SCRAMBLES)
def test_the_networks_figures_come_when_asked_for_and_add_up(student, mix):
    ann = student(mix)
    why = ann(ask, "why this step?")
    assert "because" in why.text and "network" not in why.text and not why.bars
    assert "".join(ann.cube.stickers[sticker] for sticker in why.lit) == why.edge
    reply = ann(ask, "which pieces matter most?")
    guess, truth = re.search(
        r"is ([\d.]+) quarter turns away, and the true number is (\d)", reply.text
    ).groups()
    assert int(truth) == turns_left(ann.cube)
    assert float(guess) == pytest.approx(
        decisions.estimate(ann.cube, tuple(white_edges(ann.cube))), abs=0.051
    )
    assert sum(bar.value for bar in reply.bars) == pytest.approx(float(guess), abs=0.08)
    assert all(true for _, true in statements(why.text, [ann.cube], ann.cube))


def test_shapley_values_are_the_mean_gain_over_every_order():
    cube = SOLVED.after(scramble(random.Random(1)))
    orders = list(permutations(white_edges(cube)))
    for edge, share in decisions.shapley_values(cube).items():
        before = [order[: order.index(edge)] for order in orders]
        gains = [
            decisions.estimate(cube, (*others, edge)) - decisions.estimate(cube, others) for others in before
        ]
        assert share == pytest.approx(np.mean(gains), abs=1e-4)


def test_why_after_a_demonstration_is_about_the_step_just_shown(student):
    ann = student("U' R' U")
    ann(go_on)
    assert "white-green edge was at the front-right" in ann(ask, "why did you do that?").text


@pytest.mark.parametrize("mix", SCRAMBLES)
def test_what_if_is_played_on_a_copy_and_reported_truly(student, mix):
    ann = student(mix)
    ann(go_on)
    cube = ann.cube
    for move in FACE_TURNS:
        reply, after = ann(ask, f"what if I do {move}?"), cube.after([move])
        if "make the whole cross" in reply.text:
            assert turns_left(after) == 0
            continue
        numbers = re.search(r"cross would (?:.+? from (\d) to|still be) (\d)", reply.text).groups()
        assert (int(numbers[0] or numbers[1]), int(numbers[1])) == (turns_left(cube), turns_left(after))
        lost = re.search(r"knock the (.+?) out of place", reply.text)
        assert {name.upper() for name in re.findall(r"white-(\w)", lost[1] if lost else "")} == set(
            placed_edges(cube)
        ) - set(placed_edges(after))
        assert ann.cube == cube and not reply.moves


@pytest.mark.parametrize(
    ("questions", "moves"),
    [
        (["why not R?", "and the other way?"], "R'"),
        (["what if I do F?", "and twice?"], "F2"),
        (["why F and not L'?"], "L'"),
        (["what happens if I turn the top anticlockwise"], "U'"),
        (["what if I do R U", "and backwards?"], "U' R'"),
    ],
)
def test_a_question_and_its_follow_up_keep_their_subject(student, questions, moves):
    ann = student(SCRAMBLES[-1])
    assert written([ann(ask, question) for question in questions][-1].playback.moves) == moves


@pytest.mark.parametrize("mix", SCRAMBLES)
def test_the_counterfactual_is_a_legal_near_cube_with_another_pattern(student, mix):
    ann = student(mix)
    reply = ann(ask, "what would have to differ for another pattern to apply?")
    other, edge = reply.playback.cube, reply.edge[1]
    was, would = (first_macro(cube, edge, shipped_library()).name for cube in (ann.cube, other))
    changed = sum(a != b for a, b in zip(ann.cube.stickers, other.stickers, strict=True))
    assert problems(other) == [] and was != would and changed <= 6
    assert (
        f"gets {was}" in reply.text
        and f"use {would}" in reply.text
        and f"in {changed} stickers" in reply.text
    )


def test_an_anchors_coverage_is_a_count_of_real_crosses(student):
    ann = student("R' F")  # the edge is in the top layer, where a shortcut sometimes applies instead
    ann(hear_moves, "F'")
    step, reply = located(ann.lesson)[1].steps[0], ann(ask, "what can change while this still works?")
    spots = {situation_of(ann.cube, step.edge).spot}
    spots |= {
        spot for spot in SPOTS for cube in [_front_edge_at(spot)] if holds(step.rule, situation_of(cube, "G"))
    }
    fits = np.isin(every_cross()[:, 0], [SPOTS.index(spot) for spot in spots]).sum()
    assert f"fits {fits:,} of the 190,080" in reply.text and f"coverage {fits / 190_080:.1%}" in reply.text


def _front_edge_at(spot):
    others = [other for other in ("DF", "DR", "DB", "DL") if set(other) != set(spot)]
    return with_cross(SOLVED, (spot, *others[:3]))


@pytest.mark.parametrize(
    ("claim", "true"),
    [
        ("is it true my cube needs 2 moves?", True),
        ("is it true that this cross takes three turns", False),
        ("can I do this cube in 5 moves or fewer", True),
        ("this cross needs more than 2 turns", False),
        ("is the white-blue edge in place?", True),
        ("is it true the white and red edge is not in place", True),
        ("is the white-green edge flipped", False),
        ("is it true that I have 2 edges placed", True),
        ("does F' R' solve it?", True),
        ("would R solve my cross", False),
    ],
)
def test_a_claim_about_the_cube_on_screen_is_settled_by_the_solver(student, claim, true):
    assert student("R F")(check_on_screen, claim).text.startswith("Yes" if true else "No")


def test_a_claim_about_all_cubes_is_left_to_the_handbook(student):
    assert (
        check_on_screen(student("R").lesson, "my friend says the cross always takes 8 moves or fewer") is None
    )


@pytest.mark.parametrize("topic", sorted(set(bank()) - {"why_warned", "claim"}))
@pytest.mark.parametrize("mix", ["", "R U F'"])
def test_every_reference_question_finds_its_topic_and_gets_an_answer(student, topic, mix):
    ann, question = student(mix), bank()[topic].reference
    assert routing.METHODS.get(found := routing.topic_of(ann.lesson, question), found) == routing.METHODS.get(
        topic, topic
    )
    answer = ann(ask, question).text
    assert len(answer) > 30 and "{" not in answer


def test_a_question_that_matches_nothing_gets_the_nearest_ones(student):
    lesson, question = student("R").lesson, "whence cometh the purple Tuesday?"
    assert routing.topic_of(lesson, question) is None
    assert len(routing.offer_nearest(lesson, question).choices) == 3


def test_the_model_card_tells_the_truth_about_the_shipped_solver():
    from solver.learning.cross.training import Schedule

    library, heuristic, table = shipped_library(), shipped_heuristic(), distances()
    lengths = library_lengths(library, every_cross())
    measured = {
        "Weights": f"{heuristic.embedding.size + sum(w.size + b.size for w, b in heuristic.layers):,}",
        "Training examples": f"{Schedule().rounds * Schedule().states_per_round:,}",
        "Macros": str(len(library.macros)),
        "Rules": str(sum(len(macro.precondition) for macro in library.macros)),
        "Crosses solved": f"{len(lengths):,}",
        "Mean length": f"{lengths.mean():.2f}",
        "Worst length": str(lengths.max()),
        "Mean shortest length": f"{table[table >= 0].mean():.2f}",
    }
    assert measured.items() <= figures("solver").items()
