from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from benchmarks.recipe_reader import Lost, Reader
from explainer.recipe import describe_literal, explain_stage_step, recipe
from solver.learning.cross.proof import Disproved
from solver.learning.discovery import learn_stage
from solver.learning.memory import chunks, mirrored
from solver.learning.proof import prove, prove_hints
from solver.learning.sequences import meeting_in_the_middle
from solver.puzzle.cross import has_cross
from solver.puzzle.cube import SOLVED, Cube, scramble
from solver.puzzle.geometry import stickers_of
from solver.puzzle.grip import REGRIPS
from solver.puzzle.moves import length, moves_named
from solver.searching.heuristic import shipped_heuristic
from solver.stages import method
from solver.stages.method import after_the_cross, beginners_method, up_to_the_cross
from solver.stages.plan import UnsolvableCube, plan_stages, view_of
from solver.stages.rules import Algorithm, StageRule
from solver.stages.stage import CORNERS, CROSS, DAISY, MIDDLE, STAGES, YELLOW_CROSS

METHOD = beginners_method()
LEARNED = {learned.stage: learned for learned in METHOD}
RANDOM = Random(0)
CUBES = [SOLVED.after(scramble(RANDOM) + grip) for grip in REGRIPS.values()]


def repainted(cube, slot, colours):
    stickers = list(cube.stickers)
    for sticker, colour in zip(stickers_of(slot), colours, strict=True):
        stickers[sticker] = colour
    return Cube("".join(stickers))


def test_the_rules_finish_every_state_however_they_are_read():
    assert [prove(learned) for learned in METHOD] == [190_080, 209, 136_080, 26_880, 62_208, 7776, 288, 12]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda rules: rules[:-1], "No rule"),
        (lambda rules: rules[1:], "nothing makes"),
        (lambda rules: [replace(rule, algorithm=Algorithm(moves_named("R"))) for rule in rules], "undoes"),
        (lambda rules: [replace(rule, algorithm=Algorithm(moves_named("U"))) for rule in rules], "circles"),
        (
            lambda rules: [replace(rule, algorithm=Algorithm(moves_named("U"), True)) for rule in rules],
            "for ever",
        ),
    ],
)
def test_the_proof_finds_each_kind_of_fault(change, fault):
    with pytest.raises(Disproved, match=fault):
        prove(replace(LEARNED[MIDDLE], rules=change(LEARNED[MIDDLE].rules)))


def test_a_student_with_only_the_printed_recipe_solves_the_cube():
    for cube in CUBES:
        reader = Reader(cube, Random(1))
        reader.follow((line.stage, line.text) for line in recipe(METHOD))
        assert reader.cube == reader.cube.solved()


def test_that_student_is_misled_by_a_wrong_word():
    lines = [
        (line.stage, line.text.replace("at the front-right", "at the front-left")) for line in recipe(METHOD)
    ]
    with pytest.raises(Lost):
        Reader(CUBES[0], Random(1)).follow(lines)


def test_each_literal_means_what_its_words_say():
    """Wherever a rule may come to read it: a set-up's words assume the top layer, as its rule has tested."""
    for step in (step for cube in CUBES[:8] for step in plan_stages(cube, METHOD)):
        reader, seen = Reader(step.ready, RANDOM, step.piece), view_of(step.ready, step.piece)
        if not step.piece or step.stage is DAISY or "U" in reader.spot():
            for literal in (literal for _, literals in step.stage.vocabulary for literal in literals):
                assert reader.sees(describe_literal(literal, "yellow")) == literal.holds(seen)[0], literal


def test_a_plan_solves_the_cube_from_any_grip_and_says_only_what_is_true():
    lengths = []
    for cube in CUBES:
        steps = plan_stages(cube, METHOD)
        assert cube.after(move for step in steps for move in step.moves) == steps[-1].after.solved()
        assert [STAGES.index(step.stage) for step in steps] == sorted(
            STAGES.index(step.stage) for step in steps
        )
        for step in steps:
            reader = Reader(step.ready, RANDOM, step.piece)
            assert all(reader.sees(describe_literal(reason, "yellow")) for reason in step.reasons)
            assert ("is solved" in explain_stage_step(step)) <= (step is steps[-1])
        lengths.append(sum(length(step.moves) for step in steps))
    assert sum(lengths) / len(lengths) <= 150


def test_a_plan_taken_up_after_any_step_keeps_what_is_done():
    steps = plan_stages(CUBES[0], METHOD)
    for step, following in pairwise(steps):
        assert STAGES.index(plan_stages(step.after, METHOD)[0].stage) >= STAGES.index(following.stage)
    assert plan_stages(steps[-1].after, METHOD) == []


def test_another_colour_scheme_is_solved_in_its_own_colours():
    steps = plan_stages(Cube(CUBES[0].stickers.translate(str.maketrans("YB", "BY"))), METHOD)
    assert steps[-1].after == steps[-1].after.solved()
    assert any("The whole top is blue" in explain_stage_step(step) for step in steps)


@pytest.mark.parametrize(
    ("slot", "colours", "cause"),
    [
        ("FR", "RG", "flipped"),
        ("DFR", "GRY", "twisted"),
        ("DF", "WY", "never meet"),
        ("DB", "WW", "two white"),
    ],
)
def test_a_cube_that_cannot_be_solved_still_gets_its_cross_but_no_more(slot, colours, cause):
    for moves in (scramble(Random(seed)) for seed in range(5)):
        cube = repainted(SOLVED, slot, colours).after(moves)
        assert has_cross(plan_stages(cube, up_to_the_cross(METHOD))[-1].after)
        with pytest.raises(UnsolvableCube, match=cause):
            plan_stages(cube, METHOD)


def test_the_method_is_small_enough_to_remember():
    cross = list(recipe(up_to_the_cross(METHOD)))
    assert len(cross) <= 5 and sum(len(line.text.split()) for line in cross) <= 130
    assert len({line.moves for line in recipe(after_the_cross(METHOD)) if line.moves}) <= 8


@pytest.mark.parametrize("stage", [DAISY, CROSS], ids=lambda stage: stage.id)
def test_learning_gives_the_shipped_rules(stage):
    assert learn_stage(stage, (), shipped_heuristic()) == LEARNED[stage]


def test_the_last_layer_is_learned_by_search_alone():
    learned = learn_stage(YELLOW_CROSS, (), estimate=None)
    assert prove(learned) == 62_208 and {length(rule.algorithm.moves) for rule in learned.rules} == {6}


def test_meeting_in_the_middle_finds_just_the_sequences_that_keep_the_cross():
    found = set().union(*meeting_in_the_middle(CORNERS, 4))
    assert {moves_named(each) for each in ("U", "R U R'", "F' U2 F", "R' F R F'")} <= found
    assert all(has_cross(SOLVED.after(moves_named("x2") + moves)) for moves in found)


def test_an_algorithm_made_of_known_ones_has_few_chunks():
    trigger, sune = moves_named("R U R'"), moves_named("R U R' U R U2 R'")
    assert (chunks(sune, []), chunks(sune, [trigger]), mirrored(trigger)) == (7, 5, moves_named("F' U' F"))


def test_rules_are_stored_whole(tmp_path):
    method.save(METHOD, tmp_path / "stages.json")
    assert method.load(tmp_path / "stages.json") == METHOD


def test_hints_end_although_they_read_the_rules_afresh_after_each_set_up():
    for learned in METHOD:
        prove_hints(learned)
    with pytest.raises(Disproved, match="hints for middle go round"):
        prove_hints(replace(LEARNED[MIDDLE], rules=(LEARNED[MIDDLE].rules[0], StageRule((), Algorithm(())))))
