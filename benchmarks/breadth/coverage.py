"""Everything that the bot answers, and what of it no scene sends."""

from collections.abc import Iterator

from benchmarks.breadth.scenes import SCENES
from bot.cogs import COGS
from bot.services.panel.state import ROUTE, Control
from tests.support.loopback.limits import Json

_SUBCOMMAND = 1


def uncovered(commands: list[Json]) -> list[str]:
    """`commands` are those that the bot registers. A form has a route, as a button does."""
    routes = {getattr(member, "route", ROUTE) for cog in COGS for member in vars(cog).values()} - {ROUTE}
    answered = {
        *_commands_and_suggestions(commands),
        *(f"route {route}" for route in routes),
        *(f"panel {control.name.lower()}" for control in Control),
    }
    return sorted(answered - {step.covers for steps in SCENES.values() for step in steps if step.timed})


def _commands_and_suggestions(nodes: list[Json], group: str = "") -> Iterator[str]:
    for node in nodes:
        path, options = group + node["name"], node.get("options", [])
        if options and options[0]["type"] == _SUBCOMMAND:
            yield from _commands_and_suggestions(options, f"{path} ")
        else:
            yield f"/{path}"
            yield from (f"suggest /{path} {one['name']}" for one in options if one.get("autocomplete"))
