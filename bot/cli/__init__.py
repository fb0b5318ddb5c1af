"""The `rentgen` program."""

import argparse
import sys
from collections.abc import Sequence

from bot.cli import backup, check, copy, doctor, export_campaign, import_campaign, play, roll, run, verify
from bot.cli.console import Failure, console_voice, use_utf8_when_redirected
from rules.text.phrases import Refusal

# Each module has `configure(parser)` and `main(arguments)`; its help is the message `cli-<name>`.
_SUBCOMMANDS = {
    "run": run,
    "play": play,
    "roll": roll,
    "check": check,
    "verify": verify,
    "doctor": doctor,
    "backup": backup,
    "copy": copy,
    "export": export_campaign,
    "import": import_campaign,
}


def main(argv: Sequence[str] | None = None) -> int:
    use_utf8_when_redirected()
    renderer = console_voice()
    parser = argparse.ArgumentParser(prog="rentgen", description=renderer("cli"))
    subparsers = parser.add_subparsers(required=True, dest="command")
    for name, module in _SUBCOMMANDS.items():
        subparser = subparsers.add_parser(
            name, help=renderer(f"cli-{name}"), description=renderer(f"cli-{name}")
        )
        module.configure(subparser)
        subparser.set_defaults(main=module.main)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.main(arguments) or 0)
    except (Failure, Refusal) as failure:
        print(renderer.say(failure.phrase), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
