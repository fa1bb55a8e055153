"""Simulated students, who slip, take a mixed cube through every stage.

One follows only hints, on screen. One has a real cube, and enters it when it differs from the screen. One has
only the printed recipe. They find dead ends and false statements, and say nothing about real learning.
"""

import argparse
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from tqdm import trange

from benchmarks.recipe_reader import Lost, Reader
from benchmarks.stage_statements import statements
from explainer.recipe import recipe
from solver.puzzle.cube import SOLVED, Cube, scramble
from solver.puzzle.moves import QUARTER_TURNS, Move, Moves, length
from solver.stages.method import beginners_method
from tutor import conversation
from tutor.state.lesson import Lesson, Reply, first_lesson

SLIP_RATES = (0.0, 0.1, 0.25)
MOST_MESSAGES = 3000  # any more is a dead end
MOST_ATTEMPTS = 200
NOTICED = 0.95  # of the slips of a student with no tutor, who takes them back at once


@dataclass
class Student:
    seed: int
    slip_rate: float
    turns: int = 0
    checked: int = 0
    false: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.random = Random(self.seed)
        self.start = SOLVED.after(scramble(self.random))
        self.reply = Reply(first_lesson(self.seed, self.start))

    @property
    def screen(self) -> Cube:
        return self.reply.lesson.cube

    def follows_hints(self) -> bool:
        self._ask_for_the_whole_cube()
        for _ in range(MOST_MESSAGES):
            if self.screen == self.screen.solved():
                return "The cube is solved" in self.reply.text
            if arrow := self.reply.arrow:
                self._hear(conversation.make_moves(self._lesson, (self.perhaps_slip(arrow),)))
            else:
                self._hear(conversation.hint(self._lesson))
        return False

    def has_a_real_cube(self) -> bool:
        self._hear(conversation.request(self._lesson, "slower"))
        self._ask_for_the_whole_cube()
        real = self.start
        for _ in range(MOST_MESSAGES):
            if real == self.screen == real.solved():
                return True
            if real != self.screen:
                self._hear(conversation.hear_cube(self._lesson, real.stickers))
            elif self.reply.arrow:
                self._hear(conversation.request(self._lesson, "done"))
                real = real.after(map(self.perhaps_slip, self.reply.moves))
            else:
                self._hear(conversation.request(self._lesson, "what_next"))
        return False

    def has_only_the_recipe(self) -> bool:
        """After a slip that goes unnoticed, they start again from the daisy."""
        lines = [(line.stage, line.text) for line in recipe(beginners_method())]
        reader = _SlippingReader(self.start, self.random, student=self)
        for _ in range(MOST_ATTEMPTS):
            with suppress(_Muddled, Lost):
                reader.follow(lines)
            if reader.cube == reader.cube.solved():
                return True
        return False

    def perhaps_slip(self, wanted: Move) -> Move:
        made = wanted
        if not wanted.is_rotation and self.random.random() < self.slip_rate:
            others = [turn for turn in QUARTER_TURNS if turn != wanted]
            made = self.random.choice(
                [Move(wanted.letter, 1 + 2 * (wanted.quarters == 1)), self.random.choice(others)]
            )
        self.turns += length([made])
        return made

    @property
    def _lesson(self) -> Lesson:
        return self.reply.lesson

    def _ask_for_the_whole_cube(self) -> None:
        """Half go by the daisy, and half by the direct cross."""
        if self.seed % 2:
            self._hear(conversation.request(self._lesson, "daisy"))
        self._hear(conversation.request(self._lesson, "learn_stage", "the whole cube"))

    def _hear(self, reply: Reply) -> None:
        self.reply = reply
        verdicts = list(statements(reply.text, self.screen, reply.edge))
        self.checked += len(verdicts)
        self.false += [f"{claim!r} in {reply.text!r}" for claim, true in verdicts if not true]


class _Muddled(Exception):
    pass


@dataclass
class _SlippingReader(Reader):
    student: Student = field(kw_only=True)

    def _make(self, moves: Moves) -> None:
        for wanted in moves:
            while (made := self.student.perhaps_slip(wanted)) != wanted:
                if self.random.random() >= NOTICED:
                    super()._make((made,))
                    raise _Muddled
                self.student.turns += length([made])
            super()._make((wanted,))


WAYS: dict[str, Callable[[Student], bool]] = {
    "hints": Student.follows_hints,
    "real cube": Student.has_a_real_cube,
    "recipe": Student.has_only_the_recipe,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200, help="of each kind, at each slip rate")
    count = parser.parse_args().students
    print("Student    slip rate  students  solved  quarter turns each  statements  false")
    for name, learn in WAYS.items():
        for rate in SLIP_RATES:
            students = [Student(seed, rate) for seed in range(count)]
            solved = sum(learn(students[seed]) for seed in trange(count, leave=False, disable=None))
            false = [claim for student in students for claim in student.false]
            print(
                f"{name:<11}{rate:9.0%}{count:10}{solved:8}{fmean(each.turns for each in students):20.0f}"
                f"{sum(each.checked for each in students):12,}{len(false):7}",
                *false[:3],
                flush=True,
            )


if __name__ == "__main__":
    main()
