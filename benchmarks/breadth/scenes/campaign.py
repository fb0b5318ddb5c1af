"""A campaign's settings, files and life, its dice keys, and privacy."""

from typing import Any

from benchmarks.breadth.contents import yaml_file
from benchmarks.breadth.scenes.common import EXPLORER, FANTASY, GUEST, HERESY, only, prepare, undo
from benchmarks.breadth.stage import Stage
from benchmarks.breadth.steps import Choose, Command, Press, Submit, Suggest

_ELSEWHERE: dict[str, Any] = {"at": "elsewhere"}
# The ready game has no question with a long menu or an amount.
_WAGER = """
act:
  wager:
    name: Пари
    weapon: false
    steps:
      - {ask: stake, text: Сколько, number: {min: 1, max: 50}}
      - {ask: element, text: На что, of: type}
"""


def _rules_with_wager(stage: Stage) -> tuple[str, bytes]:
    return "game.yaml", stage.last.file.decode().replace("\nact:\n", _WAGER).encode()


def _texts_file(stage: Stage) -> tuple[str, bytes]:
    return yaml_file({"rending": {"arm": {row: stage.fill("{new} ранен.") for row in range(1, 11)}}})


SCENES = {
    "settings": [
        Command("campaign show"),
        Command("campaign set", {"option": "money", "value": "{new}"}),
        Command("campaign gm", {"user": lambda stage: stage.people["guest"]}),
        prepare("campaign gm", {"user": lambda stage: stage.people["guest"], "remove": True}),
        Command("campaign link", {"channel": lambda stage: stage.channels["elsewhere"]}),
        prepare("campaign link", {"channel": lambda stage: stage.channels["elsewhere"], "remove": True}),
        Command("campaign texts", {"file": _texts_file}, only=HERESY),
        Command("campaign restrict"),
    ],
    "a game's file": only(
        FANTASY,
        Command("campaign rules", note="sends the file"),
        Command("campaign rules", {"file": _rules_with_wager}),
        prepare("act", {"action": "wager"}, **EXPLORER),
        Press("amount", **EXPLORER),
        Submit("amount-typed", {0: "{number}"}, **EXPLORER),
        Choose("answer-menu", **EXPLORER),
        *[undo()] * 4,
    ),
    "a new campaign": [
        Command("campaign create", {"name": "{new}", "system": "{game}"}, **_ELSEWHERE),
        prepare("campaign erase", **_ELSEWHERE),
        Press("erase", timed=False, **_ELSEWHERE),
    ],
    "a copy": [
        Command("campaign export"),
        Command("campaign import", {"file": lambda stage: ("copy.zip", stage.last.file)}, **_ELSEWHERE),
        Command("campaign close", **_ELSEWHERE),
        Suggest("campaign reopen", "name", **_ELSEWHERE),
        Command("campaign reopen", **_ELSEWHERE),
        Command("campaign erase", **_ELSEWHERE),
        Press("erase", **_ELSEWHERE),
    ],
    "the story": [Command("campaign story")],
    "dice keys": [
        Command("verify show", **EXPLORER),
        Command("verify reveal"),
        Command("verify journal", **EXPLORER),
    ],
    "privacy": [
        Command("privacy show", **EXPLORER),
        prepare("roll", {"dice": "1d6"}, **GUEST),
        Command("privacy forget", **GUEST),
        Press("forget", **GUEST),
    ],
}
