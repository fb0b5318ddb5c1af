"""The odds of orders in a game small enough to work out in full."""

import pickle
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

import pytest

from bot.text.renderer import Renderer
from rules.core.character import DEAD, Character, Condition, Fighter, Health
from rules.core.orders import Order, Verb
from rules.core.questions import Question
from rules.core.system import Action, System
from rules.odds.estimate import Estimate
from rules.odds.orders import Situation, aim_odds, mask_npc, order_odds, success_odds
from rules.odds.sampling import Effort
from rules.odds.wording import aim_lines, order_lines
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Event, Mark, Refusal, say


@dataclass(frozen=True, kw_only=True)
class Brawler(Character):
    hp: int = 6


class Landed(Event):
    critical: bool = False

    def marks(self):
        return Mark.SUCCESS | Mark.CRITICAL if self.critical else Mark.SUCCESS


def punch(scene, order):
    """Hits on 6 or less of a d10, or 3 at the head; a 1 is critical. The target may then duck."""
    actor = scene[order.actor]
    if actor.fighter or order.location == "body":
        raise Refusal("character-gone")
    if not scene.confirm(order, say("odds-exact")):
        return
    face = scene.dice(actor).roll(10, "hit")
    if face <= (3 if order.location == "head" else 6):
        scene.tell(Landed(face == 1))
        data = {"dice": 2 if face == 1 else 1}
        scene.ask(Question(kind="duck", prompt=say("odds-exact"), default="duck", order=order, data=data))


def duck(scene, question, reply):
    """A 1 on a d4 avoids a d6 of damage, or two for a critical. Down at 0, dead at −3."""
    target = scene[question.order.target]
    dice = scene.dice(target)
    if reply.choice == "duck" and dice.roll(4, "duck") == 1:
        return
    target = replace(target, hp=target.hp - sum(dice.roll(6, "damage") for _ in range(question.data["dice"])))
    if target.hp <= 0:
        target = target.with_condition(Condition(id=DEAD if target.hp <= -3 else "unconscious"))
    scene.put(target)


def rest(scene, order):
    scene.tell(Landed())
    scene.put(replace(scene[order.actor], hp=scene[order.actor].hp + 2))


class Brawl(System):
    id = "brawl"
    character_type = Brawler
    actions = (
        Action(Verb.ATTACK, "punch", punch, locations=("head", "body")),
        Action(Verb.HEAL, "rest", rest),
    )
    answers = {"duck": duck}  # noqa: RUF012

    def health(self, character, settings):
        return Health(character.hp, 6)

    def default_target_sheet(self):
        return {"name": "Anyone", "hp": 5}

    with_health = derived = describe = weapons = checks = initiative = pass_time = None


CAST = (Brawler(name="A", id=1, fighter=Fighter(fight=1)), Brawler(name="B", id=2))
PUNCH = Situation(Order(verb=Verb.ATTACK, action="punch", actor=1, target=2), CAST)


def brute_force():
    damages = [
        0 if hit > 6 or ducked == 1 else first + second * (hit == 1)
        for hit, ducked, first, second in product(range(1, 11), range(1, 5), range(1, 7), range(1, 7))
    ]
    return {
        "death": Fraction(sum(damage >= 9 for damage in damages), len(damages)),
        "down": Fraction(sum(damage >= 6 for damage in damages), len(damages)),
        "health": -Fraction(sum(damages), len(damages)),
    }


def test_a_small_tree_is_exact():
    odds = order_odds(Brawl(), PUNCH)
    assert (odds.success, odds.critical, odds.samples) == (
        Estimate(Fraction(6, 10)),
        Estimate(Fraction(1, 10)),
        0,
    )
    for name, value in brute_force().items():
        assert getattr(odds, name) == Estimate(value)


def test_sampling_keeps_what_the_first_die_decides_exact():
    odds = order_odds(Brawl(), PUNCH, Effort(exact=0, samples=1200))
    assert (odds.success, odds.samples) == (Estimate(Fraction(6, 10)), 1200)
    for name, value in brute_force().items():
        estimate = getattr(odds, name)
        assert abs(estimate.value - value) < 2 * estimate.margin < abs(value)


def test_a_first_die_too_large_to_split_by_is_sampled():
    success = order_odds(Brawl(), PUNCH, Effort(exact=0, samples=39)).success
    assert abs(success.value - Fraction(6, 10)) < 2 * success.margin


def test_an_order_without_dice_or_target():
    odds = order_odds(Brawl(), Situation(Order(verb=Verb.HEAL, action="rest", actor=1), CAST))
    assert Renderer("en").post_lines(order_lines(odds)) == [
        "Success: **100%**",
        "Mean change in health: **+2**",
        "These figures are exact.",
    ]


def test_aims_that_are_refused_are_left_out():
    found = [(odds.order.location, odds.success.value) for odds in aim_odds(Brawl(), PUNCH)]
    assert found == [(None, Fraction(6, 10)), ("head", Fraction(3, 10))]


@pytest.mark.parametrize("odds_of", [order_odds, aim_odds])
def test_an_order_that_is_refused_has_no_odds(odds_of):
    with pytest.raises(Refusal, match="character-gone"):
        odds_of(Brawl(), replace(PUNCH, characters=CAST[:0]))


def test_a_stand_in_has_only_what_the_tracker_shows_of_the_npc():
    held = Condition(id="own", label="Морок", effect="tests -20", value=7)
    npc = Brawler(name="B", id=2, npc=True, hp=99).with_condition(held)
    shown = Brawler(name="B", id=2, npc=True, hp=5).with_condition(Condition(id="own", label="Морок"))
    assert mask_npc(Brawl(), npc, {}) == shown


def test_questions_and_answers_cross_processes():
    odds = order_odds(Brawl(), pickle.loads(pickle.dumps(PUNCH)))
    assert pickle.loads(pickle.dumps(odds)) == odds


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_attack_is_worded(language):
    choices = aim_odds(Brawl(), PUNCH, Effort(exact=0, samples=100))
    renderer = Renderer(language)
    assert "**60%**" in renderer.post_lines(order_lines(choices[0]))[0]
    free, head, method = renderer.post_lines(aim_lines(choices))
    assert " 60%\n" in free
    assert " 30%\n" in head
    assert "±" in method


def test_a_chance_is_remembered_only_once_it_is_found_and_only_for_the_same_situation():
    game, aimed = Brawl(), replace(PUNCH, order=replace(PUNCH.order, location="head"))
    assert success_odds(game, aimed, give_up=lambda: True) is None
    assert success_odds(game, aimed, give_up=lambda: False) == Estimate(Fraction(3, 10))
    assert success_odds(game, aimed, give_up=lambda: True) == Estimate(Fraction(3, 10))
    hurt = replace(aimed, characters=(CAST[0], replace(CAST[1], hp=1)))
    assert success_odds(game, hurt, give_up=lambda: True) is None
