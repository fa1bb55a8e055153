"""A school's records. The rest of Cube Tutor starts here."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from privacy.access.retriever import Retriever
from privacy.access.viewer import Role, Viewer
from privacy.clock import utc_now
from privacy.consent.policy import DataKind, Policy
from privacy.errors import StorageError
from privacy.identity.admission import Admission
from privacy.identity.browser_state import BrowserState
from privacy.identity.sessions import Sessions
from privacy.identity.two_step import TwoStep
from privacy.records import Records
from privacy.settings import Settings
from privacy.storage import environment
from privacy.storage.database import Database
from privacy.storage.keys import Keyring
from privacy.storage.store import Store
from privacy.transaction import StudentTransaction, open_transaction


class School:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.home = store.home
        self.admission = Admission(store)
        self.sessions = Sessions(store)
        self.two_step = TwoStep(store)
        self.browser_state = BrowserState(store)

    @classmethod
    def open(cls, home: Path | None = None, database_url: str | None = None) -> "School":
        """Open the school in this folder, founding it or migrating it as needed."""
        home = environment.home_folder(home)
        keyring = Keyring(environment.key_file(home))
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            (home / "locks").mkdir(exist_ok=True)
            # SQLite does not wait its turn when two processes switch a new file to write-ahead logging.
            with FileLock(home / "locks" / "opening"):
                url = database_url or environment.database_url(home)
                database = Database(url, home / "locks", home / "reserve")
                database.migrate()
                return cls(Store(home, database, keyring))
        except OSError as error:
            raise StorageError(f"Cannot keep the school's data in {home}: {error.strerror}.") from error

    def close(self) -> None:
        self.store.database.close()

    def settings(self) -> Settings:
        with self.store.database.reading() as connection:
            return self.store.settings(connection)

    def policy(self) -> Policy:
        with self.store.database.reading() as connection:
            return self.store.policy(connection)

    def under_notice(self) -> dict[DataKind, datetime]:
        """The kinds whose terms in the latest policy have not started, and when they will."""
        with self.store.database.reading() as connection:
            return self.store.history(connection).under_notice(utc_now())

    def new_guest(self, nickname: str) -> Viewer:
        return self.admission.guest(nickname).viewer

    def for_viewer(self, viewer: Viewer) -> Records:
        return Records(Retriever(self.store, viewer))

    def student_viewer(self, student_id: str) -> Viewer:
        """For a caller, such as Rasa's action server, that is told who the student is by the chat."""
        viewer = Viewer(student_id, Role.STUDENT)
        with self.store.database.reading() as connection:
            retriever = Retriever(self.store, viewer)
            retriever.require(retriever.me(connection).role)
        return viewer

    def transaction(
        self,
        viewer: Viewer,
        now: datetime | None = None,
        idempotency_key: str | None = None,
        request: str | None = None,
    ) -> AbstractContextManager[StudentTransaction]:
        """`request` is what was asked for under the key. The key is then refused with any other request."""
        return open_transaction(Retriever(self.store, viewer), now, idempotency_key, request)

    @contextmanager
    def read_only_transaction(self, viewer: Viewer) -> Iterator[StudentTransaction]:
        """With no lock. Whatever is written in it is thrown away."""
        with self.store.database.reading() as connection:
            yield StudentTransaction(Retriever(self.store, viewer), connection, utc_now(), None)
