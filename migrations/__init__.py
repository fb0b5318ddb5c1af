"""Alembic migrations. A released one is never edited."""

# Oldest first. Listed here so that a start with nothing to migrate need not load Alembic.
REVISIONS = ("0001", "0002", "0003")
