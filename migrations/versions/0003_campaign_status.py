"""A campaign's status, and when an unfinished import is given up."""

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
