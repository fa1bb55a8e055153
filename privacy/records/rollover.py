"""A new school year: who moves to which class, who leaves, and who is new. Previewed, then done at once."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.access.retriever import Person, Purpose, Scoped
from privacy.access.viewer import STAFF, Role
from privacy.clock import utc_now
from privacy.errors import Conflict, Refused
from privacy.identity import accounts
from privacy.identity.enrolment import add_to_class
from privacy.identity.names import LONGEST_CLASS_NAME, checked_name, fold
from privacy.records.classes import found_class, visible_classes
from privacy.records.rosters import number_index
from privacy.roster.entries import RosterEntry, Skipped
from privacy.roster.next_year import Known, Listed, match
from privacy.safeguarding import routing
from privacy.settings import SchoolYear
from privacy.storage.schema import assignments, classes, memberships, move_requests, people, studies
from privacy.study import _leaving

LEAVER_DAYS = 90
FEWEST_LEAVER_DAYS, MOST_LEAVER_DAYS = 14, 3650

NextYear = Mapping[str, str | None] | list[RosterEntry]
"""A list of the whole school, or for each class's id the name of its next class, or None if it leaves."""


@dataclass(frozen=True)
class ClassChange:
    student: Person
    before: list[str]
    after: list[str]
    index: str | None = None
    """The keyed hash of their number in the list."""

    @property
    def is_move(self) -> bool:
        return set(map(fold, self.before)) != set(map(fold, self.after))


@dataclass(frozen=True)
class NextClass:
    name: str
    students: int
    is_new: bool
    teachers: list[str]


@dataclass(frozen=True)
class RolloverPlan:
    movers: list[ClassChange]
    leavers: list[ClassChange]
    staying: list[ClassChange]
    newcomers: list[Listed] = field(default_factory=list)
    unclear: list[Skipped] = field(default_factory=list)

    @property
    def digest(self) -> str:
        """It differs if anything that was previewed does."""
        changes = [(each.student.id, each.before, each.after) for each in self.movers + self.leavers]
        return hashlib.sha256(json.dumps([changes, list(map(vars, self.newcomers))]).encode()).hexdigest()


class Rollover(Scoped):
    def last_done(self) -> datetime | None:
        self._retriever.require(Role.ADMIN)
        with self._store.database.reading() as connection:
            return self._store.school_year(connection).started

    def preview(self, next_year: NextYear) -> RolloverPlan:
        with self._transaction() as connection:
            return self._plan(connection, next_year)

    def classes_after(self, plan: RolloverPlan) -> list[NextClass]:
        self._retriever.require(Role.ADMIN)
        places = [each.after for each in plan.movers + plan.staying]
        names = [name for each in places + [each.class_names for each in plan.newcomers] for name in each]
        spelled, sizes = {fold(name): name for name in reversed(names)}, Counter(map(fold, names))
        with self._store.database.reading() as connection:
            existing = set(connection.scalars(select(classes.c.folded_name)))
            teachers = self._classes_of(connection, *STAFF)
            called = self._retriever.adult_names(connection, set(teachers))
        return [
            NextClass(
                spelled[name],
                sizes[name],
                name not in existing,
                [called[each] for each, taught in teachers.items() if name in map(fold, taught.values())],
            )
            for name in sorted(sizes)
        ]

    def studies_ended_by(self, plan: RolloverPlan) -> list[str]:
        """The names of the classes whose studies are still running, and would be ended."""
        self._retriever.require(Role.ADMIN)
        running = select(classes.c.name).join(studies).where(studies.c.ends_at > utc_now())
        with self._store.database.reading() as connection:
            return sorted(connection.scalars(running.where(_left_by(plan.movers + plan.leavers))))

    def carry_out(
        self, next_year: NextYear, digest: str, leaver_days: int = LEAVER_DAYS, spared: Collection[str] = ()
    ) -> RolloverPlan:
        """Exactly what was previewed, in one transaction. Leavers who are `spared` stay as they are."""
        if not FEWEST_LEAVER_DAYS <= leaver_days <= MOST_LEAVER_DAYS:
            raise Refused(f"Keep leavers' accounts for {FEWEST_LEAVER_DAYS} to {MOST_LEAVER_DAYS:,} days.")
        now = utc_now()
        with (
            self._store.database.lock("roster"),
            self._transaction() as connection,
            routing.handing_over(connection, now),
        ):
            plan = self._plan(connection, next_year)
            if plan.digest != digest:
                raise Conflict(
                    "The classes have changed since that preview, so nothing was done. Check this one."
                )
            leavers = [each for each in plan.leavers if each.student.id not in spared]
            self._clear_classes(connection, _left_by(plan.movers + leavers), now)
            for each in plan.movers + leavers:
                connection.execute(memberships.delete().filter_by(person_id=each.student.id))
            for each in leavers:
                erase_at = now + timedelta(days=leaver_days)
                connection.execute(people.update().filter_by(id=each.student.id).values(erase_at=erase_at))
            self._put_in(connection, plan)
            self._store.configure(connection, SchoolYear(started_at=now.timestamp()))
        return RolloverPlan(plan.movers, leavers, plan.staying, plan.newcomers, plan.unclear)

    def _plan(self, connection: Connection, next_year: NextYear) -> RolloverPlan:
        self._retriever.require(Role.ADMIN)
        students = self._retriever.students(connection, Purpose.ACCOUNT, ~people.c.is_guest)
        if isinstance(next_year, list):
            return self._plan_by_list(connection, students, next_year)
        named = {
            class_id: None if name is None else checked_name(name, "class name", LONGEST_CLASS_NAME)
            for class_id, name in next_year.items()
        }
        seats, changes = self._classes_of(connection, Role.STUDENT), []
        for student in students:
            if now := seats.get(student.id):
                after = [named.get(class_id, name) for class_id, name in now.items()]
                # Whoever is in a class that leaves the school leaves its clubs too.
                kept = [] if None in after else _distinct(list(filter(None, after)))
                changes.append(ClassChange(student, list(now.values()), kept))
        return _sorted_out(changes, [], [])

    def _plan_by_list(
        self, connection: Connection, students: list[Person], entries: list[RosterEntry]
    ) -> RolloverPlan:
        seats = self._classes_of(connection, Role.STUDENT)
        indexes = dict(connection.execute(select(people.c.id, people.c.roster_index)).all())
        # Anyone can call themselves anything, so outside a class only a number identifies a student.
        students = [each for each in students if each.id in seats or indexes[each.id]]
        known = [Known(each.id, each.name, indexes[each.id]) for each in students]
        matches, changes = match(entries, known, lambda entry: number_index(self._store, entry)), []
        for student in students:
            before = list(seats.get(student.id, {}).values())
            if listed := matches.found.get(student.id):
                changes.append(ClassChange(student, before, _distinct(listed.class_names), listed.index))
            elif before:
                changes.append(ClassChange(student, before, before if student.id in matches.in_doubt else []))
        return _sorted_out(changes, matches.new, matches.unclear)

    def _classes_of(self, connection: Connection, *roles: Role) -> dict[str, dict[str, str]]:
        """For each person, the names of their classes by id."""
        seated = select(memberships, classes.c.name).select_from(memberships.join(classes).join(people))
        seats: dict[str, dict[str, str]] = defaultdict(dict)
        for row in connection.execute(seated.where(people.c.role.in_(roles)).order_by(classes.c.folded_name)):
            seats[row.person_id][row.class_id] = row.name
        return dict(seats)

    def _clear_classes(self, connection: Connection, which: ColumnElement, now: datetime) -> None:
        """Of their codes, which last year's students know, and of all that was set for those students."""
        ids = select(classes.c.id).where(which)
        _leaving.end(self._store, connection, now, studies.c.class_id.in_(ids))
        for table in (assignments, move_requests):
            connection.execute(table.delete().where(table.c.class_id.in_(ids)))
        blank = dict.fromkeys(("code", "cube", "cube_id", "cube_set_at", "sent_lesson", "paused_until"))
        connection.execute(classes.update().where(which).values(solutions_off=False, **blank))

    def _put_in(self, connection: Connection, plan: RolloverPlan) -> None:
        places = {each.student.id: each.after for each in plan.movers}
        for new in plan.newcomers:
            account = accounts.create(self._store, connection, Role.STUDENT, new.name, roster_index=new.index)
            places[account.id] = new.class_names
        for each in plan.movers + plan.staying:
            if each.index:
                connection.execute(
                    people.update().filter_by(id=each.student.id).values(roster_index=each.index)
                )
        ids = {fold(each.name): each.id for each in visible_classes(self._retriever, connection)}
        for student_id, names in places.items():
            for name in names:
                if fold(name) not in ids:
                    ids[fold(name)] = found_class(self._retriever, connection, name)
                add_to_class(connection, ids[fold(name)], student_id)


def _left_by(changes: list[ClassChange]) -> ColumnElement:
    left = {name for each in changes for name in set(map(fold, each.before)) - set(map(fold, each.after))}
    return classes.c.folded_name.in_(left)


def _distinct(names: list[str]) -> list[str]:
    return list({fold(name): name for name in names}.values())


def _sorted_out(changes: list[ClassChange], new: list[Listed], unclear: list[Skipped]) -> RolloverPlan:
    changes = sorted(changes, key=lambda each: list(map(fold, each.before)))
    return RolloverPlan(
        movers=[each for each in changes if each.after and each.is_move],
        leavers=[each for each in changes if not each.after],
        staying=[each for each in changes if not each.is_move],
        newcomers=new,
        unclear=unclear,
    )
