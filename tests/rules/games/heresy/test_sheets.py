"""Sheets, and the words for everything that the game declares."""

from collections import Counter

import pytest
import yaml

from bot.text.renderer import Renderer
from rules.core.orders import Verb
from rules.games.heresy.character.abilities import automated_ids
from rules.games.heresy.character.profile import SKILLS
from rules.sheets.export import sheet_of
from rules.sheets.reading import read_mapping, read_sheets
from rules.text.glossary import LANGUAGES, read_catalogue
from rules.text.phrases import Refusal, Term

TOPIC_LIMIT = 1500


def test_a_russian_sheet_is_read(heresy):
    text = """
имя: Кассия
характеристики: {НР: 35, НС: 42, Сила: 30, Стойкость: 34, Ловкость: 32, Интеллект: 30, Восприятие: 30,
  Сила воли: 30, Общительность: 30}
раны: 12
навыки: {Медика: 10}
броня: {тело: 3, руки: 2}
оружие: [{название: Автоган, класс: ручное, урон: 1к10+3, тип: ударный, скорострельность: О/3/–}]
"""
    [sheet] = read_sheets(heresy, text.encode(), {})
    derived = heresy.derived(sheet.character, {})
    assert (derived["hp"], derived["bonuses"]["bs"], derived["skills"]) == (12, 4, {"medicae": 40})


def test_an_older_list_of_dropped_weapons_is_read_and_exported_as_conditions(heresy, gather):
    older = gather().sheet("cassia") | {"state": {"dropped": ["gun"]}}
    [sheet] = read_sheets(heresy, yaml.safe_dump(older).encode(), {})
    exported = sheet_of(heresy, sheet.character, {})
    assert exported["state"]["conditions"] == [{"id": "disarmed", "applies_to": ["gun"]}]
    assert "dropped" not in exported["state"]
    [again] = read_sheets(heresy, yaml.safe_dump(exported).encode(), {})
    assert again.character == sheet.character


@pytest.mark.parametrize("seed", range(8))
def test_a_mauled_character_is_shown_and_survives_export(heresy, gather, seed):
    bench = gather({"cassia": {"fixed": {"toughness_bonus": 50}}}, seed=seed)
    for damage_type in ("energy", "impact", "explosive", "rending"):
        for location in ("head", "left_arm", "body", "right_leg"):
            amount = min(seed + 1, 5 if location == "head" else 6)
            bench.do(
                "crit", "table", target="cassia", damage_type=damage_type, location=location, amount=amount
            )
    exported = bench.sheet("cassia")
    [sheet] = read_sheets(heresy, yaml.safe_dump(exported).encode(), {})
    assert sheet_of(heresy, sheet.character, {}) == exported
    for language in LANGUAGES:
        renderer = Renderer(language, heresy, sees_secrets=True)
        sections = heresy.describe(bench["cassia"], {})
        assert all(renderer.say(line) for section in sections for line in (section.title, *section.lines))
        assert len(sections[-1].lines) == len(bench["cassia"].state.conditions)
        assert str(exported["state"]["fatigue"]) in renderer.say(
            heresy.tracker_note(bench.scene, bench["cassia"])
        )


def test_damage_past_the_maximum_becomes_critical(gather):
    state = gather({"cassia": {"state": {"damage": 15}}})["cassia"].state
    assert (state.damage, state.critical) == (12, 3)


@pytest.mark.parametrize(("health", "damage", "critical"), [(5, 7, 0), (0, 12, 0), (-4, 12, 4)])
def test_health_is_set_exactly(heresy, gather, health, damage, critical):
    changed = heresy.with_health(
        gather({"cassia": {"state": {"damage": 12, "critical": 2}}})["cassia"], health, {}
    )
    assert (changed.state.damage, changed.state.critical) == (damage, critical)
    assert heresy.health(changed, {}).current == health


KNIFE = {"name": "Нож", "class": "melee", "damage": "1d5", "type": "rending"}


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"npc": False}, "heresy-characteristics-missing"),
        ({"weapons": [KNIFE, KNIFE | {"name": "НОЖ"}]}, "listed-twice"),
        ({"weapons": [KNIFE | {"rate": "fast"}]}, "heresy-rate-malformed"),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused(gather, changes, refusal):
    with pytest.raises(Refusal, match=refusal):
        gather({"heretic": changes})


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_odd_gets_a_warning(heresy, gather, language):
    odd = gather({"cassia": {"skills": {"dodge": 45}, "weapons": [KNIFE | {"qualities": ["smoke"]}]}})[
        "cassia"
    ]
    mastery, quality = map(Renderer(language, heresy).say, heresy.warnings(odd, {}))
    assert "45" in mastery
    assert "Нож" in quality


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_party_and_the_ordinary_target_load(heresy, language):
    party = read_sheets(heresy, (heresy.folder / f"data/party-{language}.yaml").read_bytes(), {})
    assert [sheet.character.npc for sheet in party] == [False, False, True]
    assert f"target:{party[-1].character.name}" in Renderer(language, heresy)("play-hint")
    assert read_mapping(heresy, heresy.default_target_sheet(), {}).npc


def test_both_languages_have_the_same_messages(heresy):
    def keys(language):
        catalogues = map(read_catalogue, (heresy.folder / "locales" / language).glob("*.ftl"))
        return sorted(entry.id.name for ftl in catalogues for entry in ftl.body if hasattr(entry, "id"))

    assert keys("ru") == keys("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_declared_is_worded(heresy, language):
    renderer = Renderer(language, heresy)
    terms = [action.term for action in heresy.actions if action.verb in (Verb.ATTACK, Verb.HEAL, Verb.ACT)]
    terms += [Term("option", option.id) for action in heresy.actions for option in action.options]
    terms += [Term("setting", setting.id) for setting in heresy.settings]
    assert all(renderer.catalogue.has(f"{term.kind}-{term.id}", "help") for term in terms)
    assert set(heresy.glossary.ids("skill")) == set(SKILLS)
    for topic in heresy.topics:
        assert 100 < len(renderer(f"rule-{topic.id}")) < TOPIC_LIMIT
        assert all(renderer.say(Term("basis", basis)) for basis in topic.basis)
        assert renderer.say(Term("topic", topic.id))


def test_every_setting_is_explained_by_one_topic(heresy):
    explained = [setting for topic in heresy.topics for setting in topic.settings]
    assert sorted(explained) == sorted(setting.id for setting in heresy.settings)


EXPLORING = ("open", "close", "unlock", "force", "search", "follow")


def test_every_move_condition_quality_and_talent_leads_to_one_topic(heresy):
    covered = Counter(term for topic in heresy.topics for term in topic.covers)
    actions = [action for action in heresy.actions if action.verb in (Verb.ATTACK, Verb.HEAL, Verb.ACT)]
    # What all games share is explained by its own line of help.
    terms = [action.term for action in actions if action.id not in EXPLORING]
    terms += [
        Term(kind, name) for kind in ("condition", "quality", "talent") for name in heresy.glossary.ids(kind)
    ]
    assert [term for term in terms if covered[term] != 1] == []
    assert all(map(heresy.glossary.knows, covered))
    assert all(topic.basis for topic in heresy.topics)


@pytest.mark.parametrize("kind", ["quality", "talent", "size", "condition"])
def test_every_entry_of_data_has_a_name(heresy, kind):
    assert set(automated_ids(kind)) <= set(heresy.glossary.ids(kind))


@pytest.mark.parametrize("written", ["blast 4", "Blast (4)", "Blast(4)", "взрыв 4", "Взрыв (4 м)"])
def test_a_blast_is_read_with_its_radius(gather, written):
    bench = gather({"cassia": {"weapons": [KNIFE | {"qualities": [written]}]}})
    assert bench["cassia"].weapons[0].qualities == ("blast 4",)


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"weapons": [KNIFE | {"qualities": ["taering"]}]}, "unknown-name-near"),
        ({"weapons": [KNIFE | {"qualities": ["toxic 3"]}]}, "heresy-quality-unnumbered"),
        ({"skills": {"Forbiden Lore (Heresy)": 0}}, "unknown-name-near"),
        ({"skills": {"Forbidden Lore (Heresy)": 0, "Запретные знания (heresy)": 0}}, "listed-twice"),
    ],
)
def test_a_slip_in_a_quality_or_a_skill_is_refused(gather, changes, refusal):
    with pytest.raises(Refusal, match=refusal):
        gather({"cassia": changes})
