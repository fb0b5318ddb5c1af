"""Moving, using and awarding things, on Sonne's sheets, which have every kind of list."""

import random
from collections import Counter

import pytest

from rules.core.scene_state import PARTY
from rules.core.things.belongings import MAX_COUNT, MAX_ITEM_KINDS, MAX_MONEY
from rules.engine.inventory import belongings, rewards
from rules.engine.inventory.actions import eligible_items
from rules.games.sonne import Sonne
from rules.text.phrases import Refusal
from tests.support.bench import Bench

SONNE = Sonne()
GUN = {"name": "gun", "ammo": "44", "magazine": 8}


def seat(**sheets):
    cast = {"ann": {}, "bob": {}} | sheets
    return Bench(SONNE, {key: {"npc": True} | sheet for key, sheet in cast.items()}, seed=1)


def bag(bench, action, item, count=1, actor="ann", target=None):
    bench.do("bag", action, actor=actor, target=target, amount=count, options={"item": item})


def give(bench, item, count=1):
    bag(bench, "give", item, count, target="bob")


def award(bench, *keys, **given):
    amounts = {"xp": 0, "money": 0, "item": None, "count": 1, "split": False} | given
    bench.run(lambda scene: rewards.award(scene, [bench.ids[key] for key in keys], **amounts))


def refusal(bench, step):
    before = dict(bench.scene.characters), dict(bench.scene.piles)
    with pytest.raises(Refusal) as caught:
        step()
    assert (bench.scene.characters, bench.scene.piles) == before
    return caught.value.phrase.key


def test_like_items_stack_though_one_gave_no_weight():
    bench = seat(
        ann={"items": [{"name": "Верёвка", "count": 2, "weight": 3}]}, bob={"items": [{"name": "веревка"}]}
    )
    give(bench, "ВЕРЕВКА", 2)
    assert bench.sheet("bob")["items"] == [{"name": "веревка", "count": 3, "weight": 3}]
    assert not bench["ann"].items


def test_unlike_things_of_one_name_stay_apart_and_are_numbered():
    weak, strong = ({"name": "remedy", "heals": heals, "count": 1} for heals in ("3", "9"))
    bench = seat(ann={"drugs": [weak, strong]})
    assert [one.key for one in eligible_items(bench.scene, bench.ids["ann"], "give")] == [
        "remedy",
        "remedy #2",
    ]
    give(bench, "снадобье #2")
    assert [[drug.heals for drug in bench[key].drugs] for key in ("ann", "bob")] == [["3"], ["9"]]


def test_an_uncounted_drug_moves_whole():
    bench = seat(ann={"drugs": [{"name": "herbs", "heals": "d6"}]})
    assert refusal(bench, lambda: give(bench, "herbs", 2)) == "bag-too-few"
    bag(bench, "drop", "herbs")
    bag(bench, "take", "herbs", actor="bob")
    assert ([drug.count for drug in bench["bob"].drugs], bench["ann"].drugs) == ([None], ())


def test_a_weapon_keeps_its_wear_and_rounds_through_the_pile_and_a_clash_of_names():
    worn = {"weapons": [GUN | {"efficiency": -7}], "state": {"fired": {"gun": 5}, "jammed": ["gun"]}}
    bench = seat(ann=worn, bob={"weapons": [GUN], "state": {"fired": {"gun": 1}}})
    bag(bench, "drop", "gun")
    bag(bench, "take", "gun", actor="bob")
    bob = bench["bob"]
    assert [(one.name, one.efficiency) for one in bob.weapons] == [("gun", 0), ("gun 2", -7)]
    assert (bob.state.fired, bob.state.jammed) == ({"gun": 1, "gun 2": 5}, ("gun 2",))
    assert not bench["ann"].state.fired


def test_a_weapon_of_a_hobby_works_for_someone_without_it():
    bow = {"name": "bow", "skill": "archery", "damage": 5, "range": 9}
    bench = seat(ann={"hobbies": [{"name": "archery", "formula": "50"}], "weapons": [bow]})
    give(bench, "bow")
    bench.do("attack", "plain", actor="bob", target="ann")
    assert bench["bob"].weapons[0].skill == "small_guns"


def test_someone_disarmed_of_everything_can_use_a_gift():
    club = {"name": "club", "damage": 3}
    bench = seat(
        ann={"weapons": [GUN]}, bob={"weapons": [club], "state": {"conditions": [{"id": "disarmed"}]}}
    )
    give(bench, "gun")
    assert [held.applies_to for held in bench["bob"].state.conditions] == [("club",)]


@pytest.mark.parametrize(
    ("has", "item", "key"),
    [
        ({"items": [{"name": f"thing {n}"} for n in range(MAX_ITEM_KINDS)]}, "rope", "bag-full"),
        ({"items": [{"name": "rope", "count": MAX_COUNT}]}, "rope", "bag-overflow"),
        ({"money": MAX_MONEY}, "money", "bag-overflow"),
        ({"weapons": [GUN | {"name": f"gun {n}"} for n in range(24)]}, "gun", "bag-full"),
        ({}, "claws", "bag-natural"),
        ({}, "spade", "unknown-name-among"),
    ],
)
def test_what_cannot_be_given_stays(has, item, key):
    claws = {"name": "claws", "skill": "kung_fu", "damage": 4}
    bench = seat(ann={"items": [{"name": "rope"}], "money": 1, "weapons": [GUN, claws]}, bob=has)
    assert refusal(bench, lambda: give(bench, item)) == key


def test_a_weapon_is_not_used_up():
    bench = seat(ann={"weapons": [GUN]})
    assert refusal(bench, lambda: bag(bench, "use", "gun")) == "bag-weapon-not-used"


def test_loot_leaves_natural_weapons_and_stacks_the_rest():
    sheet = {"money": 4, "weapons": [GUN, {"name": "laser", "damage": 4, "built_in": True}]}
    bench = seat(ann=sheet, bob=sheet)
    bench.run(lambda scene: rewards.loot(scene, list(bench.ids.values())))
    assert "gun ×2, 8 caps" in bench.post("en")
    assert [one.name for one in bench["ann"].weapons] == ["laser"]
    bag(bench, "take", "gun", 2)
    assert [one.name for one in bench["ann"].weapons] == ["laser", "gun", "gun 2"]


def test_an_award_is_split_and_its_remainders_go_to_the_pile():
    bench = seat()
    award(bench, "ann", "bob", xp=301, money=7, item="nail", count=5, split=True)
    assert {(one.xp, one.money, one.items[0].count) for one in bench.scene.characters.values()} == {
        (150, 3, 2)
    }
    pile = bench.scene.piles[PARTY]
    assert (pile.money, [(lot.name, lot.count) for lot in pile.lots]) == (1, [("nail", 1)])


def test_a_negative_award_stops_at_nothing():
    bench = seat(ann={"xp": 5, "money": 50, "items": [{"name": "nail"}]})
    award(bench, "ann", "bob", xp=-9, money=-20, item="nail", count=-3)
    assert [(one.xp, one.money, one.items) for one in bench.scene.characters.values()] == [
        (0, 30, ()),
        (0, 0, ()),
    ]


def test_an_awarded_drug_has_the_numbers_that_the_campaign_knows():
    bench = seat(ann={"drugs": [{"name": "stim", "heals": "2d10", "count": 1}]})
    award(bench, "bob", item="stim", count=3)
    assert bench.sheet("bob")["drugs"] == [{"name": "stim", "heals": "2d10", "count": 3}]


@pytest.mark.parametrize(("xp", "level"), [(999, None), (1000, 2), (2999, 2), (3000, 3), (45_000, 10)])
def test_the_gm_is_told_of_a_level_once(xp, level):
    bench = seat()
    award(bench, "ann", xp=xp - 1)
    award(bench, "ann", xp=1)
    assert [told.level for told in bench.told(rewards.LevelReached)][-1:] == ([level] if level else [])
    assert len({told.level for told in bench.told(rewards.LevelReached)}) == len(
        bench.told(rewards.LevelReached)
    )
    assert bench["ann"].level == 1


def census(bench):
    """Read from the sheets themselves. A weapon is known by its damage, since a clash renames it."""
    found = Counter()
    for one in bench.scene.characters.values():
        found["money"] += one.money
        for thing in (*one.items, *one.drugs, *one.food):
            found[thing.name, getattr(thing, "heals", None), thing.count is None] += thing.count or 1
        for weapon in one.weapons:
            found[weapon.damage, one.state.fired.get(weapon.name, 0), weapon.name in one.state.jammed] += 1
    pile = belongings.inventory_of(bench.scene, PARTY)
    found["money"] += pile.money
    for lot in pile.lots:
        if lot.place == "weapons":
            found[lot.details["damage"], lot.fired, lot.jammed] += lot.count
        else:
            found[lot.name, lot.details.get("heals"), not lot.stacks] += lot.count
    return +found


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_made_or_lost(seed):
    rng = random.Random(seed)

    def sheet():
        guns = [GUN | {"name": f"gun {n}", "damage": rng.randint(1, 3)} for n in range(rng.choice([2, 23]))]
        return {
            "money": rng.choice([9, MAX_MONEY - 3]),
            "items": [{"name": "rope", "count": rng.choice([3, MAX_COUNT - 1]), "weight": rng.randint(0, 2)}],
            "drugs": [{"name": "stim", "heals": rng.choice("12"), "count": rng.choice([None, 2])}],
            "food": [{"name": "roast", "nutrition": rng.randint(1, 2), "count": 2}],
            "weapons": guns,
            "state": {"fired": {"gun 0": rng.randint(0, 8)}, "jammed": ["gun 1"]},
        }

    bench = seat(ann=sheet(), bob=sheet(), cid=sheet())
    start, moved = census(bench), 0
    for _ in range(120):
        actor, target = rng.sample(list(bench.ids), 2)
        action = rng.choice(["give", "give", "drop", "take", "take", "take", "loot"])
        item = rng.choice(
            ["money", *(one.key for one in eligible_items(bench.scene, bench.ids[actor], action))]
        )
        try:
            if action == "loot":
                bench.run(lambda scene, one=bench.ids[actor]: rewards.loot(scene, [one]))
            else:
                bag(
                    bench, action, item, rng.choice([1, 1, 2, 5]), actor, target if action == "give" else None
                )
            moved += 1
        except Refusal:
            pass
        assert census(bench) == start
    assert moved > 30
