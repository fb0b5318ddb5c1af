"""The map as it was when an action was made, so that amending it does not use today's distances."""

from collections.abc import Sequence
from typing import Any

from bot.storage.before_images import images_before, take_images
from bot.storage.model.records import Campaign, Entry
from bot.storage.queries.journal import Journal


def earlier_map_images(campaign: Campaign, journal: Journal, steps: Sequence[Entry]) -> dict[str, Any]:
    """Return before-images of the maps and positions that have changed since these entries."""
    own, first_change = {step.number for step in steps}, dict[str, int]()
    for trace in journal.traces_after(steps[0].number):
        for part in trace.touched:
            if trace.number in own:
                first_change.pop(part, None)
            elif part.startswith(("map:", "position:", "cell:", "explorer:")):
                first_change.setdefault(part, trace.number)
    entries = {number: journal.get(number) for number in set(first_change.values())}
    first = {part: entry for part, number in first_change.items() if (entry := entries[number])}
    then = images_before(campaign, journal, first)
    now = take_images(campaign, then)
    return {part: image for part, image in then.items() if image != now[part]}
