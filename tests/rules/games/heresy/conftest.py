from pathlib import Path

import pytest

from rules.games.heresy import Heresy
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench
from tests.support.cases import merged


@pytest.fixture(scope="session")
def heresy():
    return Heresy()


@pytest.fixture(scope="session")
def gather(heresy):
    """Makes a bench for cast.yaml, with changes to its sheets."""
    cast = load_data(Path(__file__).with_name("cast.yaml"))
    return lambda given=None, **options: Bench(heresy, merged(cast, given or {}), **options)
