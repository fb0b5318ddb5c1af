"""The process on a database that is hosted, full or away."""

import os
import re
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.support.loopback import Table
from tests.support.loopback.stored import query
from tests.support.soak.audit import Audit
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


@pytest.mark.skipif(not os.environ.get("TEST_POOLER_URL"), reason="needs .ci/with-postgres")
def test_play_and_the_shards_lock_work_behind_a_transaction_pooler(new_bot, discord, database_url):
    pooled = sa.make_url(os.environ["TEST_POOLER_URL"]).set(database=sa.make_url(database_url).database)
    bot = new_bot(DATABASE_URL=f"{pooled}?pgbouncer=true").start()
    tables = [Table(discord, "sonne", "en") for _ in range(4)]
    replies = [
        table.send(command, **options)
        for table in tables * 15
        for command, options in (("roll", {"dice": "1d1+41"}), ("log", {}))
    ]
    assert [reply.text for reply in replies[::2] if "42" not in reply.wait().text] == []
    assert [reply.text for reply in replies[1::2] if not re.search(r"#\d", reply.wait().text)] == []

    second = new_bot(DATABASE_URL=str(pooled))
    assert second.launch().exit_code() == 1
    assert "already running" in second.log
    assert " ERROR " not in bot.log
    assert "driver has no" not in bot.log
    bot.kill()
    second.start()
    assert "42" in tables[0].do("roll", dice="1d1+41").text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_kills_a_full_disk_an_absent_database_and_a_restore_lose_nothing(discord, database_url, tmp_path):
    audit = Audit()
    with closing(host_for(discord, tmp_path, database_url)) as host:
        Soak(host, 7, audit).run(kills=3)
    assert not audit.faults
    assert (audit.counts["kills in play"], audit.counts["restores"]) == (3, 1)
