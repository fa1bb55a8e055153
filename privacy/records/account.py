"""The viewer's own account."""

from privacy.access.retriever import Person, Scoped
from privacy.access.viewer import STAFF, Role
from privacy.errors import Refused
from privacy.identity import accounts, passwords
from privacy.identity.names import checked_email, tidy
from privacy.identity.sessions import Sessions, WrongPassword

LONGEST_GENDER = 40


class OwnAccount(Scoped):
    def details(self) -> Person:
        with self._store.database.reading() as connection:
            return self._retriever.me(connection)

    def confirm_password(self, current: str) -> None:
        try:
            Sessions(self._store).check_password(self.details().username, current)
        except WrongPassword:
            raise Refused("That is not your current password.") from None

    def change_password(self, current: str, new: str) -> None:
        """A guest has none to begin with, and keeps their progress by choosing one."""
        me = self.details()
        passwords.check_choice(new, me.role)
        if me.has_password:
            self.confirm_password(current)
        password_hash = passwords.hashed(new)
        with self._transaction() as connection:
            accounts.set_password(self._store, connection, me, password_hash)

    def set_gender(self, gender: str) -> None:
        self._retriever.require(Role.STUDENT)
        if len(gender := tidy(gender)) > LONGEST_GENDER:
            raise Refused(f"Please keep that to {LONGEST_GENDER} characters.")
        with self._transaction() as connection:
            accounts.revise(connection, self._retriever.me(connection), gender=gender)

    def set_email(self, email: str) -> None:
        self._retriever.require(*STAFF)
        with self._transaction() as connection:
            accounts.revise(connection, self._retriever.me(connection), email=checked_email(email))
