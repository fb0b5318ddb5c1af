from pathlib import Path

import pytest

from tests.support.cases import cases_in, check_case


@pytest.mark.parametrize("case", list(cases_in(Path(__file__).parent)))
def test_case(heresy, case):
    check_case(heresy, case)
