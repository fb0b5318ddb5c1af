import asyncio
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import migrations
from bot.cli.databases import open_database
from bot.storage import bulk, migrating, revisions, schema
from bot.storage.engines import schema_transaction, snapshot, sqlite_file, sqlite_url
from bot.storage.migrating import migrate
from bot.storage.model.records import Campaign
from bot.storage.queries.saving import campaign_row
from bot.storage.revisions import NewerDatabase
from tests.storage.samples import GUILD, contents, found, tick

SCRIPTS = Path(migrations.__file__).parent
LATEST = revisions.latest_revision()
LATER = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", {last!r}

def upgrade():
    with op.batch_alter_table("characters") as characters:
        characters.alter_column("name", nullable=True)
    {more}
"""


@pytest.fixture
def release_later(tmp_path, monkeypatch):
    """Adds a migration that makes SQLite rebuild a table with children. Backups land under `tmp_path`."""

    def release(more=""):
        scripts = shutil.copytree(SCRIPTS, tmp_path / "scripts")
        (scripts / "versions" / "later.py").write_text(LATER.format(last=LATEST, more=more))
        monkeypatch.setattr(revisions, "SCRIPTS", str(scripts))
        monkeypatch.chdir(tmp_path)

    return release


async def revision_of(url):
    async with snapshot(url) as connection:
        return await connection.scalar(sa.text("SELECT version_num FROM alembic_version"))


def keys_of(metadata):
    """What Alembic's comparison leaves out."""
    return {
        table.name: (
            [column.name for column in table.primary_key],
            {(key.parent.name, key.target_fullname, key.ondelete) for key in table.foreign_keys},
        )
        for table in metadata
    }


async def test_the_migrations_give_exactly_the_declared_schema(url):
    await migrate(url)
    async with snapshot(url) as connection:
        context = await connection.run_sync(MigrationContext.configure)
        assert await connection.run_sync(lambda _: compare_metadata(context, schema.metadata)) == []
        assert keys_of(await connection.run_sync(revisions.stored_tables)) == keys_of(
            schema.metadata.sorted_tables
        )


async def test_unfinished_imports_and_erasures_of_an_earlier_release_get_a_status(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blank = campaign_row(Campaign(guild_id=0, name="", system="sonne", language="ru"))
    rows = [{"guild_id": GUILD, "closed": True, "clock": 7}, {"closed": True}, {"clock": 0}, {"clock": 5000}]
    async with schema_transaction(url) as connection:
        await connection.run_sync(revisions.upgrade, "0002")
        await connection.execute(schema.campaigns.insert(), [blank | row for row in rows])

    await migrate(url)

    assert [(row.status, row.expires_at, row.clock) for row in (await contents(url))["campaigns"]] == [
        ("active", None, 7),
        ("deleted", None, 0),
        ("importing", 0, 0),
        ("importing", 5000, 0),
    ]
    async with open_database(url) as database:
        for now, left in ((4999, [1, 4]), (5000, [1])):
            await bulk.purge(database, now)
            assert [row.id for row in (await contents(url))["campaigns"]] == left


async def test_an_import_is_not_found_until_it_is_finished(database, url):
    number = await database.write(lambda store: bulk.start_import(store, GUILD, 0))
    assert await database.read(lambda store: store.campaign(GUILD, number)) is None
    assert await database.read(lambda store: bulk.find_campaign(store, number)) is None

    imported = Campaign(id=number, guild_id=GUILD, name="Пустошь", system="sonne", language="ru")
    await database.write(lambda store: bulk.finish_import(store, imported))
    await database.write(lambda store: bulk.abandon_import(store, number))
    await bulk.purge(database, 10**9)
    assert (await database.read(lambda store: store.campaign(GUILD, number))).name == "Пустошь"


async def test_the_id_of_an_erased_campaign_never_returns(database):
    first = await database.write(found)
    await database.write(lambda store: store.erase(first.id))
    assert (await database.write(found)).id > first.id


async def test_processes_that_start_together_migrate_once(url):
    await asyncio.gather(migrate(url), migrate(url))
    assert await revision_of(url) == LATEST


async def test_a_newer_database_is_refused_untouched(database, url):
    await database.write(found)
    await database.close()
    async with schema_transaction(url) as connection:
        await connection.execute(sa.text("UPDATE alembic_version SET version_num = 'future'"))
    file = sqlite_file(url)
    before = (file and file.read_bytes(), await contents(url))

    with pytest.raises(NewerDatabase):
        await migrate(url)

    assert (file and file.read_bytes(), await contents(url)) == before
    assert await revision_of(url) == "future"


async def test_a_newer_database_that_crashed_keeps_its_log(tmp_path, connect):
    await migrate(live := sqlite_url(tmp_path / "live.db"))
    update = sa.text("UPDATE alembic_version SET version_num = 'future'")
    await connect(live).write(lambda store: store.connection.execute(update))
    files = [shutil.copy(tmp_path / f"live.db{end}", tmp_path / f"crashed.db{end}") for end in ("", "-wal")]
    before = [file.read_bytes() for file in files]

    with pytest.raises(NewerDatabase):
        await migrate(sqlite_url(files[0]))

    assert [file.read_bytes() for file in files] == before


async def test_a_migration_keeps_every_row_and_a_backup_of_before(database, url, release_later, tmp_path):
    await database.write(found)
    await database.write(tick)
    before = await contents(url)
    release_later()

    await migrate(url)
    await migrate(url)

    [backup] = map(sqlite_url, tmp_path.rglob("*-backup-*.db"))
    assert (await revision_of(url), await revision_of(backup)) == ("later", LATEST)
    assert await contents(url) == await contents(backup) == before


async def test_an_empty_database_needs_no_backup(database, url, release_later, tmp_path):
    release_later()
    await migrate(url)
    assert await revision_of(url) == "later"
    assert not list(tmp_path.rglob("*-backup-*"))


@pytest.mark.parametrize("failing", ["migration", "backup"])
async def test_a_failure_leaves_the_database_as_it_was(database, url, release_later, monkeypatch, failing):
    await database.write(found)
    before = await contents(url)
    release_later("op.drop_table('wounds'); 1 / 0" if failing == "migration" else "")
    if failing == "backup":
        monkeypatch.setattr(migrating, "back_up", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        await migrate(url)

    assert (await revision_of(url), await contents(url)) == (LATEST, before)
