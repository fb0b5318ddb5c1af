"""Every critical row, down each of its branches.

A case in rows/ applies a row to a victim whose characteristics are all 41, on the right limb. They hold
the first weapon of their `kit`, or else a knife. Dice that `faces` leaves out show 4 on a d5 and 7 on a
d10. A bystander who soaks 4, and so takes 3 from a weapon that goes off, is always near,
and `wall` answers whether a throw ends against one.

`victim` and `near` list everything that changes on the two sheets. A condition is written as its id,
value, place (`there` is where the hit landed) and duration. `metres` are the distances that the post gives.
"""

import re
from collections import Counter
from math import prod
from pathlib import Path

import pytest

from rules.games.heresy.character.profile import armour_by_location
from rules.games.heresy.character.sheet import CHARACTERISTICS
from rules.games.heresy.criticals.effects import Area, Branch, Chance, RandomChoice, VictimTest
from rules.games.heresy.criticals.tables import RowAddress, all_row_addresses
from rules.games.heresy.criticals.texts import MAX_ROW_TEXT
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Mark, Refusal
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench

EMBED_LIMIT = 4096
WEAPONS = {
    "knife": {"class": "melee", "type": "rending"},
    "gun": {"class": "basic", "type": "impact"},
    "grenade": {"class": "thrown", "type": "explosive"},
    "chainsword": {"class": "melee", "type": "rending", "qualities": ["tearing"]},
}
CASES = [
    (RowAddress(path.stem, part, case["row"]), case)
    for path in sorted(Path(__file__).with_name("rows").glob("*.yaml"))
    for part, cases in load_data(path).items()
    for case in cases
]


def play(heresy, place, case, name="victim"):
    kit = case.get("kit", [])
    common = {"npc": True, "characteristics": dict.fromkeys(CHARACTERISTICS, 41), "max_wounds": 100}
    victim = {
        "name": name,
        "armour": {"head": 3 * ("helmet" in kit), "body": 3 * ("vest" in kit)},
        "weapons": [
            {"name": name, "damage": "1d10", **WEAPONS[name]} for name in (*kit, "knife") if name in WEAPONS
        ],
        "fixed": {"toughness_bonus": 99},  # so that fatigue shows without a collapse
    }
    bench = Bench(
        heresy, {"victim": common | victim, "near": common | {"skills": {"dodge": 0}, "defence": "none"}}
    )
    bench.scene.draw = lambda slot, sides: {5: 4, 10: 7, 100: 34}[sides] - 1
    before = bench["victim"], bench["near"]
    row = {"damage_type": place.damage_type, "location": place.part, "amount": place.number}
    bench.do("crit", "table", case.get("faces"), target="victim", **row)
    return bench, before


def changes(before, after, part):
    found = [written(condition, part) for condition in after.state.conditions]
    found += [
        f"{key} {value}" for key in ("fatigue", "damage", "critical") if (value := getattr(after.state, key))
    ]
    found += [
        f"{key} {value}" for key, value in after.characteristics.items() - before.characteristics.items()
    ]
    worn = armour_by_location(after).items() - armour_by_location(before).items()
    found += [f"armour {location} {points}" for location, points in worn]
    return sorted(found + [f"no {weapon.name}" for weapon in before.weapons if weapon not in after.weapons])


def written(condition, part):
    words = (
        condition.id,
        condition.value,
        "there" if condition.location in (part, f"right_{part}") else condition.location,
        "+".join(condition.applies_to),
        condition.rounds and f"{condition.rounds}r",
        condition.seconds and f"{condition.seconds / 3600:g}h",
        condition.until,
    )
    return " ".join(str(word) for word in words if word)


@pytest.mark.parametrize(("place", "case"), CASES, ids=[place.key for place, _ in CASES])
def test_a_branch_changes_exactly_what_the_row_says(heresy, place, case):
    bench, (victim, near) = play(heresy, place, case)
    post = bench.post("en")
    assert Mark.CRITICAL in bench.scene.marks()
    while bench.scene.questions:
        choices = bench.scene.questions[min(bench.scene.questions)].choices
        bench.answer(case.get("wall", choices[0]) if choices else None, picked=["near", "victim"])
    assert changes(victim, bench["victim"], place.part) == sorted(case["victim"])
    assert changes(near, bench["near"], place.part) == sorted(case.get("near", []))
    assert [int(metres) for metres in re.findall(r"(\d+) m\b", post)] == case.get("metres", [])


def paths(effects):
    def ways(effect):
        match effect:
            case VictimTest():
                return paths(effect.failed) + paths(effect.passed)
            case Chance():
                return paths(effect.then) + 1
            case RandomChoice():
                return sum(map(paths, effect.up_to.values()))
            case Area():
                return paths(effect.then)
            # What follows from the kind of attack needs an attack: see criticals.yaml.
            case Branch() if not effect.circumstance.endswith("_attack"):
                return paths(effect.then) + paths(effect.otherwise)
        return 1

    return prod(map(ways, effects))


def test_every_branch_has_a_case():
    assert Counter(place for place, _ in CASES) == {
        place: paths(place.row.effects) for place in all_row_addresses()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_branch_fits_in_a_post_with_the_longest_texts(heresy, language):
    for place, case in CASES:
        bench, _ = play(heresy, place, case, name="_" * 60)
        inherited = 1 if place.row.inherits else 0
        assert len(bench.post(language, gm=True)) + (1 + inherited) * MAX_ROW_TEXT < EMBED_LIMIT


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_is_looked_up_in_its_own_words_with_nobody_at_the_table(heresy, language):
    descriptions = set()
    for place in all_row_addresses():
        bench = Bench(heresy, {}, seed=1)
        bench.do("crit", "table", damage_type=place.damage_type, location=place.part, amount=place.number)
        lines = bench.post(language).splitlines()
        quotes = [line for line in lines if line.startswith("> ")]
        assert len(quotes) == (2 if place.row.inherits else 1)
        assert len([line for line in lines if line.startswith("• ")]) == len(place.row.effects)
        assert len(bench.post(language)) + len(quotes) * MAX_ROW_TEXT < EMBED_LIMIT
        assert bool(re.search("[а-я]", quotes[-1])) == (language == "ru")
        assert not bench.scene.questions
        descriptions.add(quotes[-1])
    assert len(descriptions) == 160


def test_fifteen_rows_refer_back():
    assert sum(place.row.inherits == place.number - 1 for place in all_row_addresses()) == 15


def test_a_look_up_rolls_the_dice_of_both_branches(heresy):
    bench = Bench(heresy, {})
    bench.do("crit", "table", {"stunned": 2, "fatigue": 5}, damage_type="impact", location="arm", amount=8)
    assert bench.post().splitlines()[-2:] == [
        "• Теряет руку",
        "• Проверка Стойкости (провал — смерть; успех — оглушение на 2 раунда, усталость +5, кровопотеря)",
    ]


@pytest.mark.parametrize(
    ("location", "amount", "heading"),
    [("eyes", 2, "head · 2"), ("groin", 9, "body · 9"), ("left_arm", 25, "left arm · 10+")],
)
def test_a_look_up_finds_the_nearest_table_and_row(heresy, location, amount, heading):
    bench = Bench(heresy, {})
    bench.do("crit", "table", damage_type="energy", location=location, amount=amount)
    assert bench.post("en").startswith(f"💥 **Energy damage · {heading}**")


@pytest.mark.parametrize("amount", [None, 0, -3])
def test_a_look_up_needs_a_row(heresy, amount):
    with pytest.raises(Refusal, match="heresy-row-needed"):
        Bench(heresy, {}).do("crit", "table", damage_type="energy", location="head", amount=amount)
