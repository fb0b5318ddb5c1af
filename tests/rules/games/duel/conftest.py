from pathlib import Path

import pytest

from rules.games.duel import Duel
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench
from tests.support.cases import merged

CAST = load_data(Path(__file__).with_name("cast.yaml"))


@pytest.fixture(scope="session")
def duel():
    return Duel()


@pytest.fixture(scope="session")
def seat(duel):
    """Makes a bench for the shared cast, with changes to their sheets."""

    def make(given=None, **options):
        return Bench(duel, merged(CAST, given or {}), **options)

    return make
