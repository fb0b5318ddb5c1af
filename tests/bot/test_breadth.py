"""The benchmark of everything that users call has a step for each thing."""

from benchmarks.breadth.coverage import uncovered
from tools.command_reference import registered_commands


async def test_every_command_route_form_and_autocomplete_is_in_a_scene():
    assert uncovered(await registered_commands()) == []


def test_a_new_command_and_its_autocomplete_are_found_missing():
    added = {"name": "tame", "type": 1, "options": [{"name": "beast", "type": 3, "autocomplete": True}]}
    assert uncovered([{"name": "gm", "options": [added]}]) == ["/gm tame", "suggest /gm tame beast"]
