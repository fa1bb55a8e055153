"""Alembic revisions. `School.open` applies them."""
