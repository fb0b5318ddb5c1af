import pytest

from rules.sheets.editing import set_field
from rules.sheets.forms import form_boxes, read_form
from rules.sheets.reading import read_file
from tests.rules.sheets.samples import DUEL, HERESY, SONNE, read, read_all, refusal, worded

HEADINGS = "WS BS S T Ag Int Per WP Fel"
THUG = f"Name: Thug\n{HEADINGS}\n28 27 35 (8) 44 30 25 25 28 30\nWounds: 10\n"
PAGE = f"""\
Dock Enforcer Profile
{HEADINGS}
38 – (6) 35 44 30 25 25 28 30
Movement: 3/6/9/18 Wounds: 14
Skills: Awareness (Per), Common Lore (Docks) (Int) +10,
Dodge (Ag), Intimidate (S) +20.
Talents: Pistol Training (SP). Traits: Dark Sight, Sturdy.
Armour: Padded coat (Arms, Body 3, Legs 2).
Weapons: Riot gun (30m; S/2/–; 1d10+4 I; Pen 1; Clip
8; Reload 2Full; Reliable, Scatter) or boat hook (1d10+7† R; Primitive).
† Includes Strength Bonus.
Gear: Whistle, lamp ×2.
Threat Rating: minor.
"""


def weapon(text):
    return read(HERESY, f"{THUG}Weapons: {text}").weapons[0]


@pytest.mark.parametrize(
    "rows",
    [
        f"{HEADINGS}\n28 27 35 (8) 44 30 25 25 28 30",
        f"{HEADINGS}\n28  27  35  44(8)  30  25  25  28  30",
        HEADINGS.replace(" ", "\t") + "\n28\t27\t35\t44 (8)\t30\t25\t25\t28\t30",
        f"| {HEADINGS.replace(' ', ' | ')} |\n|---|\n| 28 | 27 | 35 | (8) 44 | 30 | 25 | 25 | 28 | 30 |",
        "НР НС Сила Ст Лов Инт Вос Сила воли Общ\n28 27 35 (8)44 30 25 25 28 30",
        "WS BS S T Ag\n28 27 35 (8) 44 30\nInt Per WP Fel\n25 25 28 30",
        "WS 28, BS 27, S 35, T (8) 44, Ag 30, Int 25, Per 25, WP 28, Fel 30",
    ],
)
def test_headings_over_numbers_are_characteristics(rows):
    thug = read(HERESY, f"Name: Thug\n{rows}\nWounds: 10")
    assert list(thug.characteristics.values()) == [28, 27, 35, 44, 30, 25, 25, 28, 30]
    assert thug.fixed == {"toughness_bonus": 8}


OGRE = "38 20 45 50 30 15 25 25 10"
BOTH = {"strength_bonus": 8, "toughness_bonus": 10}


@pytest.mark.parametrize(
    ("rows", "fixed"),
    [
        (f"{HEADINGS}\n(8) (10)\n{OGRE}", BOTH),
        (f"{HEADINGS}\n{OGRE}\n(8) (10)", BOTH),
        (f"(8) (10)\n{HEADINGS}\n{OGRE}", BOTH),
        (f"{HEADINGS}\n38 20 45 (8) 50 (10) 30 15 25 25 10", BOTH),
        (f"{HEADINGS}\n(10)\n{OGRE}", {"toughness_bonus": 10}),
        (f"{HEADINGS}\n(8)\n{OGRE}", {"strength_bonus": 8}),
        (f"{HEADINGS}\n         (7)\n{OGRE}", {"toughness_bonus": 7}),
        (f"{HEADINGS}\n\t\t(7)\n" + OGRE.replace(" ", "\t"), {"strength_bonus": 7}),
        (f"{HEADINGS}\n" + OGRE.replace(" ", "\n"), {}),
        (f"{HEADINGS} 38 20 (8) 45 (10) 50 30 15 25 25 10".replace(" ", "\n"), BOTH),
        (f"{HEADINGS} 38 20 45 (8) 50 (10) 30 15 25 25 10".replace(" ", "\n"), BOTH),
    ],
)
def test_a_profile_as_copying_breaks_it(rows, fixed):
    ogre = read(HERESY, f"Ogre\n{rows}\nWounds: 20")
    assert (ogre.name, ogre.fixed) == ("Ogre", fixed)
    assert list(ogre.characteristics.values()) == [38, 20, 45, 50, 30, 15, 25, 25, 10]


def test_a_bonus_that_fits_two_numbers_is_refused():
    text = f"Ogre\n{HEADINGS}\n(8)\n{OGRE.replace('50', '41')}\nWounds: 20"
    assert "not clear what (8) belongs to" in refusal(HERESY, read, text)


def test_every_game_reads_such_rows():
    duellist = read(DUEL, "Бруно\nСила Телосложение Выносливость Скорость Здоровье\n60 50 55 40 14")
    assert (duellist.name, duellist.attributes["speed"], duellist.max_hp) == ("Бруно", 40, 14)
    assert read(SONNE, "Name: Nail\nST PE EN CH INT AG LK\n7 6 7 3 4 7 6").attributes["charisma"] == 3


def test_a_page_of_a_book_is_read_whole():
    file = read_file(HERESY, PAGE, {})
    enforcer = file.sheets[0].character
    assert (enforcer.name, enforcer.max_wounds, enforcer.characteristics["bs"]) == ("Dock Enforcer", 14, 0)
    assert enforcer.skills == {"awareness": 0, "common_lore (Docks)": 10, "dodge": 0, "intimidate": 20}
    assert enforcer.armour == {"arms": 3, "body": 3, "legs": 2}
    assert enforcer.talents == ("Pistol Training (SP)", "Dark Sight", "Sturdy")
    gun, hook = enforcer.weapons
    assert (gun.class_, gun.range, gun.rate, gun.pen, gun.magazine, gun.reload) == (
        "basic",
        30,
        "S/2/-",
        1,
        8,
        4,
    )
    assert gun.qualities == ("reliable", "scatter")
    assert (hook.name, hook.class_, hook.damage) == ("Boat hook", "melee", "1d10+1")
    assert [(item.name, item.count) for item in enforcer.items] == [("Whistle", 1), ("lamp", 2)]
    assert enforcer.notes == "Movement: 3/6/9/18\nThreat Rating: minor."
    assert worded(HERESY, file.skipped) == "Line 8: “Padded coat”, Line 11: “† Includes Strength Bonus.”"


def test_the_traits_that_the_bot_plays_are_taken_from_a_block():
    brute = read(
        HERESY, THUG + "Traits: Fear 2 (Frightening), Size (Hulking),\nUnnatural Toughness (×2), Sturdy."
    )
    assert (brute.fear, brute.size, brute.unnatural) == (2, "hulking", {"t": 2})
    assert brute.talents == ("Sturdy",)


def test_a_specialised_skill_is_shown_and_edited_in_the_readers_language():
    thug = read(HERESY, THUG + "Skills: Common Lore (Docks) +10")
    boxes = [box.text for box in form_boxes(HERESY, thug, "ru")]
    assert "Общие знания (Docks) 10" in "\n".join(boxes)
    assert read_form(HERESY, thug.name, [box + "\n." for box in boxes], thug, {}) == thug
    edited = set_field(HERESY, thug, "Общие знания (docks)", "20", {}).character
    assert edited.skills == {"common_lore (Docks)": 20}


def test_several_blocks_are_several_sheets():
    text = PAGE + PAGE.replace("Dock", "Gate") + THUG
    assert [one.name for one in read_all(HERESY, text)] == ["Dock Enforcer", "Gate Enforcer", "Thug"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Stub pistol (30m; S/3/-; 1d10+3 I; Pen 0; Clip 9; Reload Full)", {"class_": "pistol", "reload": 2}),
        (
            "Лазган (100 м; О/3/–; 1к10+3 Э; Пробитие 0; Обойма 60; Перезарядка полу)",
            {"type": "energy", "reload": 1},
        ),
        (
            "Frag grenade (SBx3; 2d10 X; Blast (4))",
            {"class_": "thrown", "range": 9, "qualities": ("blast 4",)},
        ),
        ("Knife (1d5+3 R; Primitive)", {"class_": "melee", "damage": "1d5+3", "type": "rending"}),
        ("Knife (1d5+3† R)", {"damage": "1d5"}),
        ("Harpoon (Heavy; 20m; S/-/-; 2d10 R; Clip –)", {"class_": "heavy", "magazine": None}),
        ("Club, 1d10 I, Primitive", {"class_": "melee", "type": "impact"}),
    ],
)
def test_a_weapon_in_brackets(text, expected):
    assert {key: getattr(weapon(text), key) for key in expected} == expected


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (" 28 30\n", " 28\n", "Line 3. This row has 8 numbers under 9 headings"),
        ("Wounds: 10", "Wounds: 10\nMovement: 3\nArmuor: 4", "Did you mean “armour”?"),
        ("Wounds: 10", "Wounds: 10\nWeapons: Knife (1d5 R; Sharp)", "Line 5"),
    ],
)
def test_a_fault_in_a_block_is_named(old, new, expected):
    assert expected in refusal(HERESY, read, THUG.replace(old, new))


def test_a_bracket_with_no_place_is_named():
    file = read_file(HERESY, THUG.replace("(8) 44 30", "44 (6) 30"), {})
    assert worded(HERESY, file.skipped) == "Line 3: “Ag (6)”"
