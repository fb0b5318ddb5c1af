from pathlib import Path

import pytest

from rules.games.sonne.tables import PERKS, TRAITS
from rules.text.phrases import Refusal
from tests.support.bench import Bench
from tests.support.cases import cases_in, check_case


def with_commands_first(param):
    """A YAML merge puts the merged `do` last, and a step is known by its first key."""
    [case] = param.values
    steps = [
        dict(sorted(step.items(), key=lambda item: not hasattr(Bench, item[0])))
        for step in case.get("steps", ())
    ]
    return pytest.param({**case, "steps": steps}, id=param.id)


CASES = [with_commands_first(param) for param in cases_in(Path(__file__).parent)]
GIFTS = [case for case in CASES if case.id.startswith("gifts:")]
TESTED_IN_TALK = {"insider", "smooth_talker"}


@pytest.mark.parametrize("case", CASES)
def test_case(sonne, case):
    check_case(sonne, case)


@pytest.mark.parametrize("case", GIFTS)
def test_the_outcome_depends_on_the_trait_or_perk(sonne, case):
    ordinary = {key: {**sheet, "traits": [], "perks": []} for key, sheet in case["given"].items()}
    with pytest.raises((AssertionError, Refusal, pytest.fail.Exception)):
        check_case(sonne, {**case, "given": ordinary})


def test_every_trait_and_perk_has_a_case():
    sheets = [sheet for case in GIFTS for sheet in case.values[0]["given"].values()]
    gifts = [gift for sheet in sheets for gift in (*sheet.get("traits", ()), *sheet.get("perks", ()))]
    covered = {gift["name"] if isinstance(gift, dict) else gift for gift in gifts}
    assert covered | TESTED_IN_TALK == {*TRAITS, *PERKS}
    assert (len(TRAITS), sum(not perk.unlisted for perk in PERKS.values())) == (25, 23)
