"""Which channels are private, by Discord's order of overwrites."""

import pytest

from bot.ui.access import Viewing, includes

EVERYONE, PLAYERS, GMS, MEMBER = 1, 2, 3, 4
OPEN = Viewing()
GROUP = Viewing(False, frozenset({(PLAYERS, True), (GMS, True)}))
BACKSTAGE = Viewing(False, frozenset({(GMS, True)}))


@pytest.mark.parametrize(
    ("first", "channel", "is_open"),
    [
        (OPEN, GROUP, False),
        (GROUP, OPEN, True),
        (GROUP, GROUP, True),
        (GROUP, BACKSTAGE, False),
        (BACKSTAGE, GROUP, True),
        (OPEN, Viewing(roles=frozenset({(PLAYERS, False)})), False),
        (GROUP, Viewing(False, GROUP.roles, frozenset({(MEMBER, False)})), False),
        # A member of both roles is let into the first channel, and shut out of the other.
        (BACKSTAGE, Viewing(roles=frozenset({(PLAYERS, False)})), False),
    ],
)
def test_a_channel_is_open_if_it_admits_everyone_whom_the_first_does(first, channel, is_open):
    assert includes(first, channel, frozenset({EVERYONE}), EVERYONE) is is_open
