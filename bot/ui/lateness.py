"""Detects an interaction that may have expired before it arrived."""

import math
import time

import discord

_DEADLINE = 3


class LatenessDetector:
    """Compares each interaction's delay with the shortest seen, since the host's clock may be wrong."""

    def __init__(self) -> None:
        self._shortest_delay = math.inf
        # Shards that lost the gateway. What they receive until it resumes is a replay.
        self.catching_up: set[int] = set()

    def may_have_expired(self, interaction: discord.Interaction) -> bool:
        delay = _delay_of(interaction)
        self._shortest_delay = min(self._shortest_delay, delay)
        if delay - self._shortest_delay > _DEADLINE:
            return True
        if not self.catching_up:
            return False
        return (interaction.guild.shard_id if interaction.guild else 0) in self.catching_up

    def reset_baseline(self, interaction: discord.Interaction) -> None:
        """Take this interaction's delay as normal: Discord accepted an answer, so the clock has drifted."""
        self._shortest_delay = _delay_of(interaction)


def _delay_of(interaction: discord.Interaction) -> float:
    return time.monotonic() - interaction.created_at.timestamp()
