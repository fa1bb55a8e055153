"""The database together with the keys that open it, and the school-wide records that all else consults."""

import hmac
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy.clock import utc_now
from privacy.consent.history import History, Published
from privacy.consent.policy import FIRST_POLICY, DataKind, Policy, Terms
from privacy.safeguarding._unfiled import UnfiledMessages
from privacy.settings import MailServer, SchoolYear, Section, Settings, SetupLink, SignInRules
from privacy.storage import statements
from privacy.storage.database import Database, upsert
from privacy.storage.keys import DataKey, Keyring
from privacy.storage.ledger import Ledger
from privacy.storage.schema import configuration, data_keys, policies

SCHOOL = "school"

_SECTION = select(configuration.c.value).where(configuration.c.name == bindparam("name"))
_NEWEST_POLICY = (
    select(policies.c.version, policies.c.published_at).order_by(policies.c.version.desc()).limit(1)
)


class Store:
    def __init__(self, home: Path, database: Database, keyring: Keyring) -> None:
        self.home = home
        self.database = database
        self.keyring = keyring
        self.ledger = Ledger(home / "erasures.jsonl")
        self.serving_lock = home / "locks" / "serving"
        """Shared by the running servers, and held alone by a restore."""
        self.reload()

    def reload(self) -> None:
        """Take up the school's own key, founding the school if the database is new."""
        self._history: History | None = None
        with self.database.lock("founding"), self.database.writing() as connection:
            self._school_key = self.stored_key(connection, SCHOOL) or self._found(connection)
        self.unfiled = UnfiledMessages(self.home / "unfiled", self._school_key)

    def _found(self, connection: Connection) -> DataKey:
        if not self.keyring.path.exists():
            self.keyring.add()
        self.publish(connection, FIRST_POLICY, "The policy that Cube Tutor starts with.")
        return self.new_key(connection, SCHOOL)

    def new_key(self, connection: Connection, owner_id: str) -> DataKey:
        key = DataKey(owner_id)
        master_id, wrapped = self.keyring.wrap(key)
        connection.execute(
            data_keys.insert(), {"owner_id": owner_id, "master_id": master_id, "wrapped": wrapped}
        )
        return key

    def stored_key(self, connection: Connection, owner_id: str) -> DataKey | None:
        row = connection.execute(select(data_keys).where(data_keys.c.owner_id == owner_id)).first()
        return row and self.keyring.unwrap(owner_id, row.master_id, row.wrapped)

    def index(self, purpose: str, text: str) -> str:
        """A keyed hash, by which a sealed value is found without being stored."""
        secret = hmac.digest(self._school_key.secret, f"index/{purpose}".encode(), "sha256")
        return hmac.digest(secret, text.encode(errors="replace"), "sha256").hex()

    def settings(self, connection: Connection) -> Settings:
        # They were checked when saved, and they are read on every request.
        return Settings.construct(**(self._section(connection, Settings) or {}))

    def mail_server(self, connection: Connection) -> MailServer | None:
        stored = self._section(connection, MailServer)
        return stored and MailServer(**stored)

    def setup_link(self, connection: Connection) -> SetupLink:
        return SetupLink(**(self._section(connection, SetupLink) or {}))

    def sign_in_rules(self, connection: Connection) -> SignInRules:
        return SignInRules(**(self._section(connection, SignInRules) or {}))

    def school_year(self, connection: Connection) -> SchoolYear:
        return SchoolYear(**(self._section(connection, SchoolYear) or {}))

    def configure(self, connection: Connection, section: Section) -> None:
        name = type(section).__name__
        upsert(connection, configuration, name=name, value=self._school_key.seal(name, section.dict()))

    def _section(self, connection: Connection, section: type[Section]) -> Any:
        name = section.__name__
        rows = statements.run(connection, _SECTION, name=name)
        return self._school_key.open(name, rows[0].value) if rows else None

    def policy(self, connection: Connection) -> Policy:
        return self.history(connection).latest

    def history(self, connection: Connection) -> History:
        """Every turn needs it, and a version never changes, so it is read again only for a new one."""
        (newest,), history = statements.run(connection, _NEWEST_POLICY), self._history
        if history is None or (history.latest.version, history.versions[-1].at) != tuple(newest):
            rows = connection.execute(select(policies).order_by(policies.c.version))
            history = History([Published(read_policy(row), row.note, row.published_at) for row in rows])
            self._history = history
        return history

    def publish(self, connection: Connection, policy: Policy, note: str, at: datetime | None = None) -> None:
        terms = {kind.value: each.to_json() for kind, each in policy.terms.items()}
        connection.execute(
            policies.insert().values(
                version=policy.version, terms=terms, note=note, published_at=at or utc_now()
            )
        )


def read_policy(row: Any) -> Policy:
    return Policy(row.version, {kind: Terms.from_json(row.terms[kind.value]) for kind in DataKind})
