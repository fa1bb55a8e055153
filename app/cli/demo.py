"""`cubetutor demo`: two sample classes, with an account for every role."""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count

from actions.open_lesson import OpenLesson
from app.cli.home import at_school
from app.cli.terminal import add_json_flag, print_json
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.identity.accounts import SignInCard
from privacy.records import Records
from privacy.school import School
from solver.patterns.macro import shipped_library
from tutor.curriculum.mastery import pattern_skill
from tutor.curriculum.standing import SLIPS_WHEN_STUCK
from tutor.state.lesson import Reply, first_lesson

CLASSES = {
    ("Sample 7A", "Ms Okafor"): [
        "Amara Diallo",
        "Ben Carter",
        "Chen Wei",
        "Dina Haddad",
        "Emil Novak",
        "Farah Khan",
        "Gus Lindqvist",
    ],
    ("Sample 7B", "Mr Silva"): [
        "Hana Sato",
        "Ivan Petrov",
        "Jade Morgan",
        "Kofi Mensah",
        "Lucía Ramos",
        "Mateo Rossi",
        "Nia Brooks",
    ],
}
UNSTARTED = 2
"""The first students of each class have a parent and no history, for trying things out."""


def configure(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        for account in populate(school):
            if arguments.json:
                print_json(account)
            else:
                print(
                    "{role:8} {username:12} {password:20} {name}".format(**account),
                    account["class"] or "",
                    sep="  ",
                )
    if not arguments.json:
        print("\nEach line is a role, a username and a password. Sign in after `cubetutor serve`.")
    return 0


def populate(school: School) -> Iterator[dict[str, str | None]]:
    records = school.for_viewer(OPERATOR)
    admin = records.people.add_staff(Role.ADMIN, "Sample Admin")
    if not records.administration.readiness().has_contact:
        records.people.name_contacts(admin.id)
    yield _account(admin, None)
    for (class_name, teacher_name), names in CLASSES.items():
        class_name = _unused(records, class_name)
        class_id, teacher = (
            records.classes.create(class_name),
            records.people.add_staff(Role.TEACHER, teacher_name),
        )
        records.classes.enrol(class_id, teacher.id)
        yield _account(teacher, class_name)
        for place, name in enumerate(names):
            student = records.people.add_student(class_id, name)
            yield _account(student, class_name)
            if place < UNSTARTED:
                parent = records.people.add_parent(
                    student.id, f"{'Alex' if place else 'Sam'} {name.split()[-1]}"
                )
                yield _account(parent, class_name) | {"child": student.id}
            else:
                _invent_history(school, student, stuck=place % 2 == 1)


def _account(card: SignInCard, class_name: str | None) -> dict[str, str | None]:
    return vars(card) | {"role": card.role.value, "class": class_name}


def _unused(records: Records, name: str) -> str:
    taken = {each.name for each in records.classes.all()}
    return next(
        free for number in count(1) if (free := name if number == 1 else f"{name} ({number})") not in taken
    )


def _invent_history(school: School, student: SignInCard, stuck: bool) -> None:
    chance = random.Random(student.name)
    mastery = {
        pattern_skill(macro.moves): round(chance.uniform(0.6, 1) - 0.04 * place, 2)
        for place, macro in enumerate(shipped_library().macros)
    }
    lesson = replace(first_lesson(chance.getrandbits(48)), mastery=mastery)
    slips = SLIPS_WHEN_STUCK if stuck else 0
    lesson = replace(
        lesson, game=replace(lesson.game, number=1), attempt=replace(lesson.attempt, slips=slips)
    )
    with school.transaction(Viewer(student.id, Role.STUDENT)) as transaction:
        OpenLesson(transaction).keep(Reply(lesson))
        for game in range(chance.randint(2, 6)):
            started = transaction.now - timedelta(days=game + 1)
            finished = started + timedelta(seconds=chance.randint(60, 400))
            transaction.record_game(f"sample-{game}", started, finished, won=chance.random() < 0.75)
