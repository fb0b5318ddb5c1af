"""Whatever is tapped in the builder, the character is within the rulebook's budgets."""

from dataclasses import replace
from random import Random

import pytest

from bot.services.builder.taps import Tap, apply_tap
from bot.storage.model.drafts import SheetDraft
from bot.text.cards import Picked
from rules.catalogue.starter import starter_of
from rules.core.creation import DicePage, PointsPage, Selection
from rules.core.things.catalogue import KIT
from rules.creation import choosing
from rules.creation.building import CharacterBuilder
from rules.games.own.game import OwnGame
from rules.registry import SYSTEMS
from rules.sheets.validation import sheet_warnings
from rules.text.phrases import Refusal
from tests.support.own import source

STATS = "{might: {default: 3, min: 1, max: 9}, mail: 0, speed: 2}"
GAMES = {
    **SYSTEMS,
    "points": OwnGame(source(stats=STATS, creation="{points: 12, stats: [might, speed]}")),
    "dice": OwnGame(source(stats=STATS, creation="{might: 3d6}")),
    "bare": OwnGame(source(stats=STATS)),
}


class SeededDice:
    def __init__(self, random):
        self.random = random

    def roll(self, sides, purpose, *, lowest=1):
        return lowest + self.random.randrange(sides)


def is_legal(game, character):
    match game:
        case "sonne":
            traits = [getattr(trait, "name", trait) for trait in character.traits]
            values = character.attributes.values()
            tags = 4 if "chipped" in traits else 3
            return (
                sum(values) <= 40
                and all(1 <= value <= 10 for value in values)
                and len(traits) <= 2
                and len(character.tagged) <= tags
            )
        case "duel":
            return sum(character.attributes.values()) <= 220 and sum(character.skills.values()) <= 300
        case "heresy":
            rolled = character.characteristics.values()
            return all(22 <= value <= 40 for value in rolled) and 9 <= character.max_wounds <= 13
        case "points":
            return character.stats["might"] + character.stats["speed"] <= 12 and character.stats["might"] >= 1
        case "dice":
            return 3 <= character.stats["might"] <= 9
    return character.stats.get("might", 3) == 3


def any_tap(page, random):
    """Also what no menu offers, as an outdated message may send."""
    if isinstance(page, PointsPage):
        index = random.randrange(len(page.stats))
        values = [str(random.choice([*page.stats[index].values[:25], -1, 1000]))]
    else:
        options = list(page.lists[index := random.randrange(len(page.lists))].options)
        values = random.sample([*options, "nothing"], random.randint(0, min(4, len(options))))
    return Tap(page.id, index, Picked(tuple(values)))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_any_taps_give_a_legal_character(game, seed):
    system, random = GAMES[game], Random(seed)
    catalogue = starter_of(system)
    kits = [*catalogue.of_group(KIT), None]
    builder = CharacterBuilder(system, {}, catalogue, "ru", kits[seed % len(kits)])
    rolled = choosing.rolled(builder.dice_pages(Selection()), SeededDice(random))
    draft = SheetDraft(chosen=builder.suggested(rolled))
    for _ in range(30):
        character = builder.character("Марта", draft.chosen)
        assert is_legal(game, character), draft
        assert choosing.fitted(builder.pages, draft.chosen) == draft.chosen
        assert (character.name, character.npc, character.dead) == ("Марта", False, False)
        assert bool(character.weapons) == bool(builder.kit)
        warned = {warning.key for warning in sheet_warnings(system, character, {})}
        assert warned <= {"sonne-warn-load"}
        pages = [page for page in builder.pages(draft.chosen) if not isinstance(page, DicePage)]
        if (chance := random.random()) < 0.1 or not pages:
            builder = replace(builder, kit=random.choice(kits))
            draft = replace(draft, chosen=builder.suggested(draft.chosen, keep=draft.edited))
        elif chance < 0.2:
            draft = replace(draft, chosen=builder.at_random("Марта", draft.chosen, random))
        else:
            try:
                draft = apply_tap(builder.pages, draft, any_tap(random.choice(pages), random))
            except Refusal as refusal:
                reason = refusal.phrase.key
                assert reason in ("builder-over-budget", "builder-too-many", "button-outdated")


@pytest.mark.parametrize("game", ["sonne", "duel", "points"])
def test_random_characters_differ_and_spend_every_point(game):
    builder = CharacterBuilder(GAMES[game], {}, starter_of(GAMES[game]), "en")
    made = [builder.at_random("Marta", Selection(), Random(seed)) for seed in range(20)]
    assert len({repr(chosen) for chosen in made}) >= 4
    for chosen in made:
        pages = [page for page in builder.pages(chosen) if isinstance(page, PointsPage)]
        assert pages
        assert [choosing.points_left(page, chosen.numbers) for page in pages] == [0] * len(pages)


def test_a_kit_over_the_campaigns_budget_is_cut_to_it():
    catalogue = starter_of(SYSTEMS["sonne"])
    settings = {"attribute_points": 20, "tags_allowed": 1, "traits_allowed": 0}
    builder = CharacterBuilder(SYSTEMS["sonne"], settings, catalogue, "en", catalogue.of_group(KIT)[0])
    character = builder.character("Marta", builder.suggested(Selection()))
    assert (sum(character.attributes.values()), len(character.tagged), character.traits) == (20, 1, ())
    assert min(character.attributes.values()) >= 2


def test_a_specialists_strong_group_is_never_also_weak():
    builder = CharacterBuilder(SYSTEMS["sonne"], {}, starter_of(SYSTEMS["sonne"]), "en")
    for strong in ("shooter", "fighter", "doctor"):
        picks = {"traits": ("specialist",), "specialist.group": (strong,), "specialist.combat": ("shooter",)}
        chosen = choosing.fitted(builder.pages, Selection(picks=picks | {"specialist.peaceful": ("doctor",)}))
        [trait] = builder.character("Marta", chosen).traits
        assert trait.group == strong
        assert set(trait.weaker) & {strong, "shooter", "doctor"} == {"shooter", "doctor"} - {strong}
