"""A campaign's status and first channel, servers that are gone, the database's stamp, and unused files."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "departures",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("noticed", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name="pk_departures"),
    )
    op.create_table(
        "installation",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("stamp", sa.Text(), nullable=False),
        sa.Column("release", sa.Text(), nullable=False),
        sa.Column("unbroken_since", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_installation"),
    )
    op.add_column("files", sa.Column("unused_since", sa.Integer()))
    op.create_index("ix_journal_user_id", "journal", ["user_id", "campaign_id"])
    op.add_column("campaigns", sa.Column("status", sa.Text(), nullable=False, server_default="active"))
    op.add_column("campaigns", sa.Column("expires_at", sa.Double()))
    # Until now both kinds had no server. An erased campaign was closed, and an import's clock was its expiry.
    op.execute("UPDATE campaigns SET status = 'deleted' WHERE guild_id = 0 AND closed")
    op.execute(
        "UPDATE campaigns SET status = 'importing', expires_at = clock, clock = 0"
        " WHERE guild_id = 0 AND NOT closed"
    )
    # Whether a channel is private is judged against the one where the campaign began.
    op.execute(
        "INSERT INTO parts (campaign_id, part, number, document)"
        """ SELECT campaign_id, 'audience', channel_id, '{"first": true}' FROM journal WHERE number = 1"""
    )
