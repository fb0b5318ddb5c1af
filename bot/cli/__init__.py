"""The `rentgen` program. Each subcommand imports what it needs, so that the small ones start at once."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.cli.console import Failure, console_renderer, use_utf8_when_redirected
from rules.text.phrases import Refusal

# Each module has `configure(parser)` and `main(arguments)`; its help is the message `cli-<name>`.
_SUBCOMMANDS = {
    **{name: name for name in ("run", "play", "roll", "check", "verify", "doctor", "backup", "copy")},
    **{name: name for name in ("restore", "campaigns", "erase")},
    "export": "export_campaign",
    "import": "import_campaign",
}


def main(argv: Sequence[str] | None = None) -> int:
    use_utf8_when_redirected()
    words, renderer = list(sys.argv[1:] if argv is None else argv), console_renderer()
    parser = argparse.ArgumentParser(prog="rentgen", description=renderer("cli"))
    subparsers = parser.add_subparsers(required=True, dest="command")
    for name, module_name in _SUBCOMMANDS.items():
        subparser = subparsers.add_parser(
            name, help=renderer(f"cli-{name}"), description=renderer(f"cli-{name}")
        )
        if words[:1] == [name]:
            module = import_module(f"bot.cli.{module_name}")
            module.configure(subparser)
            subparser.set_defaults(main=module.main)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.main(arguments) or 0)
    except (Failure, Refusal) as failure:
        print(renderer.say(failure.phrase), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
