"""The games that the bot plays: those built in, and those that GMs upload."""

import re
from collections.abc import Iterable
from threading import Condition
from typing import Any

from cachetools import LRUCache, cached

from rules.core.belongings import Pile
from rules.core.system import System
from rules.games.duel import Duel
from rules.games.heresy import Heresy
from rules.games.own import examples, revision
from rules.games.own.game import OwnGame
from rules.games.sonne import Sonne
from rules.text.phrases import Phrase, say

SYSTEMS: dict[str, System[Any]] = {game.id: game for game in (Sonne(), Duel(), Heresy())}
UPLOADED = OwnGame.id

# In characters of their files. Even the shortest game takes as much memory as this many more would.
_CACHE_SIZE, _LEAST_SIZE = 800_000, 6000
_GAME_KEY = re.compile(r"""(?m)^(?:\s*\{\s*)?["']?(?:pools|запасы|health|здоровье)["']?\s*:""")
_NAME_KEY = re.compile(r"""(?mi)^["']?(?:name|имя)["']?\s*:""")
_TITLE_KEY = re.compile(r"""(?m)(?:^|[{,])\s*["']?(?:game|игра)["']?\s*:""")


def game_of(system: str, source: str = "") -> System[Any]:
    """The game with this id, made from this file if it was uploaded."""
    if (system == UPLOADED) != bool(source):
        raise KeyError(system)
    return _uploaded(source) if source else SYSTEMS[system]


def read_game(text: str) -> System[Any]:
    """Raises a refusal that lists the file's problems. A large file takes a second: call it in a thread."""
    return _uploaded(text)


@cached(LRUCache(_CACHE_SIZE, getsizeof=lambda game: _LEAST_SIZE + len(game.source)), condition=Condition())
def _uploaded(source: str) -> OwnGame:
    """Threads that ask for the same one together wait for a single reading."""
    return OwnGame(source)


def is_game_file(text: str) -> bool:
    """Tells a game, even a faulty one, from a sheet, which may have `game` too but always has a name."""
    return not _NAME_KEY.search(text) and bool(_TITLE_KEY.search(text) or _GAME_KEY.search(text))


def check_game(text: str) -> tuple[list[Phrase], bool]:
    """A report on a file and its examples, and whether all is well."""
    game = _uploaded(text)
    failed = examples.failures(game)
    summary = say("own-checked", examples=len(game.rules.examples), failed=len(failed))
    return [*failed, summary], not failed


def has_examples(game: System[Any]) -> bool:
    rules = _uploaded(game.source).rules
    return bool(rules.examples or rules.party)


def rule_changes(old: System[Any], new: System[Any]) -> list[Phrase]:
    return revision.differences(_uploaded(old.source), _uploaded(new.source))


def refitted(
    old: System[Any], new: System[Any], characters: Iterable[Any], piles: Iterable[Pile]
) -> list[Any]:
    """The characters under new rules, or a refusal that names each who would lose something."""
    return revision.refitted(_uploaded(old.source), _uploaded(new.source), characters, piles)
