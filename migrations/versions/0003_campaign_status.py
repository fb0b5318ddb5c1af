"""A campaign's status, when an unfinished import is given up, and each campaign's first channel."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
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
