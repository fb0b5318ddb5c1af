"""Sheets and shortcuts that the tests of sheet files share."""

import pytest

from bot.text.renderer import Renderer
from rules.registry import SYSTEMS
from rules.sheets.reading import read_sheets
from rules.text.phrases import Refusal

DUEL, HERESY, SONNE = (SYSTEMS[name] for name in ("duel", "heresy", "sonne"))

ANSELM = """\
name: Ансельм
attributes:
  strength: 50
  build: 55
  endurance: 45
  speed: 60
skills:
  fencing: 65
  dodge: 40
max_hp: 12
armour: 1
weapons:
  - name: Шпага
    skill: fencing
    damage: 1d8
  - {name: Пистоль, skill: firearms, damage: 2d6+1, type: ultimate}
"""

CASSIA = """\
name: Кассия
characteristics: {ws: 35, bs: 42, s: 30, t: 34, ag: 32, int: 30, per: 30, wp: 31, fel: 30}
max_wounds: 12
skills: {dodge: 0, sleight_of_hand: 10}
armour: 3
weapons:
  - {name: Меч Мк. 2, class: melee, damage: 1d10+2, type: rending, pen: 2, qualities: [tearing, balanced]}
state: {damage: 4, conditions: [{id: stunned, rounds: 2}]}
"""

NAIL = """\
name: Гвоздь
level: 4
attributes: {strength: 7, perception: 6, endurance: 7, charisma: 3, intelligence: 4, agility: 7, luck: 6}
tagged: [small_guns, fencing, kung_fu]
traits: [Громила]
perks: [Крутость, Крутость]
skill_points: {small_guns: 26, fencing: 13}
armour: 20
weapons:
  - {name: Орёл, skill: small_guns, ammo: 44}
  - {name: Дубина, skill: fencing, damage: 6, ap: 3}
"""


def read_all(system, content):
    data = content.encode() if isinstance(content, str) else content
    return [sheet.character for sheet in read_sheets(system, data, {})]


def read(system, content):
    [character] = read_all(system, content)
    return character


def worded(system, value, language="en", gm=True):
    return Renderer(language, system, sees_secrets=gm, plain=True).say(value)


def refusal(system, function, *args):
    """The English message. The Russian one is worded too, so that a fault in it is logged."""
    with pytest.raises(Refusal) as caught:
        function(system, *args)
    worded(system, caught.value.phrase, "ru")
    return worded(system, caught.value.phrase)
