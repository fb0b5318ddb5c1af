"""Tables for a campaign's further parts and its uploads, and where else an entry is shown."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "parts",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("part", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("document", sa.JSON(), nullable=False),
        _owner("parts"),
        sa.PrimaryKeyConstraint("campaign_id", "part", "number", name=op.f("pk_parts")),
    )
    op.create_table(
        "files",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        _owner("files"),
        sa.PrimaryKeyConstraint("campaign_id", "digest", name=op.f("pk_files")),
    )
    op.add_column("journal", sa.Column("joins", sa.Integer()))
    op.add_column("journal", sa.Column("copy_channel_id", sa.BigInteger()))
    op.add_column("journal", sa.Column("copy_message_id", sa.BigInteger()))
    joining = sa.text("joins IS NOT NULL")
    op.create_index(
        "ix_journal_joins",
        "journal",
        ["campaign_id", "joins"],
        sqlite_where=joining,
        postgresql_where=joining,
    )


def _owner(table: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_campaign_id")
    return sa.ForeignKeyConstraint(["campaign_id"], ["campaigns.id"], name=name, ondelete="CASCADE")
