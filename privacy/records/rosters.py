"""Previewing a class list and enrolling it."""

import zlib
from base64 import b64decode, b64encode
from dataclasses import astuple, dataclass, field
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.access.retriever import Purpose, Scoped
from privacy.access.viewer import STAFF, Role
from privacy.clock import utc_now
from privacy.errors import Conflict, StorageError
from privacy.identity import accounts
from privacy.identity.enrolment import add_to_class
from privacy.identity.names import fold
from privacy.records.classes import found_class, visible_classes
from privacy.records.moves import ask_for
from privacy.roster.entries import Roster, RosterEntry, Skipped
from privacy.roster.matching import Enrolled, Placement, Plan, place
from privacy.safeguarding import routing
from privacy.storage.columns import new_id
from privacy.storage.database import upsert
from privacy.storage.keys import DataKey
from privacy.storage.schema import classes, memberships, people, roster_drafts
from privacy.storage.store import Store

BATCH = 200
"""Students enrolled in one transaction, so that a long list never holds up a lesson."""
_EXPIRED = "That preview has expired or was already imported. Choose the file again."


@dataclass(frozen=True)
class Upload:
    """A file being previewed. It has columns that are never kept, so only the preview holds its key."""

    content: bytes = field(repr=False)
    key: str = field(repr=False, default_factory=lambda: DataKey("").secret.hex())


def number_index(store: Store, entry: RosterEntry) -> str | None:
    return store.index("roster", fold(entry.number)) if entry.number else None


class Rosters(Scoped):
    def preview(self, roster: Roster) -> Plan:
        self._retriever.require(*STAFF)
        with self._transaction() as connection:
            mine = {fold(each.name): each.id for each in visible_classes(self._retriever, connection)}
            closed = set(connection.scalars(select(classes.c.folded_name))) - mine.keys()
            wanted = {fold(entry.class_name) for entry in roster.entries}
            enrolled = self._enrolled(connection, roster, {mine[name] for name in wanted & mine.keys()})
        refused = [
            Skipped(
                entry.row,
                f"The class “{entry.class_name}” is not one of yours. An admin can add you to it.",
            )
            for entry in roster.entries
            if fold(entry.class_name) in closed
        ]
        plan = place(
            [entry for entry in roster.entries if fold(entry.class_name) not in closed], enrolled, self._index
        )
        return Plan(
            plan.placements, sorted(roster.skipped + refused + plan.skipped, key=lambda each: each.row)
        )

    def enrol(self, roster: Roster) -> Plan:
        """Safe to run again, after an interruption or with a longer list.

        Only here is another teacher's student told from a new one. A preview leaves no trace, so if it told
        them apart, a teacher could try numbers in it.
        """
        with self._store.database.lock("roster"):
            plan = self.preview(roster)
            class_ids, made = self._classes(plan), dict[str, str]()
            asked_for = set[RosterEntry]()
            for start in range(0, len(plan.placements), BATCH):
                with self._transaction() as connection, routing.handing_over(connection, utc_now()):
                    for placement in plan.placements[start : start + BATCH]:
                        class_id = class_ids[fold(placement.entry.class_name)]
                        if student_id := self._someone_elses(connection, placement):
                            ask_for(self._retriever, connection, student_id, placement.entry.name, class_id)
                            asked_for.add(placement.entry)
                        else:
                            add_to_class(connection, class_id, self._admit(connection, placement, made))
        placed = [each for each in plan.placements if each.entry not in asked_for]
        return Plan(placed, plan.skipped, sorted(asked_for, key=lambda entry: entry.row))

    def keep_draft(self, roster: Roster, upload: Upload | None = None) -> str:
        """Hold what was read, sealed, until the preview is confirmed, and the file to read it another way."""
        self._retriever.require(*STAFF)
        draft_id = new_id()
        draft = {"entries": list(map(astuple, roster.entries)), "file": upload and self._sealed(upload)}
        with self._transaction() as connection:
            entries = self._retriever.me(connection).key.seal("roster", draft)
            upsert(
                connection,
                roster_drafts,
                person_id=self._viewer.id,
                id=draft_id,
                entries=entries,
                at=utc_now(),
            )
        return draft_id

    def draft_upload(self, key: str) -> Upload:
        """The file of the viewer's preview, for whoever has that preview's key."""
        sealed = self._draft(roster_drafts.c.person_id == self._viewer.id).get("file") or ""
        try:
            packed = DataKey(self._viewer.id, bytes.fromhex(key)).open("roster file", b64decode(sealed))
            return Upload(zlib.decompress(b64decode(packed)), key)
        except (StorageError, ValueError, zlib.error):
            raise Conflict(_EXPIRED) from None

    def has_draft(self, draft_id: str) -> bool:
        mine = select(roster_drafts.c.id).filter_by(person_id=self._viewer.id, id=draft_id)
        with self._store.database.reading() as connection:
            return connection.scalar(mine) is not None

    def draft_entries(self, draft_id: str) -> list[RosterEntry]:
        this = (roster_drafts.c.person_id == self._viewer.id) & (roster_drafts.c.id == draft_id)
        return [RosterEntry(*entry) for entry in self._draft(this)["entries"]]

    def enrol_draft(self, draft_id: str) -> Plan:
        plan = self.enrol(Roster(self.draft_entries(draft_id), []))
        self.drop_draft(draft_id)
        return plan

    def drop_draft(self, draft_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(roster_drafts.delete().filter_by(person_id=self._viewer.id, id=draft_id))

    def _sealed(self, upload: Upload) -> str:
        packed = b64encode(zlib.compress(upload.content, 1)).decode()
        return b64encode(
            DataKey(self._viewer.id, bytes.fromhex(upload.key)).seal("roster file", packed)
        ).decode()

    def _draft(self, which: ColumnElement) -> dict[str, Any]:
        with self._store.database.reading() as connection:
            draft = self._retriever.me(connection).key.open(
                "roster", connection.scalar(select(roster_drafts.c.entries).where(which))
            )
        if draft is None:
            raise Conflict(_EXPIRED)
        return draft if isinstance(draft, dict) else {"entries": draft}  # as the first release kept it

    def _index(self, entry: RosterEntry) -> str | None:
        return number_index(self._store, entry)

    def _someone_elses(self, connection: Connection, placement: Placement) -> str | None:
        if placement.student_id or not (index := self._index(placement.entry)):
            return None
        return self._retriever.id_of_someone_elses(connection, index, placement.entry.name)

    def _enrolled(self, connection: Connection, roster: Roster, class_ids: set[str]) -> list[Enrolled]:
        """The students whom the list might mean: those in its classes, and those with one of its numbers."""
        numbers = set(map(self._index, roster.entries)) - {None}
        in_class = select(
            people.c.id, people.c.roster_index, classes.c.id.label("class_id"), classes.c.folded_name
        )
        joined = people.outerjoin(memberships).outerjoin(classes)
        rows = connection.execute(in_class.select_from(joined).where(people.c.role == Role.STUDENT)).all()
        rows = [row for row in rows if row.class_id in class_ids or row.roster_index in numbers]
        ids, names = list({row.id for row in rows}), dict[str, str]()
        for start in range(0, len(ids), BATCH):
            found = self._retriever.students(
                connection, Purpose.ACCOUNT, people.c.id.in_(ids[start : start + BATCH])
            )
            names |= {student.id: student.name for student in found}
        return [
            Enrolled(row.id, fold(names[row.id]), row.folded_name, row.roster_index)
            for row in rows
            if row.id in names
        ]

    def _classes(self, plan: Plan) -> dict[str, str]:
        with self._transaction() as connection:
            ids = {fold(each.name): each.id for each in visible_classes(self._retriever, connection)}
            for name in dict.fromkeys(placement.entry.class_name for placement in plan.placements):
                if fold(name) not in ids:
                    ids[fold(name)] = found_class(self._retriever, connection, name)
            return ids

    def _admit(self, connection: Connection, placement: Placement, made: dict[str, str]) -> str:
        entry, index = placement.entry, self._index(placement.entry)
        if placement.student_id:
            if placement.renamed:
                student = self._retriever.student(connection, placement.student_id, Purpose.ACCOUNT)
                accounts.revise(connection, student, name=entry.name)
            if index:
                connection.execute(
                    people.update().filter_by(id=placement.student_id), {"roster_index": index}
                )
            return placement.student_id
        # One number and name on several rows is one student in several classes.
        identity = f"{index}/{fold(entry.name)}" if index else new_id()
        if identity not in made:
            made[identity] = accounts.create(
                self._store, connection, Role.STUDENT, entry.name, roster_index=index
            ).id
        return made[identity]
