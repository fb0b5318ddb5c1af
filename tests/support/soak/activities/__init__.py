"""What is played in the soak run."""

from tests.support.soak.activities.belongings import Gifts, GiftsInThread, Trades
from tests.support.soak.activities.building import Building
from tests.support.soak.activities.exploring import Exploring
from tests.support.soak.activities.fights import ClosedChannel, Moves, Presses, Wounds
from tests.support.soak.activities.private_play import PrivateThreads
from tests.support.soak.activities.questions import Requests, WaitingAttacks

ACTIVITIES = (
    Wounds,
    Presses,
    Moves,
    ClosedChannel,
    Gifts,
    GiftsInThread,
    Trades,
    Requests,
    WaitingAttacks,
    PrivateThreads,
    Exploring,
    Building,
)
