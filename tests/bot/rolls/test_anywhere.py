"""What works in a private chat, where there is no campaign."""

import pytest

from tests.support.posts import totals
from tests.support.table import Reply


@pytest.fixture
def do(world):
    user = world.env.create_user("alone")
    world.languages[user.id] = "en"

    async def send(path, **options):
        return Reply(await user.slash(path, **options))

    return send


async def test_dice_and_their_odds(do):
    assert totals((await do("roll", dice="2d1 fire + 1d1 cold", advantage=1)).text) == [3]
    assert "75%" in (await do("odds", dice="`1d20>10 adv` to hit")).text


async def test_both_games_rows_are_looked_up(do):
    assert not (await do("crit", location="arm", type="rending", value="7")).private
    assert not (await do("crit", location="head")).private


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("roll", {"dice": "Medicine"}),
        ("roll", {"dice": "1d6", "as": "Nail"}),
        ("odds", {"target": "Raider"}),
        ("crit", {"location": "head", "target": "Raider"}),
    ],
)
async def test_what_needs_a_campaign_says_so(do, path, options):
    reply = await do(path, **options)
    assert reply.private
    assert "campaign" in reply.text
