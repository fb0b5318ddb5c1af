"""What differs by game: the sheets, and the words that the scenes type."""

from dataclasses import dataclass

from tests.support.cast import ANSELM, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.loopback.limits import Json

HEALTH = 60


@dataclass(frozen=True)
class Game:
    id: str
    hero: Json
    foe: Json
    words: dict[str, str]
    has_sides: bool = True  # or else a fight always goes by initiative


SONNE = Game(
    "sonne",
    NAIL
    | {
        "fixed": {"max_hp": HEALTH, "medicine": 70, "herbalism": 60},
        "weapons": [*NAIL["weapons"], {"name": "Мачете", "skill": "fencing", "damage": 7}],
        "drugs": [{"name": "Стимпак", "heals": "2d10", "count": 50}],
    },
    RAIDER | {"fixed": RAIDER["fixed"] | {"max_hp": HEALTH}},
    {
        "blade": "Мачете",
        "check": "Скрытность",
        "location": "голова",
        "treatment": "dress",
        "act": "foresight",
        "move": "charge",
        "defence": "dodge",
        "topic": "range",
        "creature": "Гигантская крыса",
    },
)

DUEL = Game(
    "duel",
    ANSELM
    | {
        "max_hp": HEALTH,
        "skills": ANSELM["skills"] | {"firearms": 50},
        "weapons": [
            {"name": "Пистоль", "skill": "firearms", "damage": "1d10", "type": "lethal"},
            *ANSELM["weapons"],
        ],
    },
    ANSELM | {"npc": True, "max_hp": HEALTH},
    {
        "blade": "Шпага",
        "check": "Фехтование",
        "location": "body",
        "treatment": "first_aid",
        "act": "wait",
        "move": "grapple",
        "defence": "dodge",
        "topic": "parry",
        "creature": "Огромная крыса",
    },
    has_sides=False,
)

_AUTOGUN = {"name": "Автоган", "class": "basic", "damage": "1d10+3", "type": "impact", "rate": "S/3/10"}
HERESY = Game(
    "heresy",
    CASSIA
    | {
        "max_wounds": HEALTH,
        "fate": 2,
        "skills": {"dodge": 0, "medicae": 10},
        "weapons": [_AUTOGUN | {"range": 90, "magazine": 30}, *HERETIC["weapons"]],
    },
    HERETIC | {"max_wounds": HEALTH},
    {
        "blade": "Меч",
        "check": "Уклонение",
        "location": "голова",
        "treatment": "first_aid",
        "act": "aim",
        "move": "semi",
        "defence": "dodge",
        "topic": "shooting",
        "creature": "Сточная крыса",
    },
)

FANTASY = Game(
    "fantasy",
    {
        "full_health": HEALTH,
        "stats": {"calling": "cleric", "level": 5, "str": 14, "dex": 12, "wis": 16},
        "weapons": ["Арбалет", "Булава"],
    },
    {"npc": True, "full_health": HEALTH, "stats": {"str": 16, "armour": 12}, "weapons": ["Секира"]},
    {
        "blade": "Булава",
        "check": "Скрытность",
        "treatment": "cure",
        "act": "dodge",
        "move": "sacred_flame",
        "defence": "auto",
        "topic": "conditions",
        "creature": "Гоблин",
    },
)

GAMES = {game.id: game for game in (SONNE, DUEL, HERESY, FANTASY)}
