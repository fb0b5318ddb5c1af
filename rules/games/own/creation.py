"""New characters of an uploaded game: the pages of `/sheet build`, and the sheet of `/gm npc`."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from rules.core.creation import BoughtStat, Creation, DicePage, PickList, PicksPage, PointsPage, RolledStat
from rules.core.system import NpcNumbers
from rules.games.own import display
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.model import GameFile
from rules.games.own.file.sheet_parts import EVERY_STAT, Stat
from rules.games.own.file.values import WHOLE
from rules.games.own.numbers import Numbers
from rules.games.own.sheet import Hero
from rules.games.own.terms import ATTRIBUTE, WORD
from rules.text.phrases import Phrase, Refusal, Term, say

_STATS = "stats"
_ATTACK_NAMES, _DAMAGE_NAMES = ("attack", "атака"), ("damage", "урон")
_ARMOUR_NAMES = ("armour", "armor", "ac", "броня", "кд")


def declare(rules: GameFile, base: dict[str, Any]) -> Creation:
    return Creation(base=base, pages=list(_pages(rules)), summary=partial(_summary, rules))


def _pages(rules: GameFile) -> Iterator[PointsPage | DicePage | PicksPage]:
    title = Term("field", _STATS)
    if creation := rules.creation:
        plain = [name for name, stat in rules.stats.items() if not (stat.of or stat.per)]
        dice: dict[str, str] = {str(name): text for name, text in creation.dice.items()}
        chosen = [name for name in map(str, creation.stats or plain) if name not in dice]
        if common := dice.pop(EVERY_STAT, None):
            dice = dict.fromkeys(chosen, common) | dice
        if dice:
            yield DicePage(
                "dice", title, [_rolled(name, rules.stats[name], text) for name, text in dice.items()]
            )
        if creation.points is not None and (bought := [name for name in chosen if name not in dice]):
            stats = [_bought(name, rules.stats[name], creation.points) for name in bought]
            yield PointsPage(_STATS, title, stats, budget=creation.points)
    for number, (name, stat) in enumerate(rules.stats.items()):
        if stat.of:
            term, words = Term(ATTRIBUTE, name), {word: Term(WORD, word) for word in rules.words_of(stat.of)}
            picks = PickList(f"word{number}", term, words, required=True, path=(_STATS, name))
            yield PicksPage(f"word{number}", term, [picks])


def _rolled(name: str, stat: Stat, dice: str) -> RolledStat:
    return RolledStat(name, Term(ATTRIBUTE, name), dice, (_STATS, name), limits=(stat.min, stat.max))


def _bought(name: str, stat: Stat, budget: int) -> BoughtStat:
    low = stat.min if "min" in stat.model_fields_set else stat.within(0)
    high = stat.max if "max" in stat.model_fields_set else max(low, budget)
    return BoughtStat(name, Term(ATTRIBUTE, name), range(low, high + 1), (_STATS, name))


def _summary(rules: GameFile, hero: Hero) -> list[Phrase]:
    numbers = Numbers(rules, hero)
    parts = (*display.pool_lines(numbers), *display.rating_lines(numbers, rules.derived))
    return [say("own-summary", parts=parts)]


def npc_sheet(file: CheckedFile, base: dict[str, Any], numbers: NpcNumbers) -> dict[str, Any]:
    """Put the numbers of `/gm npc` into the fields whose names say that they are for them."""
    rules, weapon = file.rules, dict[str, Any]()
    stats = dict(base.get(_STATS, {}))
    numeric = [name for name, stat in rules.stats.items() if not stat.of]
    if numbers.attack is not None:
        skills = (str(field.usual) for field in rules.weapon.values() if field.of)
        stats |= _filled(rules, _find("attack", numeric, (*_ATTACK_NAMES, *skills)), numbers.attack)
    if numbers.armour is not None:
        stats |= _filled(rules, _find("armour", numeric, _ARMOUR_NAMES), numbers.armour)
    if numbers.damage is not None:
        is_number = WHOLE.fullmatch(numbers.damage)
        fields = [
            name for name in rules.weapon if name in file.dice_fields or (is_number and name in _DAMAGE_NAMES)
        ]
        weapon = {_find("damage", fields, (*_DAMAGE_NAMES, *fields)): numbers.damage, "innate": True}
    weapons = [{"name": numbers.weapon_name, **weapon}] if weapon else []
    return {_STATS: stats, "full_health": numbers.hp, "weapons": weapons}


def _filled(rules: GameFile, name: str, number: int) -> dict[str, int]:
    """Check a number here, since a sheet's refusal would name a key that the GM never typed."""
    stat = rules.stats[name]
    if stat.within(number) != number:
        raise Refusal("own-npc-range", stat=Term(ATTRIBUTE, name), number=number, low=stat.min, high=stat.max)
    return {name: number}


def _find(option: str, among: list[str], wanted: Iterable[str]) -> str:
    if found := next((name for name in wanted if name in among), None):
        return found
    raise Refusal("own-npc-no-field", option=option)
