"""Every table, with what it holds, how it is exported and how it is deleted.

A `LargeBinary` column is sealed with AES-GCM under the key of the person that the row is about.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
)

from privacy.storage.columns import Id, Moment

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


class Erasure(Enum):
    DELETED = "deleted"
    HELD = "deleted, unless a safeguarding disclosure needs it"
    UNAFFECTED = "holds nothing about a student"


@dataclass(frozen=True)
class Handling:
    holds: str
    export: str | None
    """The section of a student's export that carries it. None for secrets, and for what is not personal."""
    erasure: Erasure
    owner: str = "student_id"
    """The column that names the person."""


def table(name: str, handling: Handling, *parts: Any) -> Table:
    return Table(name, metadata, *parts, info={"handling": handling})


def required(name: str, kind: Any, **options: Any) -> Column:
    return Column(name, kind, nullable=False, **options)


def _flag(name: str) -> Column:
    return required(name, Boolean, server_default=false())


def belongs_to(name: str, parent: str, **options: Any) -> Column:
    return Column(name, Id, ForeignKey(f"{parent}.id", ondelete="CASCADE"), nullable=False, **options)


def student(**options: Any) -> Column:
    return belongs_to("student_id", "people", **options)


people = table(
    "people",
    Handling("Accounts: name, username, password hash, optional gender", "profile", Erasure.HELD, "id"),
    Column("id", Id, primary_key=True),
    required("role", String(16), index=True),
    required("profile", LargeBinary),
    Column("username_index", Id, unique=True),
    Column("roster_index", Id, index=True),
    Column("password_hash", Text),
    required("is_guest", Boolean, default=False),
    Column("safeguarding_rank", Integer, unique=True),
    required("legal_hold", Boolean, default=False),
    required("created_at", Moment),
    Column("erased_at", Moment),
    Column("webhook", LargeBinary),
    Column("overdue", JSON(none_as_null=True)),
    Column("erase_at", Moment),
    Column("two_step_waived_until", Moment),
)
data_keys = table(
    "data_keys",
    Handling("Each person's key, wrapped by the master key", None, Erasure.HELD, "owner_id"),
    Column("owner_id", Id, primary_key=True),
    required("master_id", Id),
    required("wrapped", LargeBinary),
)
sessions = table(
    "sessions",
    Handling("Hashes of sign-in tokens", None, Erasure.DELETED, "person_id"),
    Column("token_hash", Id, primary_key=True),
    belongs_to("person_id", "people", index=True),
    required("started_at", Moment),
    required("seen_at", Moment),
)
sign_in_attempts = table(
    "sign_in_attempts",
    Handling("Counts of wrong passwords, by a keyed hash of what was typed", None, Erasure.UNAFFECTED),
    Column("username_index", Id, primary_key=True),
    required("failures", Integer),
    required("tried_at", Moment),
)
authenticators = table(
    "authenticators",
    Handling("Staff's two-step secrets, and hashes of their recovery codes", None, Erasure.UNAFFECTED),
    belongs_to("person_id", "people", primary_key=True),
    required("secret", LargeBinary),
    required("last_step", Integer),
    required("recovery_hashes", JSON),
    required("failures", Integer),
    required("tried_at", Moment),
)
browser_state = table(
    "browser_state",
    Handling(
        "Answers to forms, for minutes, under a key that only the browser has", None, Erasure.UNAFFECTED
    ),
    Column("id", Id, primary_key=True),
    Column("value", LargeBinary),
    required("expires_at", Moment),
)
classes = table(
    "classes",
    Handling("Class names, codes, and what the teacher has set for each", None, Erasure.UNAFFECTED),
    Column("id", Id, primary_key=True),
    required("name", Text),
    required("folded_name", Text, unique=True),
    Column("code", Id, unique=True),
    Column("cube_id", Id),
    Column("cube", Text),
    Column("cube_set_at", Moment),
    Column("paused_until", Moment),
    Column("sent_lesson", Integer),
    _flag("solutions_off"),
)
assignments = table(
    "assignments",
    Handling("The lessons set for each class, and their dates", None, Erasure.UNAFFECTED),
    belongs_to("class_id", "classes", primary_key=True),
    Column("lesson", Integer, primary_key=True, autoincrement=False),
    required("due", String(10)),
    required("late_from", Moment),
)
memberships = table(
    "memberships",
    Handling("Who studies in or teaches each class", "classes", Erasure.HELD, "person_id"),
    belongs_to("class_id", "classes", primary_key=True),
    belongs_to("person_id", "people", primary_key=True, index=True),
)
move_requests = table(
    "move_requests",
    Handling("Requests for a student whom another teacher has", "move_requests", Erasure.DELETED),
    student(primary_key=True),
    belongs_to("class_id", "classes", primary_key=True),
    required("id", Id, unique=True),
    belongs_to("asked_by", "people"),
    required("listed_name", LargeBinary),
    _flag("declined"),
    required("at", Moment),
)
guardians = table(
    "guardians",
    Handling("Whose parent is who", "parents", Erasure.DELETED),
    belongs_to("parent_id", "people", primary_key=True),
    student(primary_key=True, index=True),
)
roster_drafts = table(
    "roster_drafts",
    Handling("A class list between its preview and its import, an hour at most", None, Erasure.UNAFFECTED),
    belongs_to("person_id", "people", primary_key=True),
    required("id", Id),
    required("entries", LargeBinary),
    required("at", Moment),
)
configuration = table(
    "configuration",
    Handling("The school's settings and mail server", None, Erasure.UNAFFECTED),
    Column("name", Id, primary_key=True),
    required("value", LargeBinary),
)
policies = table(
    "policies",
    Handling("Every version of the data policy", None, Erasure.UNAFFECTED),
    Column("version", Integer, primary_key=True, autoincrement=False),
    required("terms", JSON),
    required("note", Text),
    required("published_at", Moment),
)
consents = table(
    "consents",
    Handling("Who agreed to or refused which kind of data, under which version", "consents", Erasure.DELETED),
    student(primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("giver_id", Id, primary_key=True),
    required("granted", Boolean),
    required("policy_version", Integer),
    required("at", Moment),
    _flag("lifted"),
)
lessons = table(
    "lessons",
    Handling("The lesson in hand, progress and game totals", "progress", Erasure.DELETED),
    student(primary_key=True),
    Column("state", LargeBinary),
    Column("progress", LargeBinary),
    required("games_played", Integer, default=0),
    required("games_won", Integer, default=0),
    required("winning_seconds", Float, default=0),
    required("active_at", Moment),
    Column("disclosure_id", Id),
    required("follow_ups_left", Integer, default=0),
    Column("mentions", LargeBinary),
    Column("recent", LargeBinary),
    Column("recent_at", Moment),
    Column("hand_raised_at", Moment),
)
games = table(
    "games",
    Handling("Each cube attempted: when, and whether it was won", "games", Erasure.DELETED),
    student(primary_key=True),
    Column("id", Id, primary_key=True),
    required("started_at", Moment),
    Column("finished_at", Moment),
    required("won", Boolean),
    required("winning_seconds", Float),
    Column("turns", Integer),
)
answers = table(
    "answers",
    Handling("Replies kept for minutes, to answer a retried request", None, Erasure.DELETED),
    student(primary_key=True),
    Column("key_hash", Id, primary_key=True),
    required("result", LargeBinary),
    required("at", Moment),
    Column("request_hash", Id),
)
spent_keys = table(
    "spent_keys",
    Handling("Hashes of the keys of requests whose replies are gone, for a day", None, Erasure.UNAFFECTED),
    Column("digest", Id, primary_key=True),
    required("at", Moment),
)
studies = table(
    "studies",
    Handling("Each class's study: its phase, its cubes and its groups' totals", None, Erasure.UNAFFECTED),
    Column("id", Id, primary_key=True),
    Column("class_id", Id, ForeignKey("classes.id", ondelete="SET NULL"), unique=True),
    required("phase", String(16)),
    required("cubes", JSON),
    required("drawn", JSON),
    Column("totals", JSON(none_as_null=True)),
    required("ends_at", Moment),
)
study_consents = table(
    "study_consents",
    Handling("A parent's and a student's own yes or no to a study", "studies", Erasure.DELETED),
    belongs_to("study_id", "studies", primary_key=True),
    student(primary_key=True, index=True),
    Column("giver_id", Id, primary_key=True),
    required("granted", Boolean),
    required("at", Moment),
)
study_records = table(
    "study_records",
    Handling("A student's group in a study, with their tests and answers", "studies", Erasure.DELETED),
    belongs_to("study_id", "studies", primary_key=True),
    student(primary_key=True, index=True),
    Column("cube_order", Integer),
    Column("arm", String(16)),
    Column("work", LargeBinary),
    Column("testing_until", Moment),
    _flag("finished"),
    Column("left_at", Moment),
)
conversations = table(
    "conversations",
    Handling("Sittings, each with a teacher's label", "conversations", Erasure.DELETED),
    Column("id", Id, primary_key=True),
    student(),
    required("started_at", Moment),
    required("last_at", Moment),
    Column("label", String(32)),
    Column("labelled_by", Id),
    Index("ix_conversations_latest", "student_id", "last_at"),
)
exchanges = table(
    "exchanges",
    Handling("Messages, with personal details masked, and replies", "conversations", Erasure.DELETED),
    Column("id", Integer, primary_key=True),
    belongs_to("conversation_id", "conversations"),
    student(index=True),
    Column("message", LargeBinary),
    Column("reply", LargeBinary),
    required("at", Moment),
    Index("ix_exchanges_in_order", "conversation_id", "id"),
)
unknown_questions = table(
    "unknown_questions",
    Handling("Questions that the tutor could not answer", "unknown_questions", Erasure.DELETED),
    Column("id", Id, primary_key=True),
    student(index=True),
    required("text", LargeBinary),
    required("at", Moment, index=True),
)
reports = table(
    "reports",
    Handling("Reports of abuse or distress, and who dealt with them", "reports", Erasure.HELD),
    Column("id", Id, primary_key=True),
    student(index=True),
    required("concern", String(16)),
    required("audience", String(16)),
    required("urgent", Boolean),
    required("about_adult", Boolean),
    required("status", String(16)),
    required("shared_with_parents", Boolean, default=False),
    required("opened_at", Moment),
    required("notified_at", Moment),
    Column("escalated_at", Moment),
    Column("closed_at", Moment),
    Column("closed_by", Id),
    Column("told", String(16)),
    _flag("asked_for_help"),
    Index("ix_reports_by_status", "status", "opened_at"),
)
report_messages = table(
    "report_messages",
    Handling("A report's messages, exactly as typed, and the words that counted", "reports", Erasure.HELD),
    Column("id", Integer, primary_key=True),
    belongs_to("report_id", "reports", index=True),
    student(index=True),
    required("speaker", String(16)),
    required("flagged", Boolean),
    required("text", LargeBinary),
    Column("highlights", LargeBinary),
    required("at", Moment),
    _flag("is_note"),
)
report_exclusions = table(
    "report_exclusions",
    Handling("The adults whom a report names, and who may not read it", None, Erasure.UNAFFECTED),
    belongs_to("report_id", "reports", primary_key=True),
    belongs_to("person_id", "people", primary_key=True),
    required("certain", Boolean),
)
strikes = table(
    "strikes",
    Handling("Warnings, with the message that earned each", "strikes", Erasure.DELETED),
    Column("id", Integer, primary_key=True),
    student(),
    required("text", LargeBinary),
    Column("report_id", Id, ForeignKey("reports.id", ondelete="SET NULL"), index=True),
    required("taken_back", Boolean, default=False),
    required("at", Moment),
    _flag("withheld"),
    Index("ix_strikes_latest", "student_id", "at"),
)
outbox = table(
    "outbox",
    Handling("Notices to staff that a report is waiting, with no name or message", None, Erasure.UNAFFECTED),
    Column("id", Id, primary_key=True),
    belongs_to("recipient_id", "people"),
    belongs_to("report_id", "reports", index=True),
    required("reason", String(16)),
    required("attempts", Integer, default=0),
    required("due_at", Moment, index=True),
    Column("last_error", Text),
    _flag("mailed"),
    _flag("posted"),
)
access_log = table(
    "access_log",
    Handling("Which adult read what about a student, and when", "reads", Erasure.HELD),
    Column("id", Integer, primary_key=True),
    student(),
    required("reader_id", Id),
    required("what", String(32)),
    required("at", Moment),
    Index("ix_access_log_latest", "student_id", "id"),
    Index("ix_access_log_reader", "reader_id", "at"),
)
