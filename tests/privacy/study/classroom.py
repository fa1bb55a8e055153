"""A class of scripted students, taken through a study on a clock of its own."""

import random
from dataclasses import replace
from datetime import timedelta
from functools import partial

from audit.study.cubes import judged, matched_sets
from privacy.access.viewer import Viewer
from privacy.clock import utc_now
from privacy.study.design import CUBES_A_TEST, QUESTIONS, Group, Phase
from solver.puzzle.cube import Cube
from solver.searching.exact import shortest

SETS = matched_sets(random.Random(0))


def solution(cube):
    return [str(move) for move in shortest(Cube(cube))]


class Classroom:
    def __init__(self, school, cast, size=12):
        self.school, self.cast, self.class_id = school, cast, cast.class_id
        self.now = utc_now() - timedelta(days=1)
        self.staff = school.for_viewer(cast.teacher)
        self.students, self.parents = [], {}
        for number in range(size):
            card = self.staff.people.add_student(self.class_id, f"Pupil{number} Larkspur")
            self.students.append(Viewer(card.id, card.role))
            self.parents[card.id] = self.new_parent(card)

    def new_parent(self, student):
        card = self.staff.people.add_parent(student.id, "A Parent")
        return Viewer(card.id, card.role)

    def wait(self, **time):
        self.now += timedelta(**time)
        return self.now

    @property
    def study(self):
        return self.staff.studies.of(self.class_id, self.now)[1]

    def side_of(self, viewer):
        return self.school.for_viewer(viewer).participation

    def participant(self, student):
        return self.side_of(student).mine(self.now)[0].participant

    def group(self, group):
        ids = {pupil.id for pupil in self.study.pupils if pupil.group is group}
        return [student for student in self.students if student.id in ids]

    def closure(self, student):
        with self.school.transaction(student, self.now) as transaction:
            return transaction.closed_because

    def held_of(self, student):
        """The work that the student's own download has."""
        exported = self.school.for_viewer(student).rights.export(student.id)["studies"]
        return exported[0]["work"] if exported else None

    def open(self):
        self.staff.studies.open(self.class_id, SETS, self.now)
        self.study_id = self.study.id

    def answer(self, giver, student, granted):
        self.side_of(giver).answer(student.id, self.study_id, granted, self.wait(seconds=1))

    def agree(self, student):
        for giver in (student, self.parents[student.id]):
            self.answer(giver, student, True)

    def advance(self, phase, **options):
        self.staff.studies.advance(self.class_id, phase, now=self.wait(seconds=1), **options)

    def begin(self, student, test, number):
        return self.side_of(student).begin_cube(test, number, self.now)

    def turn(self, student, test, number, moves):
        return self.side_of(student).revise_cube(test, number, partial(judged, moves=moves), self.now)

    def sit(self, student, test, solves=0, seconds=30):
        """Solve so many cubes in so long each, and give up on the rest without a move."""
        for number in range(CUBES_A_TEST):
            cube, _ = self.begin(student, test, number).attempts[-1]
            self.wait(seconds=seconds)
            if number < solves:
                self.turn(student, test, number, solution(cube))
            else:
                self.side_of(student).revise_cube(
                    test, number, lambda _, each, now: replace(each, gave_up=True), self.now
                )

    def reach(self, phase):
        """Everyone agrees, and gives up on the first test."""
        self.open()
        for student in self.students:
            self.agree(student)
        for step in list(Phase)[1 : list(Phase).index(phase) + 1]:
            if step is Phase.LEARNING:
                for student in self.students:
                    self.sit(student, Phase.PRE_TEST)
            if step is Phase.ENDED:
                self.finish()
            self.advance(step)
        return self

    def finish(self):
        for group, solves in ((Group.TUTOR, (2, 2, 1)), (Group.GUIDE, (0, 1, 0))):
            for place, student in enumerate(self.group(group)):
                self.sit(student, Phase.POST_TEST, solves[place % 3])
                answers = dict.fromkeys(QUESTIONS, 2 + solves[place % 3] + place % 2) | {"safety": 5}
                self.side_of(student).hand_in(answers, self.now)
