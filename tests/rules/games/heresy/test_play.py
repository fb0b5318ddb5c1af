"""What holds in any fight, and what its posts show."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.renderer import Renderer
from rules.core.character import Condition
from rules.core.fight import Fight
from rules.core.orders import Order, Verb
from rules.engine.perform import validate_order
from rules.games.heresy import Heresy
from rules.games.heresy.body.conditions import grapple_partner
from rules.games.heresy.character.abilities import automated_ids
from rules.games.heresy.character.sheet import DAMAGE_TYPES, LOCATIONS
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal
from tests.support.bench import unscripted
from tests.support.maps import lay_map

people = st.sampled_from(["cassia", "medic", "heretic"])
DEEDS = [action for action in Heresy.actions if action.verb in (Verb.ATTACK, Verb.HEAL, Verb.ACT)]
deeds = st.sampled_from(DEEDS)
steps = st.one_of(
    st.tuples(st.just("deed"), deeds, people, people),
    st.tuples(st.just("damage"), people, st.sampled_from(DAMAGE_TYPES), st.sampled_from(LOCATIONS)),
    st.tuples(st.sampled_from(["answer", "round", "time"]), st.integers(0, 2)),
)


def take(bench, kind, *details):
    if kind == "deed":
        action, actor, target = details
        bench.do(action.verb.name.lower(), action.id, actor=actor, target=target)
    elif kind == "damage":
        bench.do("gm", "damage", target=details[0], damage_type=details[1], location=details[2], amount=4)
    elif kind == "round":
        bench.round()
    elif kind == "time":
        bench.time((30, 3600, 10**6)[details[0]], "rest")
    elif bench.scene.questions:
        choices = bench.scene.questions[min(bench.scene.questions)].choices or (None,)
        bench.answer(choices[details[0] % len(choices)], picked=list(bench.ids))


@settings(max_examples=60)
@given(st.integers(), st.booleans(), st.lists(steps, min_size=10, max_size=30))
def test_any_play_leaves_sound_sheets(heresy, gather, seed, by_gm, play):
    hurt = {
        "cassia": {"defence": "ask", "state": {"damage": 9}},
        "heretic": {"defence": "auto", "max_wounds": 3},
    }
    bench = gather(hurt, seed=seed, by_gm=by_gm)
    bench.fight()
    for step in play:
        with suppress(Refusal):
            take(bench, *step)
        asked = [question.asked_of for question in bench.scene.questions.values() if question.kind == "fate"]
        for character in bench.scene.characters.values():
            assert heresy.validate_sheet(character, {}) == character
            assert asked.count(character.id) == character.has("dying")
            assert not (character.dead and character.has("dying"))


def test_an_attack_reads_as_a_few_lines(gather):
    bench = gather({"cassia": {"name": "Кассия", "state": {"damage": 10}}, "heretic": {"name": "Еретик"}})
    bench.do("attack", "standard", {"hit": 34, "damage": 6, "fatigue": 1}, actor="heretic", target="cassia")
    assert bench.post().splitlines() == [
        "⚔️ Еретик → Кассия · sword",
        "Попадание в тело (34)",
        "🩸 Кассия: урон **7** в тело · раны 2 → 0 · критический урон 0 → 5",
        "💥 **Режущий урон · тело · 5**",
        "> От плеча до бедра ложится алая перевязь, и силы уходят через неё.",
        "Кассия: усталость +1",
    ]
    details = bench.post("en", gm=True, details=True)
    assert "Damage roll: 11 = 6 (d10) + 2 (weapon) + 3 (Strength Bonus)" in details
    assert "Soak: 4 = 3 (armour) + 3 (Toughness Bonus) − 2 (penetration)" in details


def test_players_cannot_tell_two_npcs_apart_by_their_numbers(heresy, gather):
    """The two differ in every number, but the same dice give them the same outcomes."""

    def seen(skill, toughness, wounds, fate):
        stats = dict.fromkeys(("ws", "bs", "ag", "int", "wp"), skill) | {"t": 10 * toughness}
        npc = {"characteristics": stats, "armour": 6 - toughness, "max_wounds": wounds, "fate": fate}
        bench = gather({"heretic": npc | {"defence": "dodge", "state": {"fatigue": toughness}}}, by_gm=True)
        shot = {"hit": 34, "reaction": 99, "damage": 9}
        for command in (
            lambda: bench.fight("heretic", order="initiative", faces={"initiative": 4}),
            lambda: bench.do("roll", "check", {"test": 3}, actor="heretic", check="dodge"),
            lambda: bench.do("act", "move", actor="heretic"),
            lambda: bench.do("attack", "standard", {"hit": 5, "damage": 2}, actor="heretic", target="cassia"),
            lambda: bench.do("attack", "standard", shot, actor="cassia", target="heretic"),
            lambda: bench.do("act", "fate_heal", {"amount": 1}, actor="heretic"),
            lambda: bench.do(
                "crit", "table", target="heretic", damage_type="impact", location="leg", amount=1
            ),
            lambda: bench.time(3600, "rest"),
        ):
            command()
            for language in LANGUAGES:
                yield bench.post(language, details=True)
                yield Renderer(language, heresy).say(heresy.tracker_note(bench.scene, bench["heretic"]))

    assert list(seen(skill=45, toughness=3, wounds=40, fate=1)) == list(
        seen(skill=77, toughness=5, wounds=55, fate=3)
    )


def test_the_gm_wakes_someone_who_collapsed(heresy, gather):
    bench = gather({"cassia": {"state": {"fatigue": 9, "conditions": [{"id": "unconscious"}]}}})
    bench.run(lambda scene: heresy.remove_condition(scene, bench["cassia"], "unconscious"))
    assert (bench["cassia"].state.fatigue, bench["cassia"].state.conditions) == (3, ())


def test_the_gm_overrules_a_question_about_fate(heresy, gather):
    bench = gather()
    for condition in ("dying", "dead"):
        bench.run(
            lambda scene, name=condition: heresy.add_condition(scene, bench["cassia"], Condition(id=name))
        )
    bench.answer("burn")
    assert (bench["cassia"].fate, bench["cassia"].state.conditions) == (2, (Condition(id="dead"),))


def armed(rng):
    """A sheet with a random handful of everything that the data knows."""
    weapons = [
        {
            "name": kind,
            "class": kind,
            "damage": "1d10+4",
            "type": rng.choice(DAMAGE_TYPES),
            "rate": "S/2/5",
            "range": rng.choice((0, 12)),
            "count": 2,
            "qualities": rng.sample(automated_ids("quality"), 3),
        }
        for kind in rng.sample(("melee", "pistol", "basic", "thrown"), 3)
    ]
    return {
        "weapons": weapons,
        "talents": rng.sample(automated_ids("talent"), 6),
        "size": rng.choice(automated_ids("size")),
        "fear": rng.randrange(5),
        "max_wounds": 6,
        "defence": rng.choice(("auto", "ask")),
    }


@pytest.mark.parametrize("seed", range(12))
def test_any_firefight_plays_on_and_a_check_changes_nothing(heresy, gather, seed):
    rng = Random(seed)
    cast = {key: armed(rng) for key in ("cassia", "medic", "heretic")}
    bench = gather(cast, seed=seed, by_gm=seed % 3 > 0, settings={"stray_into_melee": True, "jam": 80})
    if seed % 2:
        places = dict(zip(cast, rng.sample(("A1", "B2", "B1", "D3", "E5"), 3), strict=True))
        lay_map(bench, places, "6x6", rng.choice(("hex", "square")), wall="C2", cover="D3", fire="A4")
    bench.fight()
    for _ in range(60):
        action, (actor, target) = rng.choice(DEEDS), rng.sample(list(cast), 2)
        aim = {"target": target} if action.target != "none" else {}
        fields = {"weapon": rng.choice(cast[actor]["weapons"])["name"]} if "weapon" in action.takes else {}
        if seed % 2 and "to" in action.takes and not aim:
            fields["to"] = rng.choice("ABCDE") + rng.choice("1234")
        ids = {"actor": bench.ids[actor], "target": bench.ids.get(aim.get("target"), 0)}
        trial = bench.scene.fork(draw=unscripted)
        with suppress(Refusal):
            action.cost(
                trial, validate_order(trial, Order(verb=action.verb, action=action.id, **ids, **fields))
            )
        assert (trial.characters, trial.positions, trial.events) == (
            bench.scene.characters,
            bench.scene.positions,
            [],
        )
        with suppress(Refusal):
            bench.do(action.verb.name.lower(), action.id, actor=actor, **aim, **fields)
        take(bench, rng.choice(("answer", "answer", "round")), rng.randrange(3))
        for character in bench.scene.characters.values():
            assert heresy.validate_sheet(character, {}) == character
            assert bool(grapple_partner(bench.scene, character, "grappled")) == character.has("grappled")


def test_initiative_is_rolled_only_for_ones_own_fight(gather):
    bench = gather()
    bench.scene.fights[2] = Fight(id=2, order="initiative")
    bench.fight("cassia", order="sides")
    assert not bench.scene.rolled


def test_players_cannot_tell_two_npcs_apart_in_a_firefight(gather):
    def seen(skill, toughness, talent):
        stats = dict.fromkeys(("ws", "bs", "s", "ag", "wp"), skill) | {"t": 10 * toughness}
        npc = {
            "characteristics": stats,
            "armour": 6 - toughness,
            "talents": [talent],
            "unnatural": {"s": toughness},
        }
        gun = {
            "name": "g",
            "class": "basic",
            "damage": "1d10",
            "type": "impact",
            "rate": "S/-/9",
            "qualities": ["toxic"],
        }
        bench = gather({"heretic": npc, "cassia": {"weapons": [gun]}}, by_gm=True)
        bench.fight("cassia", "heretic")
        both, turned = {"actor": "cassia", "target": "heretic"}, {"actor": "heretic", "target": "cassia"}
        for verb, action, faces, fields in (
            ("attack", "suppress", {"willpower": 99, "hit": 20, "damage": 9, "toughness": 1}, both),
            ("act", "run", {}, {"actor": "heretic"}),
            ("act", "grapple", {"hit": 1}, turned),
            ("act", "escape", {"strength": [99, 1]}, {"actor": "cassia"}),
            (
                "act",
                "fear",
                {"willpower": skill + 1, "shock": 30},
                {"actor": "heretic", "options": {"rating": 1}},
            ),
        ):
            bench.do(verb, action, faces, **fields)
            yield bench.post("en", details=True).replace(str(skill + 1), "the roll")

    assert list(seen(45, 3, "marksman")) == list(seen(77, 5, "hardy"))
