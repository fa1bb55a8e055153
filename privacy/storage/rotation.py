"""Changing the master key. Only the data keys are wrapped afresh; no record is encrypted again."""

from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import func, select

from privacy.errors import Refused
from privacy.storage.schema import data_keys
from privacy.storage.store import Store


@dataclass(frozen=True)
class MasterKey:
    id: str
    current: bool
    wraps: int
    backups: list[str]
    """The backups that need it and are still where they were written."""


def master_keys(store: Store) -> list[MasterKey]:
    with store.database.reading() as connection:
        wraps = dict(
            connection.execute(
                select(data_keys.c.master_id, func.count()).group_by(data_keys.c.master_id)
            ).all()
        )
    backups = [entry for entry in store.ledger.entries("backed up") if Path(entry["path"]).exists()]
    ids = store.keyring.ids()
    return [
        MasterKey(
            each,
            each == ids[-1],
            wraps.get(each, 0),
            [entry["path"] for entry in backups if entry["master_id"] == each],
        )
        for each in ids
    ]


def rotate(store: Store) -> str:
    """Safe while serving. The old key is retired, not dropped, since backups may need it."""
    with store.database.lock("master keys"):
        master_id = store.keyring.add()
        with store.database.writing() as connection:
            for row in connection.execute(select(data_keys)).all():
                wrapper, wrapped = store.keyring.wrap(
                    store.keyring.unwrap(row.owner_id, row.master_id, row.wrapped)
                )
                connection.execute(
                    data_keys.update().filter_by(owner_id=row.owner_id),
                    {"master_id": wrapper, "wrapped": wrapped},
                )
    return master_id


def drop(store: Store, master_id: str) -> None:
    with store.database.lock("master keys"):
        key = next((each for each in master_keys(store) if each.id == master_id), None)
        if key is None:
            raise Refused(f"There is no master key {master_id}.")
        if key.current or key.wraps:
            raise Refused(f"Master key {master_id} is in use. Rotate first.")
        if key.backups:
            raise Refused(
                f"Master key {master_id} is needed by {', '.join(key.backups)}. Delete those backups first."
            )
        store.keyring.drop(master_id)
