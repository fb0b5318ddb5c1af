"""Whatever the bot registers and draws, for tests that try all of it."""

from tools.command_reference import registered_commands

SUBCOMMAND, TEXT, INTEGER, BOOLEAN = 1, 3, 4, 5


async def every_command(without=()):
    """Each slash command's path and options, apart from those whose paths begin so."""
    return [leaf for leaf in _leaves(await registered_commands()) if not leaf[0].startswith(without)]


def controls(message):
    return [item for row in message.components for item in row.children]


def _leaves(nodes, path=""):
    for node in nodes:
        options = node.get("options", [])
        if options and options[0]["type"] == SUBCOMMAND:
            yield from _leaves(options, f"{node['name']} ")
        elif "description" in node:
            yield path + node["name"], options
