"""What must hold after any run of orders."""

import re
from contextlib import suppress
from dataclasses import fields

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.orders import Verb
from rules.engine.clock import MODES
from rules.games.sonne import Sonne
from rules.games.sonne.character import tiers
from rules.games.sonne.combat.damage import DamageWorked
from rules.games.sonne.tables import PERKS, TRAITS
from rules.games.sonne.vocabulary import ATTRIBUTES
from rules.text.phrases import Refusal, Secret, Sum

NAMES = ("hero", "pal", "foe")
GEAR = {
    "weapons": [
        {"name": "gun", "ammo": "44", "burst": 4, "magazine": 9},
        {"name": "club", "damage": "3d10", "kind": "spear"},
    ],
    "drugs": [{"name": "stimpak", "heals": "2d10"}],
    "armour": {"general": 10, "head": 30},
}
sheets = st.fixed_dictionaries(
    {
        "attributes": st.fixed_dictionaries(dict.fromkeys(ATTRIBUTES, st.integers(1, 10))),
        "traits": st.lists(st.sampled_from(sorted(TRAITS)), max_size=4, unique=True),
        "perks": st.lists(st.sampled_from(sorted(PERKS)), max_size=4),
        "level": st.integers(1, 9),
    }
).map(lambda sheet: sheet | GEAR)
casts = st.fixed_dictionaries(dict.fromkeys(NAMES, sheets))


def play(bench, random):
    """One command, chosen blindly; a refusal is a fair answer to it."""
    action = random.choice([*Sonne.actions, *[Sonne.actions[0]] * 8, *[None] * 8])
    with suppress(Refusal):
        if bench.scene.questions:
            bench.answer("proceed")
        elif action:
            give(bench, action, random)
        elif bench.scene.fights:
            random.choice([bench.next, bench.round, bench.round, bench.end])()
        else:
            random.choice([bench.fight, lambda: bench.time(random.choice([60, 7200, 200_000]), "rest")])()


def give(bench, action, random):
    options = {"skill": "science", "hexes": 6} if random.random() < 0.3 else {}
    bench.do(
        action.verb.name,
        action.id,
        actor=None if action.verb in (Verb.GM, Verb.CRIT) else random.choice(NAMES),
        target=None if action.target == "none" else random.choice(NAMES),
        weapon=random.choice(["gun", "club", "fists"]),
        location=random.choice([None, *action.locations[:4]]),
        amount=random.randint(1, 40),
        check="barter",
        options={option.id: options[option.id] for option in action.options if option.id in options},
    )


def opened(value):
    return value.value if isinstance(value, Secret) else value


@settings(max_examples=40)
@given(cast=casts, random=st.randoms(use_true_random=True))
def test_the_body_stays_consistent(sonne, seat, cast, random):
    bench = seat(cast, seed=random.random(), by_gm=True)
    for _ in range(25):
        earlier = dict(bench.scene.characters)
        images = [sonne.adapter.dump_json(character) for character in earlier.values()]
        play(bench, random)
        # Undo restores the earlier characters, so no rule may have changed them in place.
        assert [sonne.adapter.validate_json(image) for image in images] == list(earlier.values())
        for name in NAMES:
            character, derived = bench[name], bench.sheet(name)["derived"]
            wounds = character.state.wounds
            assert derived["hp"] == derived["max_hp"] - sum(one.open + one.bandaged for one in wounds)
            assert all(one.open >= 0 and one.bandaged >= 0 and one.size for one in wounds)
            assert character.dead or character.has("dying") == (derived["hp"] <= 0)
            assert sonne.validate_sheet(character, {}) == character


@settings(max_examples=40)
@given(cast=casts, random=st.randoms(use_true_random=True))
def test_a_breakdown_adds_up(seat, cast, random):
    bench = seat(cast, seed=random.random())
    bench.do("attack", "plain", actor="hero", target="foe", weapon="club", modifier=200)
    for event in bench.told(DamageWorked):
        power, defence, efficiency, base, damage = (opened(getattr(event, one.name)) for one in fields(event))
        assert isinstance(power, Sum)
        assert efficiency == sum(amount for _, amount in power.parts) - sum(
            amount for _, amount in defence.parts
        )
        assert damage == max(0, base * (100 + efficiency) // 100) == bench["foe"].harm


@settings(max_examples=30)
@given(random=st.randoms(use_true_random=True))
def test_players_never_read_an_npcs_numbers(sonne, seat, random):
    skills = dict.fromkeys(sonne.glossary.ids("skill"), 7351)
    numbers = {"fixed": {"max_hp": 7937, "ap": 7333, "evasion": 7444, **skills}, "state": {"radiation": 7555}}
    bench = seat({"hero": GEAR, "pal": GEAR, "foe": GEAR | numbers}, seed=random.random(), by_gm=True)
    for _ in range(25):
        play(bench, random)
        seen = [line for line in bench.post(details=True).splitlines() if not line.startswith("🔍")]
        assert re.findall(r"\b7\d\d\d\b", "\n".join(seen)) == []


@settings(max_examples=40)
@given(
    sheet=sheets,
    sizes=st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20)), max_size=4),
    poison=st.tuples(st.integers(1, 9), st.integers(1, 20), st.integers(1, 200_000)),
    spans=st.lists(st.integers(1, 400_000), min_size=2, max_size=4),
    mode=st.sampled_from(MODES),
)
def test_time_at_once_equals_time_in_steps(seat, sheet, sizes, poison, spans, mode):
    state = {
        "wounds": [{"location": "body", "open": opened, "bandaged": bandaged} for opened, bandaged in sizes],
        "poisons": [dict(zip(("damage", "ticks", "interval"), poison, strict=True))],
    }
    endings = []
    for steps in ([sum(spans)], spans):
        bench = seat({"pal": sheet | {"state": state}})
        for seconds in steps:
            bench.time(seconds, mode)
            if bench.scene.questions:
                bench.answer("proceed")
        pal = bench["pal"]
        # The order of conditions means nothing, and neither does the damage that came after death.
        endings.append("dead" if pal.dead else (set(pal.state.conditions), pal.with_conditions(())))
    assert endings[0] == endings[1]


@given(points=st.integers(0, 700), tagged=st.booleans())
def test_gain_matches_buying_step_by_step(points, tagged):
    gained, left = 0, points
    while left >= (cost := (1, 1, 2, 3, 4, 5, 10)[min(gained // 30, 6)]):
        gained, left = gained + (2 if tagged else 1), left - cost
    assert tiers.gain(points, tagged=tagged) == gained
