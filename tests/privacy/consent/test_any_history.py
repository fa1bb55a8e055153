"""Whatever families and the school do, what is stored, shown and downloaded is what each family agreed to."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import count, pairwise
from random import Random

import pytest

from privacy.access.viewer import Role, Viewer
from privacy.consent.policy import ADULTS, FIRST_POLICY, Basis, DataKind, Terms
from privacy.consent.retention import purge
from tests.privacy.consent.family import KINDS, chat, downloaded, replies_for_retries, shown, sides, stored

PARENT, STUDENT, NOBODY = frozenset({Role.PARENT}), frozenset({Role.STUDENT}), frozenset()
CHANGES = [
    *({"keep_days": days} for days in (3650, 200, 3650, 30)),
    *({"basis": Basis.PUBLIC_TASK, "consent_from": NOBODY, "keep_days": days} for days in (90, 200)),
    *({"basis": Basis.CONSENT, "consent_from": who} for who in (PARENT, STUDENT, PARENT | STUDENT)),
    *({"visible_to": frozenset(roles)} for roles in (ADULTS, ADULTS, [Role.PARENT], [Role.TEACHER])),
    *({"collected": collected} for collected in (True, True, False)),
]
SOME_KINDS = [KINDS, KINDS, KINDS[:1], KINDS[1:]]
FAMILIES = [0, 0, 0, 1]
WAITS = [{"minutes": 11}, *({"days": days} for days in (5, 15, 45, 100))]
EITHER = [True, False]
# Each step, with how often it is taken and the values that each of its arguments may have.
STEPS = {
    "the_students_chat": (1, []),
    "time_passes": (4, [WAITS, [True, True, False]]),
    "someone_answers": (2, [FAMILIES, [0, 1, 2], SOME_KINDS, EITHER]),
    "a_family_agrees_to_everything": (2, [FAMILIES]),
    "the_admin_publishes": (4, [SOME_KINDS, CHANGES]),
    "a_hold_is_placed_or_lifted": (1, [FAMILIES]),
    "a_parent_is_replaced": (1, [FAMILIES, EITHER, EITHER]),
}


@dataclass
class Version:
    number: int
    terms: Terms
    starts: datetime
    asked_afresh: int


@dataclass
class Family:
    student: Viewer
    parents: list[Viewer]
    held: bool = False
    yes: dict = field(default_factory=dict)  # for each kind and person, the version that they agreed to
    no: set = field(default_factory=set)  # of a kind and a person
    saved: dict = field(default_factory=dict)  # for each thing, when, and the version then in force
    overdue: set = field(default_factory=set)
    retries: dict = field(default_factory=dict)

    def refuses(self, kind):
        return any(each is kind for each, _ in self.no)

    def agreed(self, kind, since):
        return {who.role for (each, who), version in self.yes.items() if each is kind and version >= since}


class SchoolYears:
    """The model is the manual's table, applied to one saved thing at a time."""

    def __init__(self, school, cast, clock, families):
        self.school, self.cast, self.clock, self.numbers = school, cast, clock, count(1)
        self.admin = school.for_viewer(cast.admin)
        self.families = [Family(student, list(parents)) for student, parents in families]
        self.versions = {kind: [Version(1, FIRST_POLICY.terms[kind], clock.now(), 1)] for kind in KINDS}

    def in_force(self, kind):
        return [each for each in self.versions[kind] if each.starts <= self.clock.time][-1]

    def awaited(self, family, kind):
        version = self.in_force(kind)
        return version.terms.consent_from - family.agreed(kind, version.asked_afresh)

    def is_on(self, family, kind):
        collected = all(
            each.terms.collected for each in self.versions[kind][self.in_force(kind).number - 1 :]
        )
        return collected and not family.refuses(kind) and not self.awaited(family, kind)

    def promised(self, family, thing):
        """All the terms since it was saved, less those that the family has since given up by a yes."""
        kind, versions = thing[0], self.versions[thing[0]][family.saved[thing][1] - 1 :]
        for version, after in pairwise(versions):
            deciders = version.terms.consent_from | after.terms.consent_from or PARENT
            if not deciders <= family.agreed(kind, after.number):
                yield version.terms
        yield versions[-1].terms

    def sweep(self, families, kinds):
        for family in families:
            for thing, (at, _) in list(family.saved.items()):
                days = min(terms.keep_days * terms.collected for terms in self.promised(family, thing))
                is_due = family.refuses(thing[0]) or at + timedelta(days) <= self.clock.time
                if thing[0] in kinds and is_due:
                    family.overdue.add(thing)
            while family.overdue and not family.held:
                del family.saved[family.overdue.pop()]

    def open_to(self, family, role):
        return {
            thing
            for thing in family.saved
            if role is Role.STUDENT or all(role in each.visible_to for each in self.promised(family, thing))
        }

    def on_pages_of(self, family, role):
        return {
            (kind, number)
            for kind, number in self.open_to(family, role) - family.overdue
            if kind is not DataKind.INTERFACE and (role in PARENT | STUDENT or self.is_on(family, kind))
        }

    def the_students_chat(self):
        for family in self.families:
            number = next(self.numbers)
            family.retries[number] = at = chat(self.school, family.student, number)
            for kind in KINDS:
                if self.is_on(family, kind):
                    family.saved[kind, number] = at, self.in_force(kind).number

    def someone_answers(self, which, who, kinds, granted):
        family = self.families[which]
        giver = [*family.parents, family.student][min(who, len(family.parents))]
        for kind in kinds:
            self.school.for_viewer(giver).consents.answer(family.student.id, kind, granted)
            if granted:
                self.sweep([family], [kind])
                family.yes[kind, giver] = self.versions[kind][-1].number
                present = {*family.parents, family.student}
                gone = {each for _, each in family.no if each not in present and giver.role is Role.PARENT}
                family.no -= {(kind, each) for each in (giver, *gone)}
            else:
                family.yes.pop((kind, giver), None)
                family.no.add((kind, giver))
                family.retries.clear()
                self.sweep([family], [kind])

    def a_family_agrees_to_everything(self, which):
        for who in range(len(self.families[which].parents) + 1):
            self.someone_answers(which, who, KINDS, True)

    def the_admin_publishes(self, kinds, change):
        new = {kind: replace(self.versions[kind][-1].terms, **change) for kind in kinds}
        new = {kind: terms for kind, terms in new.items() if terms != self.versions[kind][-1].terms}
        if not new:
            return
        number = self.admin.administration.publish_policy(new, "A change").version
        for kind, versions in self.versions.items():
            last, now = versions[-1], self.clock.time
            terms, old, today = new.get(kind, last.terms), last.terms, self.in_force(kind).terms
            asks_more = (
                terms.keep_days > old.keep_days
                or terms.visible_to - old.visible_to
                or old.consent_from - terms.consent_from
                or terms.basis is not old.basis
                or terms.collected > old.collected
            )
            starts = now
            if today.consent_from - terms.consent_from or (
                terms.collected > today.collected and not terms.consent_from
            ):
                starts = now + timedelta(days=14) if asks_more else last.starts
            versions.append(Version(number, terms, starts, number if asks_more else last.asked_afresh))
        self.sweep(self.families, new)

    def time_passes(self, length, purged):
        self.the_students_chat()
        self.clock.wait(**length)
        if purged:
            purge(self.school.store, self.clock.now())
            self.sweep(self.families, KINDS)
            for family in self.families:
                family.retries.clear()

    def a_hold_is_placed_or_lifted(self, which):
        family = self.families[which]
        family.held = not family.held
        self.admin.rights.set_legal_hold(family.student.id, family.held)
        if not family.held:
            self.sweep([family], KINDS)

    def a_parent_is_replaced(self, which, erased, objects):
        if objects:
            self.someone_answers(which, 0, KINDS[:1], False)
        family = self.families[which]
        parent = family.parents.pop(0)
        if erased:
            self.admin.people.remove_adult(parent.id)
        else:
            self.admin.people.unlink_parent(family.student.id, parent.id)
        family.yes = {key: version for key, version in family.yes.items() if key[1] != parent}
        family.parents.append(Viewer(self.admin.people.add_parent(family.student.id, "Pat").id, Role.PARENT))

    def what_is_stored_was_agreed_to(self):
        for family in self.families:
            assert stored(self.school, family.student) == set(family.saved)
            assert replies_for_retries(self.school, family.student) == set(family.retries)

    def pages_show_what_was_agreed_to(self):
        family = self.families[0]
        for viewer in (family.student, family.parents[0], self.cast.teacher):
            assert shown(self.school, viewer, family.student) == self.on_pages_of(family, viewer.role)
        staff = set().union(*(self.on_pages_of(each, Role.ADMIN) for each in self.families))
        texts = {number for kind, number in staff if kind is DataKind.TEXT}
        assert {int(each.text) for each in self.admin.administration.questions()} == texts
        assert sides(vars(each) for one in self.admin.reviews.recent() for each in one.exchanges) <= staff

    def a_download_has_all_that_is_held(self):
        family = self.families[0]
        for viewer in (family.student, family.parents[0]):
            assert downloaded(self.school, viewer, family.student) == self.open_to(family, viewer.role)

    def parents_are_told_where_things_stand(self):
        for family in self.families:
            parent = family.parents[0]
            ((_, permissions),) = self.school.for_viewer(parent).consents.of_my_children()
            for told in (each for each in permissions if each.kind in KINDS):
                kind, latest = told.kind, self.versions[told.kind][-1]
                left_behind = {who for each, who in family.no if each is kind} - {
                    *family.parents,
                    family.student,
                }
                asked = Role.PARENT in self.awaited(family, kind) or bool(left_behind)
                assert told.allowed == self.is_on(family, kind)
                assert told.waits_for_me == (
                    asked and latest.terms.collected and (kind, parent) not in family.no
                )
                assert told.deletion_on_hold == any(each is kind for each, _ in family.overdue)
                assert told.has_saved == any(each is kind for each, _ in family.saved.keys() - family.overdue)
                if latest.starts > self.clock.time and latest.terms.collected:
                    assert told.change.under_notice
                if told.waits_for_me and (agreed := family.yes.get((kind, parent))):
                    longer = latest.terms.keep_days > self.versions[kind][agreed - 1].terms.keep_days
                    assert told.change or not longer


@pytest.mark.parametrize(
    ("home", "seed"), [*(("sqlite", seed) for seed in range(10)), ("postgresql", 10)], indirect=["home"]
)
def test_what_is_stored_shown_and_downloaded_is_what_each_family_agreed_to(school, cast, clock, seed):
    """A seeded walk, since the few examples that Hypothesis has time for are too alike to reach a notice."""

    def new_parent(student):
        return Viewer(school.for_viewer(cast.admin).people.add_parent(student.id, "Sam").id, Role.PARENT)

    families = [(cast.ada, [cast.parent, new_parent(cast.ada)]), (cast.ben, [new_parent(cast.ben)])]
    years, random = SchoolYears(school, cast, clock, families), Random(seed)
    for which in range(2):
        years.someone_answers(which, 0, KINDS, True)
    for _ in range(random.choice([1, 1, 12])):
        years.time_passes({"hours": 1}, False)
    for step in random.choices(list(STEPS), [weight for weight, _ in STEPS.values()], k=30):
        arguments = [random.choice(values) for values in STEPS[step][1]]
        print(step, *arguments)  # the history, if it fails
        getattr(years, step)(*arguments)
        years.what_is_stored_was_agreed_to()
        years.pages_show_what_was_agreed_to()
        years.a_download_has_all_that_is_held()
        years.parents_are_told_where_things_stand()
