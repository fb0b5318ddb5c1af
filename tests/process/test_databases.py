"""The process on a database that is hosted, full or away."""

import os
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.support.loopback import Table
from tests.support.loopback.stored import query
from tests.support.soak.hosts import host_for
from tests.support.soak.run import Soak


@pytest.mark.skipif(not os.environ.get("TEST_POSTGRES_URL"), reason="needs PostgreSQL")
def test_a_hosted_postgresqls_address_connects(new_bot, database_url):
    hosted = "sslmode=prefer&channel_binding=prefer&connect_timeout=10&sslrootcert=ca.pem&keepalives=1"
    bot = new_bot(DATABASE_URL=f"{database_url}?{hosted}&application_name=dice&options=-c%20work_mem%3D7MB")
    Table(bot.start().discord, "sonne")
    settings = sa.text("SELECT current_setting('application_name'), current_setting('work_mem')")
    assert query(bot, settings) == [("dice", "7MB")]
    assert "no channel_binding, keepalives" in bot.log


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_kills_a_full_disk_and_an_absent_database_lose_nothing(discord, database_url, tmp_path):
    with closing(host_for(discord, tmp_path, database_url)) as host:
        audit = Soak(host, seed=7).run(kills=4)
    assert not audit.faults
    assert audit.counts["kills in play"] == 4
