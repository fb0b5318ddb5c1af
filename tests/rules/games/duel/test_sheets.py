import re

import pytest

from bot.text.renderer import Renderer
from rules.core.character import DAY, HOUR, Condition
from rules.core.orders import Verb
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench

SWORD = {"name": "sword", "skill": "fencing", "damage": "1d8"}


def conditions(character):
    return {condition.id for condition in character.state.conditions}


@pytest.mark.parametrize(
    ("sheet", "refusal"),
    [
        ({"max_hp": 12, "attributes": {"strength": 50}}, "duel-attributes-missing"),
        ({"npc": True}, "duel-health-missing"),
        ({"npc": True, "max_hp": 9, "weapons": [SWORD, SWORD | {"name": "Sword"}]}, "listed-twice"),
        ({"npc": True, "max_hp": 9, "weapons": [SWORD | {"damage": "sharp"}]}, "formula-malformed"),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused(duel, sheet, refusal):
    with pytest.raises(Refusal) as caught:
        Bench(duel, {"ann": sheet})
    assert caught.value.phrase.key == refusal
    for language in LANGUAGES:
        assert Renderer(language, duel).say(caught.value.phrase) != refusal


def test_an_npc_needs_only_health(duel):
    thug = Bench(duel, {"thug": {"npc": True, "max_hp": 9}})["thug"]
    assert (thug.rating("endurance"), thug.rating("fencing")) == (50, 0)


@pytest.mark.parametrize(
    ("state", "hp", "expected"),
    [
        ({"lethal": 8}, 4, {"serious_wound"}),
        ({"lethal": 2, "conditions": [{"id": "serious_wound"}]}, 10, set()),
        ({"lethal": 30}, 0, {"serious_wound", "dying"}),
        ({"blunt": 30}, 0, {"serious_wound", "unconscious"}),
        ({"conditions": [{"id": "dying"}]}, 0, {"serious_wound", "dying"}),
    ],
)
def test_an_imported_state_is_made_consistent(seat, state, hp, expected):
    bob = seat({"bob": {"state": state}})["bob"]
    assert (bob.hp, conditions(bob)) == (hp, expected)


@pytest.mark.parametrize(
    ("state", "asked", "hp", "expected"),
    [
        ({}, 4, 4, {"serious_wound"}),
        ({}, -3, 0, {"serious_wound", "dying"}),
        ({"lethal": 12}, 5, 5, set()),
        ({"blunt": 12}, 99, 12, set()),
    ],
)
def test_setting_health(duel, seat, state, asked, hp, expected):
    bob = duel.with_health(seat({"bob": {"state": state}})["bob"], asked, {})
    assert (bob.hp, conditions(bob)) == (hp, expected)


@pytest.mark.parametrize(
    ("state", "lifted", "hp"),
    [
        ({"lethal": 12}, "dying", 1),
        ({"blunt": 12}, "unconscious", 3),
        ({"lethal": 12, "conditions": [{"id": "dead"}]}, "dead", 1),
    ],
)
def test_lifting_a_condition_puts_them_on_their_feet(duel, seat, state, lifted, hp):
    bench = seat({"bob": {"state": state}})
    bench.run(lambda scene: duel.remove_condition(scene, bench["bob"], lifted))
    assert (bench["bob"].hp, conditions(bench["bob"])) == (hp, {"serious_wound"})


def test_a_serious_wound_that_health_calls_for_cannot_be_lifted(duel, seat):
    bench = seat({"bob": {"state": {"lethal": 8}}})
    with pytest.raises(Refusal, match="duel-wound-follows-health"):
        bench.run(lambda scene: duel.remove_condition(scene, bench["bob"], "serious_wound"))


def test_an_imposed_serious_wound_lasts_for_its_time(duel, seat):
    bench = seat()
    bench.run(
        lambda scene: duel.add_condition(scene, bench["bob"], Condition(id="serious_wound", seconds=HOUR))
    )
    bench.do("gm", "damage", target="bob", amount=1)
    assert conditions(bench["bob"]) == {"serious_wound"}
    bench.time(HOUR)
    assert conditions(bench["bob"]) == set()


def test_dying_for_a_number_of_rounds_ends_in_death(duel, seat):
    bench = seat()
    bench.fight("ann", "bob", faces={"initiative": [10, 90]})
    bench.run(lambda scene: duel.add_condition(scene, bench["bob"], Condition(id="dying", rounds=1)))
    bench.round()
    assert conditions(bench["bob"]) == {"dead"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_sheets_and_declarations_are_worded(duel, seat, language):
    extras = {"kit": True, "initiative": 5, "protection": 2, "skills": {"archery": 0}}
    state = {"lethal": 3, "conditions": [{"id": "disarmed", "applies_to": ["club"]}]}
    bench, renderer = seat({"ann": extras | {"state": state}}), Renderer(language, duel)
    bench.fight("ann", "bob", faces={"initiative": [10, 90]})
    bench.do("attack", "attack", actor="ann", target="bob")
    sections = duel.describe(bench["ann"], {})
    text = "\n".join(renderer.say(line) for section in sections for line in (section.title, *section.lines))
    assert "**55** / 27 / 11" in text
    assert ["bow" in renderer.say(warning) for warning in duel.warnings(bench["ann"], {})] == [True]
    assert "sword" in renderer.say(duel.tracker_note(bench.scene, bench["ann"]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_offered_is_named_and_explained(duel, language):
    renderer = Renderer(language, duel)
    offered = [action for action in duel.actions if action.verb in (Verb.ATTACK, Verb.HEAL, Verb.ACT)]
    helped = [
        *(f"{action.verb}-{action.id}" for action in offered),
        *(f"option-{option.id}" for action in offered for option in action.options),
        *(f"setting-{setting.id}" for setting in duel.settings),
    ]
    assert [key for key in helped if not renderer.catalogue.has(key, "help")] == []
    for topic in duel.topics:
        assert renderer.catalogue.has(f"topic-{topic.id}")
        assert 100 < len(renderer(f"rule-{topic.id}")) < 1500
    assert {name for topic in duel.topics for name in topic.settings} == {
        option.id for option in duel.settings
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_party_needs_no_warnings(duel, language):
    sheets = load_data(duel.folder / "data" / f"party-{language}.yaml")
    party = Bench(duel, {sheet["name"]: sheet for sheet in sheets}).scene.characters.values()
    assert [(hero.npc, duel.warnings(hero, {})) for hero in party] == [(False, [])] * 2 + [(True, [])] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_players_never_read_an_npcs_numbers(seat, language):
    npc = {
        "npc": True,
        "defence": "dodge",
        "max_hp": 977,
        "armour": 13,
        "attributes": {"endurance": 87, "speed": 71},
        "skills": {"dodge": 83, "fencing": 79},
    }
    bench = seat({"bob": npc, "ann": {"weapons": [SWORD | {"damage": "1d8+20"}]}})
    posts = {False: "", True: ""}
    for command in (
        lambda: bench.do(
            "attack", "attack", {"hit": 50, "defence": 95, "damage": 4, "soak": 95}, actor="ann", target="bob"
        ),
        lambda: bench.do("attack", "attack", {"hit": 95}, actor="bob", target="ann"),
        lambda: bench.do("roll", "check", {"test": [50, 50]}, actor="ann", target="bob", check="fencing"),
        lambda: bench.do("heal", "first_aid", {"test": 50, "amount": 2}, actor="ann", target="bob"),
        lambda: bench.time(DAY, "rest", {"test": 50, "amount": 2}),
        lambda: bench.fight("ann", "bob", faces={"initiative": [50, 50]}),
    ):
        command()
        for gm in posts:
            posts[gm] += bench.post(language, gm=gm, details=True) + "\n"
    secrets = {
        "977",
        "966",
        "968",
        "970",
        "13",
        "87",
        "43",
        "17",
        "83",
        "41",
        "16",
        "79",
        "39",
        "15",
        "71",
        "121",
    }
    assert secrets & set(re.findall(r"\d+", posts[False])) == set()
    assert secrets <= set(re.findall(r"\d+", posts[True]))
