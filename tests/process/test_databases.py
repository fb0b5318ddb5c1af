"""The process on a database that is hosted, full or away."""

import os

import pytest
import sqlalchemy as sa

from tests.support.loopback import Table
from tests.support.loopback.stored import query


@pytest.mark.skipif(not os.environ.get("TEST_POSTGRES_URL"), reason="needs PostgreSQL")
def test_a_hosted_postgresqls_address_connects(new_bot, database_url):
    hosted = "sslmode=prefer&channel_binding=prefer&connect_timeout=10&sslrootcert=ca.pem&keepalives=1"
    bot = new_bot(DATABASE_URL=f"{database_url}?{hosted}&application_name=dice&options=-c%20work_mem%3D7MB")
    Table(bot.start().discord, "sonne")
    settings = sa.text("SELECT current_setting('application_name'), current_setting('work_mem')")
    assert query(bot, settings) == [("dice", "7MB")]
    assert "no channel_binding, keepalives" in bot.log
