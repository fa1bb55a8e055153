import re
from pathlib import Path

import pytest
import yaml

from app.turn.cube import act
from solver.formats.entry import read_cube
from tutor.coaching.games import set_cube

KINDS = yaml.safe_load(Path(__file__).with_name("conversations.yml").read_bytes())


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=f"{kind}: {case['text']}") for kind, cases in KINDS.items() for case in cases],
)
def test_the_reply_fits(school, chat, case):
    student = school.new_guest("Sam")
    before = act(school, student, lambda lesson: set_cube(lesson, read_cube(case["cube"])))
    for text in case["before"]:
        before = chat.say(student, text)
    turn = chat.say(student, case["text"])
    assert re.search(case["says"], turn["text"]) and not re.search(case.get("never", "$^"), turn["text"])
    assert (turn["cube"] != before["cube"], turn["flag"]) == (case.get("turns", False), None)
