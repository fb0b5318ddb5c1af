import re

import pytest

from bot.text.renderer import Renderer
from rules.core.character import Condition
from rules.games.sonne import tables
from rules.games.sonne.vocabulary import FOLDER, GLOSSARY, Quantity, When
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench

EVERYTHING = {
    "level": 2,
    "attributes": {
        "strength": 1,
        "perception": 1,
        "endurance": 2,
        "charisma": 1,
        "intelligence": 2,
        "luck": 1,
    },
    "traits": [
        "specialist",
        {"name": "sex_appeal", "gender": "male"},
        {"name": "four_eyes", "group": "doctor"},
    ],
    "perks": ["toughness", "caution", "caution", {"name": "Mine"}],
    "hobbies": [{"name": "Cook", "formula": "25"}],
    "tagged": ["cook"],
    "armour": {"general": 10, "arms": 5},
    "armour_class": 1,
    "load": 999,
    "weapons": [
        {"name": "gun", "ammo": "9mm", "burst": 3, "magazine": 9},
        {"name": "arc", "damage": 1, "accuracy": 0},
    ],
    "drugs": [{"name": "remedy", "heals": "d10", "count": 2}],
    "food": [{"name": "stew", "nutrition": 4}],
    "state": {
        "wounds": [{"location": "head", "open": 3, "wait": 60}],
        "limbs": {"head": 50, "left_leg": 100},
        "treated": ["head"],
        "operated": {"head": 60},
        "radiation": 250,
        "lost_endurance": 1,
        "losses": [{"attribute": "luck", "location": "head"}],
        "poisons": [{}],
        "conditions": [{"id": "shock", "rounds": 1}, {"id": "overfed", "seconds": 60}, {"id": "prone"}],
    },
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_sheet_is_worded(sonne, seat, language):
    bench = seat({"plain": EVERYTHING})
    character, renderer = bench["plain"], Renderer(language, sonne)
    lines = [line for section in sonne.describe(character, {}) for line in (section.title, *section.lines)]
    text = "\n".join(
        map(
            renderer.say, [*lines, *sonne.warnings(character, {}), sonne.tracker_note(bench.scene, character)]
        )
    )
    assert "sonne-" not in text
    assert "250" in text
    assert sonne.damage_by_location(character, {})["left_leg"] == 100


def test_an_unusual_sheet_earns_warnings(sonne, seat):
    keys = [phrase.key for phrase in sonne.warnings(seat({"plain": EVERYTHING})["plain"], {})]
    assert {key.removeprefix("sonne-warn-") for key in keys} == {"budget", "perk", "rank", "choice", "load"}


@pytest.mark.parametrize(
    ("settings", "warned"), [({}, 0), ({"attribute_points": 34}, 1), ({"tags_allowed": 2}, 1)]
)
def test_budgets_are_settings(sonne, seat, settings, warned):
    character = seat(
        {"plain": {"traits": ["chipped"], "tagged": ["speech", "barter", "stealth", "science"]}}
    )["plain"]
    assert len(sonne.warnings(character, settings)) == warned


@pytest.mark.parametrize(
    ("sheet", "key"),
    [
        ({"weapons": [{"name": "Laser", "ammo": "lt"}]}, "sonne-weapon-no-damage"),
        ({"weapons": [{"name": "Нож", "damage": 1}, {"name": "нож", "damage": 2}]}, "listed-twice"),
        ({"traits": ["bruiser", "bruiser"]}, "listed-twice"),
        ({"traits": [{"name": "four_eyes", "group": "scout"}]}, "sonne-trait-group"),
        ({"traits": [{"name": "bruiser", "group": "scout"}]}, "sonne-trait-takes-no"),
        ({"traits": [{"name": "specialist", "weaker": ["shooter", "fighter"]}]}, "sonne-trait-weaker"),
        ({"perks": ["Крутост"]}, "unknown-name-near"),
        (
            {"perks": [{"name": "X", "modifiers": [{"quantity": "ap", "add_dice": "d6"}]}]},
            "sonne-never-rolled",
        ),
        ({"tagged": ["медецина"]}, "unknown-name-near"),
        ({"fixed": {"max_hp": 0}}, "sonne-fixed-zero"),
        ({"hobbies": [{"name": "Наука", "formula": "1"}]}, "sonne-hobby-name-taken"),
        ({"hobbies": [{"name": "X", "formula": "luck * luck"}]}, "sonne-bad-formula"),
        ({"hobbies": [{"name": "X", "formula": "9**9**9"}]}, "sonne-bad-formula"),
        ({"hobbies": [{"name": "X", "formula": "(1"}]}, "sonne-bad-formula"),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused(sonne, seat, sheet, key):
    with pytest.raises(Refusal) as caught:
        seat({"plain": sheet})
    assert caught.value.phrase.key == key
    assert all(key not in Renderer(language, sonne).say(caught.value.phrase) for language in LANGUAGES)


def test_only_an_npc_may_leave_out_attributes(sonne):
    assert Bench(sonne, {"npc": {"npc": True}}).sheet("npc")["derived"]["max_hp"] == 30
    with pytest.raises(Refusal, match="sonne-attributes-missing"):
        Bench(sonne, {"player": {"attributes": {"luck": 5}}})


def test_the_gm_sets_health_and_life_together(sonne, seat):
    bench = seat()
    bench.run(lambda scene: sonne.add_condition(scene, bench["plain"], Condition(id="dying")))
    assert sonne.health(bench["plain"], {}).current == 0
    bench.run(lambda scene: sonne.remove_condition(scene, bench["plain"], "dying"))
    assert (sonne.health(bench["plain"], {}).current, bench["plain"].state.conditions) == (1, ())
    dead = sonne.with_health(bench["foe"], 0, {})
    assert dead.dead
    assert not sonne.with_health(dead, 7, {}).dead


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bestiary_and_the_sample_party_are_sound(sonne, language):
    sheets = [creature.sheet(language) for creature in sonne.bestiary]
    sheets += load_data(FOLDER / "data" / f"party-{language}.yaml")
    bench = Bench(sonne, dict(enumerate(sheets)))
    assert [sonne.warnings(character, {}) for character in bench.scene.characters.values()] == [[]] * 6
    numbers = [bench.sheet(key)["derived"] for key in (0, 1)]
    assert [(one["hp"], one["ap"], one["evasion"]) for one in numbers] == [(30, 5, 0), (30, 6, 0)]
    labels = [
        Renderer(language, sonne).say(blank.label) for creature in sonne.bestiary for blank in creature.blanks
    ]
    assert len(set(labels)) == 5


def test_creatures_may_be_allowed_to_evade(sonne):
    bench = Bench(sonne, {"mummy": sonne.bestiary[0].sheet("en")}, settings={"creature_evasion": True})
    assert bench.sheet("mummy")["derived"]["evasion"] == 24


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_is_short_and_gives_its_basis(sonne, language):
    renderer = Renderer(language, sonne)
    assert [topic.id for topic in sonne.topics] == list(GLOSSARY.ids("topic"))
    assert [topic.id for topic in sonne.topics if not 100 < len(renderer(f"rule-{topic.id}")) < 1500] == []
    assert all(topic.basis and set(topic.basis) <= set(GLOSSARY.ids("basis")) for topic in sonne.topics)
    assert {name for topic in sonne.topics for name in topic.settings} == {one.id for one in sonne.settings}


def test_every_name_in_the_data_has_a_term():
    named = {
        "trait": tables.TRAITS,
        "perk": tables.PERKS,
        "ammo": tables.CALIBRES,
        "quantity": Quantity,
        "when": When,
    }
    assert {kind: set(GLOSSARY.ids(kind)) for kind in named} == {
        kind: set(ids) for kind, ids in named.items()
    }
    assert set(tables.AILMENTS.conditions) <= set(GLOSSARY.ids("condition"))


def test_every_quantity_and_circumstance_is_read_by_a_rule():
    rules = "".join(
        path.read_text(encoding="utf-8") for path in FOLDER.glob("**/*.py") if path.stem != "vocabulary"
    )
    assert set(re.findall(r"Quantity\.([A-Z_]+)", rules)) == set(Quantity.__members__)
    assert set(re.findall(r"When\.([A-Z_]+)", rules)) == set(When.__members__)


@pytest.mark.parametrize(
    "modifier", [{"quantity": "charm", "add": 1}, {"quantity": "ap", "when": ["raining"]}]
)
def test_data_that_names_what_no_rule_reads_does_not_load(modifier):
    with pytest.raises(ValueError, match="unknown quantity or circumstance"):
        tables.Trait.model_validate({"modifiers": [modifier]})
