"""Routing by conversation, webhooks, and the request behind an idempotency key."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # Columns are only added. Rebuilding a table on SQLite would delete the rows that refer to it.
    for table, column in [
        ("people", sa.Column("webhook", sa.LargeBinary())),
        ("lessons", sa.Column("mentions", sa.LargeBinary())),
        ("lessons", sa.Column("recent", sa.LargeBinary())),
        ("lessons", sa.Column("recent_at", sa.DateTime())),
        ("answers", sa.Column("request_hash", sa.String(64))),
        ("reports", sa.Column("told", sa.String(16))),
        ("reports", _flag("asked_for_help")),
        ("report_messages", _flag("is_note")),
        ("strikes", _flag("withheld")),
        ("outbox", _flag("mailed")),
        ("outbox", _flag("posted")),
    ]:
        op.add_column(table, column)
    op.create_table(
        "report_exclusions",
        sa.Column("report_id", sa.String(64), nullable=False),
        sa.Column("person_id", sa.String(64), nullable=False),
        sa.Column("certain", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["report_id"], ["reports.id"], name="fk_report_exclusions_report_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_report_exclusions_person_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("report_id", "person_id", name="pk_report_exclusions"),
    )
    # The column now means that the present conversation holds a disclosure. It used never to be cleared.
    op.execute("UPDATE lessons SET disclosure_id = NULL WHERE follow_ups_left = 0")


def _flag(name: str) -> sa.Column:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
