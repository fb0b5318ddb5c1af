from pathlib import Path

import pytest

from rules.games.sonne import Sonne
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench
from tests.support.cases import merged

CAST = load_data(Path(__file__).with_name("cast.yaml"))


@pytest.fixture(scope="session")
def sonne():
    return Sonne()


@pytest.fixture(scope="session")
def seat(sonne):
    """Makes a bench of the shared cast, with changes to some of their sheets."""
    return lambda changes=None, **options: Bench(sonne, merged(CAST, changes or {}), **options)
