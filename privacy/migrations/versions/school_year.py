"""Forms that are answered once, two-step sign-in, requests to move a student, and leavers."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("people", sa.Column("erase_at", sa.DateTime()))
    op.add_column("people", sa.Column("two_step_waived_until", sa.DateTime()))
    op.create_table(
        "browser_state",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("value", sa.LargeBinary()),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_browser_state"),
    )
    op.create_table(
        "authenticators",
        sa.Column("person_id", sa.String(64), nullable=False),
        sa.Column("secret", sa.LargeBinary(), nullable=False),
        sa.Column("last_step", sa.Integer(), nullable=False),
        sa.Column("recovery_hashes", sa.JSON(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("tried_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="pk_authenticators"),
        _belongs_to("authenticators", "person_id", "people"),
    )
    op.create_table(
        "move_requests",
        sa.Column("student_id", sa.String(64), nullable=False),
        sa.Column("class_id", sa.String(64), nullable=False),
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("asked_by", sa.String(64), nullable=False),
        sa.Column("listed_name", sa.LargeBinary(), nullable=False),
        sa.Column("declined", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("student_id", "class_id", name="pk_move_requests"),
        sa.UniqueConstraint("id", name="uq_move_requests_id"),
        _belongs_to("move_requests", "student_id", "people"),
        _belongs_to("move_requests", "class_id", "classes"),
        _belongs_to("move_requests", "asked_by", "people"),
    )


def _belongs_to(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], f"fk_{table}_{column}", ondelete="CASCADE")
