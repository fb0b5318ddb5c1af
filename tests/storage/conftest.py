import pytest

from bot.storage import engines
from bot.storage.database import Database
from bot.storage.migrating import migrate


@pytest.fixture
def url(database_url):
    return engines.database_url(database_url)


@pytest.fixture
async def connect(url):
    """Opens the migrated database once more, as another process would."""
    await migrate(url)
    opened = []

    def connect(to=url):
        opened.append(Database(to))
        return opened[-1]

    yield connect
    for database in opened:
        await database.close()


@pytest.fixture
def database(connect):
    return connect()
