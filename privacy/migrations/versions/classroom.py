"""What a teacher sets for a class, raised hands, and assignments."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("classes", sa.Column("paused_until", sa.DateTime()))
    op.add_column("classes", sa.Column("sent_lesson", sa.Integer()))
    op.add_column(
        "classes", sa.Column("solutions_off", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("lessons", sa.Column("hand_raised_at", sa.DateTime()))
    op.create_index("ix_access_log_reader", "access_log", ["reader_id", "at"])
    op.create_table(
        "assignments",
        sa.Column("class_id", sa.String(64), nullable=False),
        sa.Column("lesson", sa.Integer(), nullable=False),
        sa.Column("due", sa.String(10), nullable=False),
        sa.Column("late_from", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("class_id", "lesson", name="pk_assignments"),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_assignments_class_id", ondelete="CASCADE"
        ),
    )
