"""Putting someone in a class."""

from sqlalchemy.engine import Connection

from privacy.storage.database import insert_if_new
from privacy.storage.schema import memberships, move_requests, people


def add_to_class(connection: Connection, class_id: str, person_id: str) -> None:
    """They are then no guest and no leaver, and nobody needs to ask for them in that class."""
    connection.execute(people.update().filter_by(id=person_id).values(is_guest=False, erase_at=None))
    connection.execute(move_requests.delete().filter_by(class_id=class_id, student_id=person_id))
    insert_if_new(connection, memberships, class_id=class_id, person_id=person_id)
