"""`rentgen verify`."""

import argparse
from pathlib import Path

from bot.cli.console import console_renderer, open_for_reading
from bot.services.fairness.audit import audit
from bot.storage.json_lines import HOST_LIMITS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=console_renderer()("cli-verify-file"))


def main(arguments: argparse.Namespace) -> int:
    with open_for_reading(arguments.file) as file:
        result = audit(file, HOST_LIMITS)
    renderer, false_keys = console_renderer(), result.false_keys
    print(renderer("audit-heading", name=result.head.name, entries=result.head.last_entry))
    for key in result.head.keys:
        state = "false" if key in false_keys else "revealed" if key.secret else "sealed"
        print(
            renderer(
                "audit-key", hidden=key.hidden, first=key.first_entry, commitment=key.commitment, state=state
            )
        )
    for fault in result.mismatches:
        die = fault.die
        print(
            renderer(
                "audit-mismatch",
                entry=fault.entry,
                purpose=die.purpose,
                sides=die.sides,
                face=die.face,
                expected=fault.expected,
            )
        )
    print(renderer("audit-counts", checked=result.checked, given=result.given, unrevealed=result.unrevealed))
    if result.wrong or false_keys:
        print(renderer("audit-failed", dice=result.wrong, keys=len(false_keys)))
        return 1
    print(renderer("audit-passed" if result.checked else "audit-nothing-checked"))
    return 0
