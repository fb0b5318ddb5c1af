import asyncio
import logging
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, settings

from bot.cli import main
from bot.services.core import dice_keys
from bot.services.panel import contents
from bot.storage import engines

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
# These stop the bot with signals that Windows does not have.
collect_ignore = ["process", "storage/test_releases.py"] if os.name == "nt" else []

# The same examples each time, so that a change is judged by its own faults. To look for new ones, add
# `--hypothesis-profile=explore`.
settings.register_profile("explore", deadline=None, suppress_health_check=list(HealthCheck))
settings.register_profile("steady", settings.get_profile("explore"), derandomize=True)
settings.load_profile("steady")


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """Catalogue faults and exceptions in callbacks are only logged, so a logged error fails the test."""
    yield
    if "logs_errors" not in request.keywords:
        records = caplog.get_records("setup") + caplog.get_records("call")
        errors = [caplog.handler.format(record) for record in records if record.levelno >= logging.ERROR]
        assert not errors, "\n".join(errors)


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """Dice that a test leaves to chance fall the same way each run."""
    monkeypatch.setattr(dice_keys, "secrets", SimpleNamespace(token_bytes=Random(0).randbytes))


@pytest.fixture(autouse=True)
def patient_panel(monkeypatch):
    """One garbage collection of a long test run can outlast the time that a panel gives its chance."""
    monkeypatch.setattr(contents, "SECONDS_FOR_THE_CHANCE", 20)


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_errors: the test provokes errors in the log on purpose")
    config.addinivalue_line("markers", "settings: the host's settings for the bot under test")


@pytest.fixture
def new_database(tmp_path):
    """Makes empty databases and gives their URLs: PostgreSQL's if TEST_POSTGRES_URL is set, else SQLite's."""
    names = []

    def make():
        names.append(name := f"rentgen_{uuid.uuid4().hex}")
        if not POSTGRES:
            return f"sqlite+aiosqlite:///{tmp_path}/{name}.db"
        _tell_postgres(f"CREATE DATABASE {name}")
        return engines.database_url(POSTGRES).set(database=name).render_as_string(hide_password=False)

    yield make
    for name in names if POSTGRES else ():
        _tell_postgres(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database_url(new_database):
    return new_database()


def _tell_postgres(statement):
    async def tell():
        url = engines.database_url(POSTGRES)
        async with engines.connect(url, isolation_level="AUTOCOMMIT") as connection:
            await connection.execute(sa.text(statement))

    # In a thread, since the test's own event loop may be running.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, tell()).result()


@pytest.fixture
def rentgen(database_url, tmp_path, monkeypatch, capsys):
    """Runs the program on the test's database, and gives its exit code and all that it printed."""

    async def run(*arguments, database=database_url, language="en"):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DATABASE_URL", database)
        monkeypatch.setenv("LC_ALL", language)
        code = await asyncio.to_thread(main, list(map(str, arguments)))
        return code, "".join(capsys.readouterr())

    return run
