"""A program that was written against a release still finds its functions, arguments, routes and flags."""

import asyncio
import inspect
import json
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from tests.released import record

HERE = Path(__file__).parent
RELEASED = [json.loads(line) for path in HERE.glob("*.jsonl") for line in path.read_text().splitlines()]


def fault(name, taken):
    module, _, inner = name.partition(":")
    try:
        found = attrgetter(inner)(import_module(module))
        if taken is not None and not isinstance(found, property):
            bind, names = inspect.signature(found).bind, [each.strip("/*=") for each in taken]
            fewest, most = (sum(each[0] == "/" for each in taken), sum(each[0] != "*" for each in taken))
            for count in (fewest, most):
                bind(*names[:count], **dict.fromkeys(names[count:]))
            bind(*names[:fewest], **{each.strip("*"): None for each in taken[fewest:] if each[-1] != "="})
    except (ImportError, AttributeError, TypeError) as error:
        return f"{name}: {error}"
    return None


def test_every_released_name_takes_its_released_arguments():
    faults = [fault(name, taken) for name, taken in RELEASED if not isinstance(taken, str)]
    assert len(faults) > 1000 and list(filter(None, faults)) == []


@pytest.mark.parametrize(("kind", "today"), [("route", record.routes), ("flag", record.flags)])
def test_every_released_route_and_flag_is_still_there(kind, today, monkeypatch):
    monkeypatch.chdir(HERE.parents[1])
    released = {name for name, its in RELEASED if its == kind}
    assert released and released - set(today()) == set()


def test_old_names_are_the_same_things_and_removed_mechanisms_still_take_a_turn(school, cast):
    def old(name):
        module, _, inner = name.partition(":")
        return attrgetter(inner)(import_module(module))

    assert import_module("solver.cube") is import_module("solver.puzzle.cube")
    with school.desk(cast.ada) as desk:
        assert isinstance(desk, old("privacy.desk:Desk"))
        assert old("actions.sitting:Sitting")(desk=desk).desk is desk

    def turn(school):
        return old("tutor.pace:in_a_hurry")(old("app.chat:turn_cube"), school, cast.ada, ["R"], None)

    turns = old("app.turns:Turns")(
        school, old("app.limits:Limits")(), old("app.district:District")(None), None
    )
    assert asyncio.run(turns.take(cast.ada.id, turns.moves, turn))["moves"] == ["R"]
    assert asyncio.run(old("app.mover:Mover")(school.home, 1).run(turn))["moves"] == ["R"]
