"""Simulated students, who slip, learn the cross through the real chat API.

Each holds a cube of its own, which the tutor cannot see, and acts only on the tutor's words. They
show that the tutor has no dead end and says nothing false. They say nothing about real learning.
"""

import argparse
import random
import re
import tempfile
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from statistics import fmean

import httpx
from fastapi.testclient import TestClient
from tqdm import tqdm

from app.site import create_app
from app.turn.chat import Chat
from benchmarks.statements import TURN, letter, statements
from privacy.school import School
from solver.puzzle.cross import has_cross, spot_of
from solver.puzzle.cube import COLOUR_NAMES, SOLVED, Cube, scramble
from solver.puzzle.grip import grip_of, held
from solver.puzzle.moves import QUARTER_TURNS, Move, moves_named, written
from tutor.coaching.route import arrangement

SLIP_RATES = (0.0, 0.1, 0.25)
MOST_MESSAGES = 400  # any more is a dead end
ASKING = [
    "hint",
    "give me a hint",
    "I need another hint",
    "can I have a clue?",
    "I'm stuck",
    "I don't get it",
]
_REGRIP = re.compile(r"facing you \([xyz]|press Done")


class DeadEnd(Exception):
    pass


@dataclass
class Student:
    client: httpx.Client
    rng: random.Random
    slip_rate: float
    said: list[str] = field(default_factory=list)
    slips: int = 0
    checked: int = 0
    flagged: int = 0
    false: list[str] = field(default_factory=list)

    def learn(self) -> bool:
        """Whether the cube in the student's own hands ends with a white cross, and the tutor agrees."""
        token = self.client.post("/api/v1/guests", json={"nickname": "Simulated"}).json()["token"]
        self.headers = {"Authorization": f"Bearer {token}"}
        mixing = scramble(self.rng)
        self.real = self.screen = self.start = SOLVED.after(mixing)
        self.client.put(
            "/api/v1/lesson/cube", json={"cube": written(mixing)}, headers=self.headers
        ).raise_for_status()
        try:
            if self.rng.random() < 0.3:
                self.say("I'm holding it with yellow on top and green facing me")
            self.say("can you teach me the white cross?")
            while not has_cross(self.screen):
                self._ask_and_act()
            return has_cross(self.real) and self.say("I finished").startswith("Yes")
        except DeadEnd:
            return False

    def say(self, text: str) -> str:
        self.said.append(text)
        if len(self.said) > MOST_MESSAGES:
            raise DeadEnd
        reply = (
            self.client.post("/api/v1/chat", json={"text": text}, headers=self.headers)
            .raise_for_status()
            .json()
        )
        self.shown = moves_named(" ".join(reply["moves"]))
        cubes = list(accumulate(self.shown, lambda cube, move: cube.after([move]), initial=self.screen))
        self.screen = Cube(reply["cube"])
        if "to match yours" in reply["text"]:
            cubes, self.start = [self.screen], self.screen
        verdicts = [
            ("the moves give the cube", cubes[-1] == self.screen),
            *statements(reply["text"], cubes, self.start),
        ]
        self.checked += len(verdicts)
        self.flagged += reply["flag"] is not None
        self.false += [f"{claim!r} in {reply['text']!r}" for claim, true in verdicts if not true]
        return reply["text"]

    def _ask_and_act(self) -> None:
        self.real = held(self.real, grip_of(self.screen))
        reply = self.say("next step" if self.rng.random() < 0.08 else self.rng.choice(ASKING))
        if self.shown:  # a demonstration, to copy without telling the tutor
            for move in self.shown:
                self.real = self.real.after([move if move.is_rotation else self._perhaps_slip(move)[0]])
        elif _REGRIP.search(reply):
            self.say("done")
            self.real = self.real.after(self.shown)
        elif told := TURN.search(reply):
            self._turn(moves_named(told[4])[0])
        if arrangement(self.real) != arrangement(self.screen):
            self._resync()

    def _turn(self, wanted: Move) -> None:
        made, believed = self._perhaps_slip(wanted)
        self.real = self.real.after([made])
        advice = re.search(r"To take it back, do (.+)\.$", self.say(f"I did {believed}"))
        if advice and made == believed and (choice := self.rng.random()) < 0.8:
            self.say(f"I did {advice[1]}" if choice < 0.5 else "I'm lost")
            self.real = self.real.after(self.shown)

    def _perhaps_slip(self, wanted: Move) -> tuple[Move, Move]:
        """The turn that is made, and the turn that the student believes they made."""
        if self.rng.random() >= self.slip_rate:
            return wanted, wanted
        self.slips += 1
        other_face = self.rng.choice([turn for turn in QUARTER_TURNS if turn.letter != wanted.letter])
        wrong_direction, wrong_face, lost_grip = (
            (wanted.inverse,) * 2,
            (other_face,) * 2,
            (other_face, wanted),
        )
        return self.rng.choice([wrong_direction, wrong_face, lost_grip])

    def _resync(self) -> None:
        reply = self.say("my cube looks different")
        while asked := re.search(r"find the white-(\w+) edge", reply):
            white, other = (
                COLOUR_NAMES[self.real.centre(face)] for face in spot_of(self.real, letter(asked[1]))
            )
            reply = self.say(f"{white}, {other}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200, help="in all, shared between the slip rates")
    count = parser.parse_args().students
    with (
        tempfile.TemporaryDirectory() as home,
        TestClient(create_app(School.open(Path(home)), Chat.load)) as client,
    ):
        students = [
            Student(client, random.Random(seed), SLIP_RATES[seed % len(SLIP_RATES)]) for seed in range(count)
        ]
        reached = [student.learn() for student in tqdm(students, "Simulated students")]
    print("Slip rate  students  reached  slips  messages each  statements  false  flagged")
    for rate in SLIP_RATES:
        group = [student for student in students if student.slip_rate == rate]
        arrived = sum(
            done for student, done in zip(students, reached, strict=True) if student.slip_rate == rate
        )
        print(
            f"{rate:9.0%}{len(group):10}{arrived:9}{sum(each.slips for each in group):7}"
            f"{fmean(len(each.said) for each in group):15.1f}{sum(each.checked for each in group):12,}"
            f"{sum(len(each.false) for each in group):7}{sum(each.flagged for each in group):9}"
        )
    for false in [false for student in students for false in student.false][:10]:
        print("False:", false)


if __name__ == "__main__":
    main()
