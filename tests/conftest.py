import logging

import pytest


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """Catalogue faults and exceptions in callbacks are only logged, so a logged error fails the test."""
    yield
    if "logs_errors" not in request.keywords:
        records = caplog.get_records("setup") + caplog.get_records("call")
        errors = [caplog.handler.format(record) for record in records if record.levelno >= logging.ERROR]
        assert not errors, "\n".join(errors)


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_errors: the test provokes errors in the log on purpose")
    config.addinivalue_line("markers", "settings: the host's settings for the bot under test")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path}/rentgen.db"
