import asyncio
import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import migrations
from bot.storage import migrating, revisions, schema
from bot.storage.engines import database_url, snapshot, sole_transaction, sqlite_file, sqlite_url
from bot.storage.migrating import NewerDatabase, migrate
from tests.storage.samples import contents, found, tick

SCRIPTS = Path(migrations.__file__).parent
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
        (scripts / "versions" / "later.py").write_text(LATER.format(last=migrations.REVISIONS[-1], more=more))
        monkeypatch.setattr(revisions, "SCRIPTS", str(scripts))
        for module in (revisions, migrating):
            monkeypatch.setattr(module, "REVISIONS", (*migrations.REVISIONS, "later"))
        monkeypatch.chdir(tmp_path)

    return release


async def revision_of(url):
    async with snapshot(url) as connection:
        return await connection.run_sync(revisions.stored_revision)


def keys_of(metadata):
    """What Alembic's comparison leaves out."""
    return {
        table.name: (
            [column.name for column in table.primary_key],
            {(key.parent.name, key.target_fullname, key.ondelete) for key in table.foreign_keys},
        )
        for table in metadata
    }


def test_revisions_lists_every_script_in_order():
    found = [script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()]
    assert tuple(reversed(found)) == migrations.REVISIONS


def described(connection):
    """All that the database says of its tables, with the conditions of its indexes."""
    inspector = sa.inspect(connection)
    aspects = ("columns", "pk_constraint", "foreign_keys", "unique_constraints", "indexes")
    found = {
        f"{table} {aspect}": described
        for aspect in aspects
        for (_, table), described in getattr(inspector, f"get_multi_{aspect}")().items()
    }
    return json.loads(json.dumps(found, default=str))


async def migrate_from_nothing(url):
    async with sole_transaction(url) as connection:
        await connection.run_sync(revisions.upgrade, migrations.REVISIONS[-1])


async def test_a_new_database_is_as_the_migrations_would_leave_it(new_database):
    schemas = []
    for make in (migrate, migrate_from_nothing):
        await make(url := database_url(new_database()))
        async with snapshot(url) as connection:
            schemas.append(await connection.run_sync(described))
    assert schemas[0] == schemas[1]
    assert "joins IS NOT NULL" in str(schemas[0]["journal indexes"])


async def test_the_migrations_give_exactly_the_declared_schema(url):
    await migrate_from_nothing(url)
    async with snapshot(url) as connection:
        context = await connection.run_sync(MigrationContext.configure)
        assert await connection.run_sync(lambda _: compare_metadata(context, schema.metadata)) == []
        assert keys_of(await connection.run_sync(revisions.stored_tables)) == keys_of(
            schema.metadata.sorted_tables
        )


async def test_the_id_of_an_erased_campaign_never_returns(database):
    first = await database.write(found)
    await database.write(lambda store: store.erase(first.id))
    assert (await database.write(found)).id > first.id


async def test_processes_that_start_together_migrate_once(url):
    await asyncio.gather(migrate(url), migrate(url))
    assert await revision_of(url) == migrations.REVISIONS[-1]


async def test_a_newer_database_is_refused_untouched(database, url):
    await database.write(found)
    await database.close()
    async with sole_transaction(url) as connection:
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
    assert (await revision_of(url), await revision_of(backup)) == ("later", migrations.REVISIONS[-1])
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

    assert (await revision_of(url), await contents(url)) == (migrations.REVISIONS[-1], before)
