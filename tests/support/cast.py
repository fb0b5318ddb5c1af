"""Sheets that the bot's tests play with."""


def attributes(*values):
    names = ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck")
    return dict(zip(names, values, strict=True))


# 55 health, 8 action points, evasion 31, small guns 85, and 30 more defence from armour and the perk.
NAIL = {
    "name": "Гвоздь",
    "level": 4,
    "attributes": attributes(7, 6, 7, 3, 4, 7, 6),
    "armour": 20,
    "tagged": ["small_guns", "fencing", "kung_fu"],
    "perks": ["Крутость"],
    "skill_points": {"small_guns": 26, "fencing": 13},
    "weapons": [{"name": "Орёл", "skill": "small_guns", "ammo": "44"}],
}
FOX = {
    "name": "Лиса",
    "attributes": attributes(4, 7, 5, 4, 8, 6, 6),
    "fixed": {"herbalism": 60, "medicine": 60},
}
RAIDER = {
    "name": "Рейдер",
    "npc": True,
    "armour": 30,
    "fixed": {"max_hp": 60, "evasion": 0, "fencing": 75},
    "weapons": [{"name": "Дубина", "skill": "fencing", "damage": 6, "ap": 3}],
}
# The raider's club on Гвоздь: 13 damage, two failed Endurance tests, and bleeding.
CRITICAL = "hit=3 power=70 crit=6 endurance=9,8,2 limb=5,4,5 wear=100"

CASSIA = {
    "name": "Кассия",
    "max_wounds": 12,
    "fate": 0,
    "armour": 3,
    "skills": {"dodge": 0},
    "defence": "none",
    "characteristics": {
        "ws": 35,
        "bs": 42,
        "s": 30,
        "t": 34,
        "ag": 32,
        "int": 30,
        "per": 30,
        "wp": 30,
        "fel": 30,
    },
}
HERETIC = CASSIA | {
    "name": "Еретик",
    "npc": True,
    "characteristics": CASSIA["characteristics"] | {"ws": 50},
    "weapons": [{"name": "Меч", "class": "melee", "damage": "1d10+2", "type": "rending", "pen": 2}],
}

ANSELM = {
    "name": "Ансельм",
    "max_hp": 12,
    "armour": 1,
    "defence": "none",
    "attributes": {"strength": 50, "build": 55, "endurance": 50, "speed": 60},
    "skills": {"fencing": 55, "dodge": 40, "medicine": 50},
    "weapons": [{"name": "Шпага", "skill": "fencing", "damage": "1d8", "type": "lethal"}],
}
BRUNO = ANSELM | {"name": "Бруно", "npc": True}
