"""Studies of whether the tutor teaches."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "studies",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("class_id", sa.String(64)),
        sa.Column("phase", sa.String(16), nullable=False),
        sa.Column("cubes", sa.JSON(), nullable=False),
        sa.Column("drawn", sa.JSON(), nullable=False),
        sa.Column("totals", sa.JSON()),
        sa.Column("ends_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_studies_class_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_studies"),
        sa.UniqueConstraint("class_id", name="uq_studies_class_id"),
    )
    _create_for_students(
        "study_consents",
        sa.Column("giver_id", sa.String(64), nullable=False),
        sa.Column("granted", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("study_id", "student_id", "giver_id", name="pk_study_consents"),
    )
    _create_for_students(
        "study_records",
        sa.Column("cube_order", sa.Integer()),
        sa.Column("arm", sa.String(16)),
        sa.Column("work", sa.LargeBinary()),
        sa.Column("testing_until", sa.DateTime()),
        sa.Column("finished", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("left_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("study_id", "student_id", name="pk_study_records"),
    )


def _create_for_students(name: str, *parts: sa.Column | sa.PrimaryKeyConstraint) -> None:
    op.create_table(
        name,
        sa.Column("study_id", sa.String(64), nullable=False),
        sa.Column("student_id", sa.String(64), nullable=False),
        *parts,
        sa.ForeignKeyConstraint(["study_id"], ["studies.id"], name=f"fk_{name}_study_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["student_id"], ["people.id"], name=f"fk_{name}_student_id", ondelete="CASCADE"
        ),
    )
    op.create_index(f"ix_{name}_student_id", name, ["student_id"])
