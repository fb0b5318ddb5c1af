"""Spotting an interaction that may have died on its way here."""

import math
import time

import discord

_DEADLINE = 3


class Lateness:
    """The host's clock may be wrong, so a journey is compared with the quickest one seen."""

    def __init__(self) -> None:
        self._quickest = math.inf
        # Shards that lost the gateway. What they receive until it resumes is a replay.
        self.catching_up: set[int] = set()

    def suspects(self, interaction: discord.Interaction) -> bool:
        journey = _journey(interaction)
        self._quickest = min(self._quickest, journey)
        if journey - self._quickest > _DEADLINE:
            return True
        if not self.catching_up:
            return False
        return (interaction.guild.shard_id if interaction.guild else 0) in self.catching_up

    def acquit(self, interaction: discord.Interaction) -> None:
        """Discord took an answer to it, so it is the clock that has drifted."""
        self._quickest = _journey(interaction)


def _journey(interaction: discord.Interaction) -> float:
    return time.monotonic() - interaction.created_at.timestamp()
