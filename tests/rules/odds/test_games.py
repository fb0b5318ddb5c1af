"""The odds in the real games, against figures worked from their rules."""

from dataclasses import replace
from fractions import Fraction

import pytest

from bot.text.renderer import Renderer
from rules.core.orders import Order, Verb
from rules.games.duel import Duel
from rules.games.heresy import Heresy
from rules.games.sonne import Sonne
from rules.odds.estimate import Estimate
from rules.odds.orders import Situation, aim_odds, mask_npc, order_odds
from rules.odds.sampling import Effort
from rules.odds.wording import aim_lines
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Term
from tests.support.bench import Bench

QUICK = Effort(exact=500, samples=400)


def plain_attack(system, **sheet):
    """An ordinary fighter, changed by `sheet`, attacks an ordinary target."""
    ordinary = system.default_target_sheet()
    bench = Bench(system, {"attacker": {**ordinary, **sheet}, "target": ordinary})
    order = Order(verb=Verb.ATTACK, action=system.actions_of(Verb.ATTACK)[0].id, actor=1, target=2)
    return Situation(order, (bench["attacker"], mask_npc(system, bench["target"], {})))


def per_cent(chance):
    return Estimate(Fraction(chance, 100))


def test_an_undefended_blow_in_duel_lands_as_often_as_the_skill_says():
    odds = order_odds(Duel(), plain_attack(Duel(), skills={"brawl": 65}), QUICK)
    assert odds.success == per_cent(65)
    assert odds.health.value < 0


def test_advantage_in_duel_takes_the_better_of_two_tens():
    cast = plain_attack(Duel(), skills={"brawl": 40}).characters
    order = Order(verb=Verb.ROLL, action="check", actor=1, check="brawl", advantage=1)
    assert order_odds(Duel(), Situation(order, cast)).success == per_cent(100 - 60 * 60 // 100)


@pytest.mark.parametrize(("size", "chance"), [("puny", 10), ("average", 30), ("enormous", 50)])
def test_a_players_odds_in_heresy_count_an_npcs_size_and_none_of_its_numbers(size, chance):
    situation = plain_attack(Heresy())
    attacker, ordinary = situation.characters
    masked = mask_npc(Heresy(), replace(ordinary, size=size, armour=9, max_wounds=40, fear=3), {})
    assert masked == replace(ordinary, size=size)
    odds = order_odds(Heresy(), replace(situation, characters=(attacker, masked)), QUICK)
    assert odds.success == per_cent(chance)


def test_a_called_shot_in_heresy_costs_twenty():
    free, *called = choices = aim_odds(Heresy(), plain_attack(Heresy()), QUICK)
    assert free.success == per_cent(30)
    assert [odds.success for odds in called] == [per_cent(10)] * 6
    for language in LANGUAGES:
        renderer = Renderer(language, Heresy())
        text = "\n".join(renderer.post_lines(aim_lines(choices))).lower()
        assert [text.count(renderer.say(Term("location", odds.order.location))) for odds in called] == [1] * 6


def test_aiming_at_the_eyes_in_sonne_trades_hits_for_criticals():
    choices = aim_odds(Sonne(), plain_attack(Sonne()), QUICK)
    at = {odds.order.location: odds for odds in choices}
    assert at["eyes"].success.value < at["head"].success.value < at["body"].success.value
    assert at["eyes"].critical.value > at["body"].critical.value
    assert all(odds.success.exact for odds in choices)
