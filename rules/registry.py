"""The games that the bot plays: those built in, the ready game files, and the files that GMs upload."""

import re
from collections.abc import Iterable
from pathlib import Path
from threading import Condition
from typing import Any

from cachetools import LRUCache, cached

from rules.core.questions import Question
from rules.core.system import System
from rules.core.things.belongings import Pile
from rules.games.duel import Duel
from rules.games.heresy import Heresy
from rules.games.own import examples, revision
from rules.games.own.game import OwnGame
from rules.games.sonne import Sonne
from rules.text.phrases import Phrase, say

SYSTEMS: dict[str, System[Any]] = {game.id: game for game in (Sonne(), Duel(), Heresy())}
UPLOADED = OwnGame.id
# A campaign stores a ready file as it would an uploaded one, so an upgrade never changes its rules.
READY = {path.stem: path for path in sorted(Path(__file__).with_name("games").glob("ready/*.yaml"))}
NAMED_GAMES = (*SYSTEMS, *READY)

# Both are in characters of source. The overhead stands for the memory that even an empty game takes.
_CACHE_SIZE, _OVERHEAD = 800_000, 6000
_GAME_KEY = re.compile(r"""(?m)^(?:\s*\{\s*)?["']?(?:pools|запасы|health|здоровье)["']?\s*:""")
_NAME_KEY = re.compile(r"""(?mi)^["']?(?:name|имя)["']?\s*:""")
_TITLE_KEY = re.compile(r"""(?m)(?:^|[{,])\s*["']?(?:game|игра)["']?\s*:""")


def get_game(system: str, source: str = "") -> System[Any]:
    """Return the built-in game with this id, or the uploaded game with this source."""
    if (system == UPLOADED) != bool(source):
        raise KeyError(system)
    return read_game(source) if source else SYSTEMS[system]


def named_game(name: str) -> System[Any]:
    """Return one of `NAMED_GAMES`. A ready file is parsed when first wanted, so call this in a thread."""
    return read_game(READY[name].read_text(encoding="utf-8")) if name in READY else SYSTEMS[name]


@cached(LRUCache(_CACHE_SIZE, getsizeof=lambda game: _OVERHEAD + len(game.source)), condition=Condition())
def read_game(source: str) -> OwnGame:
    """Parse a game file, or raise a refusal that lists its problems. It can be slow: call it in a thread.

    Threads that ask for the same file at once wait for a single parse.
    """
    return OwnGame(source)


def is_game_file(text: str) -> bool:
    """Tell a game file, even a faulty one, from a sheet, which may have `game` too but always has a name."""
    return not _NAME_KEY.search(text) and bool(_TITLE_KEY.search(text) or _GAME_KEY.search(text))


def check_game(text: str) -> tuple[list[Phrase], bool]:
    """Check a file and run its examples. Return the report, and whether they all passed."""
    game = read_game(text)
    failed = examples.run_examples(game)
    summary = say("own-checked", examples=len(game.rules.examples), failed=len(failed))
    return [*game.file.warnings, *failed, summary], not failed


def has_examples(game: System[Any]) -> bool:
    rules = read_game(game.source).rules
    return bool(rules.examples or rules.party)


def file_warnings(game: System[Any]) -> list[Phrase]:
    """List what an uploaded file is allowed to say, but probably does not mean."""
    return list(read_game(game.source).file.warnings)


def with_rules_kept(old: System[Any], question: Question) -> Question:
    """Let a waiting action finish by the rules that are about to be replaced."""
    return revision.with_rules_kept(read_game(old.source), question)


def rule_changes(old: System[Any], new: System[Any]) -> list[Phrase]:
    return revision.differences(read_game(old.source), read_game(new.source))


def convert_characters(
    old: System[Any], new: System[Any], characters: Iterable[Any], piles: Iterable[Pile]
) -> list[Any]:
    """Convert characters to the new rules, or raise a refusal that names each who would lose data."""
    return revision.migrate_sheets(read_game(old.source), read_game(new.source), characters, piles)
