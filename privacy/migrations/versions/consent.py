"""Deletion that waits for a legal hold, a former parent's no, and keys whose replies are gone."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("people", sa.Column("overdue", sa.JSON()))
    op.add_column("consents", sa.Column("lifted", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "spent_keys",
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_spent_keys"),
    )
    # A password from staff used to leave a nickname account marked for erasure.
    op.execute("UPDATE people SET is_guest = false WHERE password_hash IS NOT NULL")
