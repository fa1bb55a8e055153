import json
import subprocess
import sys

import pytest

from solver.puzzle.cross import has_cross
from solver.puzzle.cube import Cube
from solver.puzzle.moves import moves_named


def cubetutor(*arguments, stdin=b"", python=()):
    return subprocess.run(
        [sys.executable, *python, "-m", "app", *arguments], input=stdin, capture_output=True
    )


def test_solve_reads_a_cube_a_line_and_a_bad_line_does_not_stop_the_rest():
    ran = cubetutor("solve", "-", "--json", stdin="R U F\r\n\r\nF R 2'\r\nf d’ l’\r\n".encode("utf-16"))
    first, bad, last = map(json.loads, ran.stdout.splitlines())
    assert ran.returncode == 1 and list(bad) == ["error"] and "single faces" in last["warnings"][0]
    for solved in (first, last):
        assert solved["moves"] == [move for step in solved["steps"] for move in step["moves"]]
        assert has_cross(Cube(solved["cube"]).after(moves_named(" ".join(solved["moves"]))))


def test_optimal_gives_the_fewest_turns_and_no_steps():
    solved = json.loads(cubetutor("solve", "--optimal", "--json", "R U").stdout)
    assert (solved["moves"], solved["steps"]) == (["U'", "R'"], [])


def test_solve_imports_nothing_slow():
    imported = cubetutor("solve", "R", python=["-X", "importtime"]).stderr.decode()
    names = {line.split("|")[-1].strip() for line in imported.splitlines()}
    assert "numpy" in names and not names & {
        "rasa",
        "torch",
        "sqlalchemy",
        "onnxruntime",
        "clingo",
        "sklearn",
    }


def test_chat_refuses_a_bad_cube_with_its_cause():
    ran = cubetutor("chat", "--json", "--cube", "R Q")
    assert ran.returncode == 1 and '"Q" is not a move' in json.loads(ran.stdout)["error"]


@pytest.mark.parametrize(("method", "first"), [("beginner", "daisy"), ("direct", "cross")])
def test_either_method_solves_the_whole_cube_with_what_its_recipe_prints(method, first):
    ran = cubetutor("solve", "--goal", "cube", "--method", method, "--json", "R U F' L2 D B R' U2 F D'")
    solved = json.loads(ran.stdout)
    cube = Cube(solved["cube"]).after(moves_named(" ".join(solved["moves"])))
    lines = list(map(json.loads, cubetutor("recipe", "--method", method, "--json").stdout.splitlines()))
    assert cube == cube.solved() and solved["steps"][0]["stage"] == lines[0]["stage"] == first
    assert {(step["stage"], step["macro"]) for step in solved["steps"]} <= {
        (line["stage"], line["macro"]) for line in lines
    }


def test_the_beginners_cross_stops_at_the_cross():
    solved = json.loads(cubetutor("solve", "--method", "beginner", "--json", "R U F' L2 D B").stdout)
    assert {step["stage"] for step in solved["steps"]} == {"daisy", "cross"}
    assert has_cross(Cube(solved["cube"]).after(moves_named(" ".join(solved["moves"]))))


def test_only_the_cross_has_a_shortest_way():
    ran = cubetutor("solve", "--optimal", "--goal", "cube", "R")
    assert ran.returncode == 1 and b"only the shortest cross" in ran.stderr
