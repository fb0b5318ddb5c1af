"""Campaigns as they were last seen, shared by threads. A reader checks the revision before it trusts one."""

from collections.abc import Mapping, Sequence
from threading import Lock

from cachetools import LRUCache

from bot.storage.model.records import Campaign

# About 8 MB, and room for two of the largest campaigns.
_CHARACTERS = 4200
_CAMPAIGN_WEIGHT, _SOURCE_PER_CHARACTER = 8, 1000
_CHANNELS = 5000


class CampaignCache:
    def __init__(self) -> None:
        self._campaigns: LRUCache[int, Campaign] = LRUCache(_CHARACTERS, _weight)
        # Only a hint of where to do a command's work. None is a channel with no campaign.
        self._homes: LRUCache[int, int | None] = LRUCache(_CHANNELS)
        self._lock = Lock()

    def get(self, campaign_id: int) -> Campaign | None:
        with self._lock:
            return self._campaigns.get(campaign_id)

    def at(self, channels: Sequence[int], campaign_id: int | None) -> list[Campaign] | None:
        """That campaign, or else those of the channels. None if one may have to be loaded."""
        with self._lock:
            try:
                homes = [campaign_id] if campaign_id else [self._homes[one] for one in channels]
                return [self._campaigns[home] for home in homes if home]
            except KeyError:
                return None

    def remember(self, campaign: Campaign) -> None:
        with self._lock:
            held = self._campaigns.get(campaign.id)
            if held is None or held.revision < campaign.revision:
                self._campaigns[campaign.id] = campaign
            if held is None or held.channels != campaign.channels:
                self._homes.update(dict.fromkeys(campaign.channels, campaign.id))

    def remember_homes(self, homes: Mapping[int, int | None]) -> None:
        with self._lock:
            self._homes.update(homes)

    def forget(self, campaign_id: int) -> None:
        with self._lock:
            self._campaigns.pop(campaign_id, None)


def _weight(campaign: Campaign) -> int:
    game = len(campaign.source) // _SOURCE_PER_CHARACTER
    return min(_CHARACTERS, _CAMPAIGN_WEIGHT + len(campaign.members) + game)
