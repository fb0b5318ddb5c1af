"""A cache of campaigns, shared by threads. A reader checks the revision before it trusts one."""

from collections.abc import Mapping, Sequence
from threading import Lock

from cachetools import LRUCache

from bot.storage.model.records import Campaign

# Room for two of the largest campaigns.
_CHARACTERS = 4200
_CAMPAIGN_WEIGHT, _SOURCE_PER_CHARACTER = 8, 1000
_CHANNELS = 5000


class CampaignCache:
    def __init__(self) -> None:
        self._campaigns: LRUCache[int, Campaign] = LRUCache(_CHARACTERS, _weight)
        # Only a hint of where to do a command's work. None is a channel with no campaign.
        self._by_channel: LRUCache[int, int | None] = LRUCache(_CHANNELS)
        self._lock = Lock()

    def get(self, campaign_id: int) -> Campaign | None:
        with self._lock:
            return self._campaigns.get(campaign_id)

    def find(self, channels: Sequence[int], campaign_id: int | None) -> list[Campaign] | None:
        """Return that campaign, or else those of the channels. None if one may have to be loaded."""
        with self._lock:
            try:
                ids = [campaign_id] if campaign_id else [self._by_channel[channel] for channel in channels]
                return [self._campaigns[number] for number in ids if number]
            except KeyError:
                return None

    def remember(self, campaign: Campaign) -> None:
        with self._lock:
            cached = self._campaigns.get(campaign.id)
            if cached is None or cached.revision < campaign.revision:
                self._campaigns[campaign.id] = campaign
            if cached is None or cached.channels != campaign.channels:
                self._by_channel.update(dict.fromkeys(campaign.channels, campaign.id))

    def remember_channels(self, by_channel: Mapping[int, int | None]) -> None:
        with self._lock:
            self._by_channel.update(by_channel)

    def forget(self, campaign_id: int) -> None:
        with self._lock:
            self._campaigns.pop(campaign_id, None)


def _weight(campaign: Campaign) -> int:
    game = len(campaign.source) // _SOURCE_PER_CHARACTER
    return min(_CHARACTERS, _CAMPAIGN_WEIGHT + len(campaign.members) + game)
