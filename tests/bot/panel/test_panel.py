import re
from pathlib import Path

import pytest

from bot.services.core import Caller
from bot.services.panel import flow
from bot.services.panel.state import PanelState
from bot.text.cards import Picked
from tests.support.cast import ANSELM, BRUNO, CASSIA, FOX, HERETIC, NAIL, RAIDER
from tests.support.panel import Panel
from tests.support.table import text_of

SURE = {"name": "Sledge", "skill": "fencing", "damage": 5, "ap": 4, "accuracy": 0}
GUN = {"name": "Eagle", "skill": "small_guns", "ammo": "44", "magazine": 8}
HERO = NAIL | {"name": "Nail", "weapons": [GUN, SURE], "fixed": {"ap": 20, "max_hp": 900}}
TOUGH = RAIDER | {"weapons": [SURE], "fixed": {"max_hp": 937, "evasion": 0, "fencing": 171}}


def raiders(count):
    return [TOUGH | {"name": f"Raider-{n}"} for n in range(1, count + 1)]


@pytest.fixture
async def table(world):
    """Nail, with 20 AP, is up against two raiders."""
    table = await world.table("sonne", "en")
    await table.add(HERO, owner=table.player)
    await table.add(*raiders(2))
    await table.do("fight start")
    await table.do("fight add", who="*")
    return table


@pytest.fixture
async def panel(table):
    return await Panel.open(table, table.player)


def attacks(table):
    posted = "\n".join(map(text_of, table.public())).replace("*", "").replace("\\", "")
    return re.findall(r"(\S+) → ([^\s\d]\S*)", posted)


async def test_from_the_tracker_a_new_target_takes_three_taps_and_the_same_one_two(table):
    first = Panel.of(table, table.player, await table.press(table.player, "My turn"))
    await first.choose("Raider-2")
    await first.press("Attack")
    second = Panel.of(table, table.player, await table.press(table.player, "My turn"))
    await second.press("Attack")
    assert attacks(table) == [("Nail", "Raider-2")] * 2
    assert "10 AP" in second.text


async def test_the_chance_is_that_of_odds_and_no_number_of_an_npc_is_shown(table, panel):
    await panel.choose("Plain attack · head")
    odds = await table.do("odds", by=table.player, target="Raider-1", aim="head")
    assert re.search(r"hit ([\d.]+%)", panel.text)[1] == re.search(r"Hit: \*\*([\d.]+%)", odds.text)[1]
    assert "6 AP" in panel.text
    assert not re.search(r"\b(937|171)\b", panel.text + " ".join(panel.labels))


async def test_two_presses_of_one_drawing_act_once(table, panel):
    _, pressed, *fields = panel.message.components[-1].children[0].custom_id.split(":")
    await panel.press("Attack")
    # simcord presses only what a message has now, so the second tap goes in below it.
    caller = Caller(
        user=table.player.id, guild=table.guild.id, channel=table.channel.id, origin="", language="en"
    )
    again = flow.Panel(table.world.bot.runner, caller, panel.id)
    reply = await again.press(PanelState.from_route(*fields), pressed, Picked(), ())
    assert "pressed twice" in reply.private[0].text
    assert "15 AP" in reply.private[0].text
    await panel.press("Attack")
    assert len(attacks(table)) == 2


async def test_an_old_panel_keeps_its_own_target_over_a_restart(world, table, panel):
    await panel.choose("Raider-2")
    await (await Panel.open(table, table.player)).choose("Raider-1")
    await world.restart()
    await panel.press("Attack")
    assert attacks(table) == [("Nail", "Raider-2")]


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("gm condition", {"target": "Raider-1", "name": "dead"}, "dead"),
        ("fight remove", {"who": "Raider-1"}, "not in"),
        ("gm hide", {"who": "Raider-1"}, "no longer"),
        ("bag drop", {"item": "Eagle", "as_": "Nail"}, "no longer has that weapon"),
        ("fight next", {}, "turn"),
    ],
)
async def test_a_stale_press_says_why_and_does_nothing(table, panel, command, options, reason):
    await table.do(command, **options)
    await panel.press("Attack")
    assert attacks(table) == []
    assert reason in panel.text.split("\n\n")[0]


async def test_a_typed_attack_replaces_the_choice_and_undo_leaves_it(table, panel):
    await panel.choose("Raider-1")
    await table.do("attack", by=table.player, target="Raider-2", weapon="Sledge")
    panel = await Panel.open(table, table.player)
    assert "Sledge → Raider-2" in panel.text
    await panel.choose("Eagle")
    await panel.press("Attack")
    await table.do("gm undo")
    assert "→ Raider-2" in (await Panel.open(table, table.player)).text


async def test_many_targets_are_paged_in_natural_order_with_enemies_first(table):
    await table.add(*raiders(40)[2:])
    await table.add(FOX | {"name": "Aide"}, owner=table.other)
    await table.do("fight add", who="*")
    panel = await Panel.open(table, table.player)

    def targets():
        return [option.label.split(" · ")[0] for option in panel.menus[0].options]

    assert targets() == [*(f"Raider-{n}" for n in range(1, 25)), "More targets…"]
    await panel.choose("More targets")
    assert targets() == ["Raider-1", *(f"Raider-{n}" for n in range(25, 41)), "Aide", "More targets…"]
    await panel.choose("Raider-40")
    await panel.press("Attack")
    assert attacks(table) == [("Nail", "Raider-40")]


async def test_ending_the_turn_closes_the_panel(table, panel):
    await panel.press("End turn")
    assert "Up now: Raider-1, Raider-2" in panel.text
    assert (panel.buttons, panel.menus) == ([], [])


async def test_what_was_missed_is_told_once_with_their_own_first(table):
    await table.do("fight done", by=table.player)
    await table.do("gm damage", target="Raider-1", amount=41)
    await table.do("gm damage", target="Nail", amount=23)
    await table.do("roll", dice="1d1+776", secret="private")
    text = (await Panel.open(table, table.player)).text
    assert text.index("23") < text.index("41")
    assert "777" not in text
    assert "While you were away" not in (await Panel.open(table, table.player)).text


async def test_a_hidden_character_is_nowhere_on_a_players_panel(table):
    await table.add(TOUGH | {"name": "Lurker", "hidden": True})
    await table.do("fight add", who="Lurker")
    await table.do("gm damage", target="Lurker", amount=3)
    panel = await Panel.open(table, table.player)
    shown = panel.text + " ".join(panel.labels)
    await panel.choose("Inspect")
    assert "Lurker" not in shown + " ".join(panel.labels)


async def test_other_actions_are_offered_only_when_they_can_be_done(table, panel):
    assert not [label for label in panel.labels if label.startswith(("Reload", "Stand", "Stop"))]
    await table.do("attack", as_="Nail", target="Raider-1", faces="hit=94")
    panel = await Panel.open(table, table.player)
    await panel.choose("Reload")
    assert "Eagle · 8/8" in panel.labels
    await table.do("gm condition", target="Nail", name="bleeding")
    panel = await Panel.open(table, table.player)
    await panel.choose("Stop")
    assert [label.split(" · ")[0] for label in panel.labels] == ["Nail"]
    await panel.press("Back")
    assert "Attack" in panel.buttons


async def test_giving_taking_and_using(table):
    await table.add(FOX | {"name": "Fox"}, owner=table.other)
    await table.do("fight end")
    await table.do("bag add", by=table.player, item="Twine", count=4)
    panel = await Panel.open(table, table.player)
    await panel.choose("Give", "Twine", "×2", "Fox")
    await panel.choose("Drop", "Twine", "×2")
    await panel.choose("Take", "Twine", "×1")
    await panel.choose("Use", "Twine")
    assert (await table.sheet("Fox"))["items"] == [{"name": "Twine", "count": 2}]
    assert not (await table.sheet("Nail")).get("items")


async def test_moving_on_a_map_needs_no_cell(table):
    await table.do("map new", size="12x1")
    await table.do("map place", who="Nail", at_="C1")
    await table.do("map place", who="Raider-1", at_="G1")
    await table.do("map draw", kind="cover", area="E1")
    panel = await Panel.open(table, table.player)
    assert "4 hexes" in panel.chosen[0]
    for label, cell in (("Into cover", "E1"), ("Towards", "F1"), ("Away", "A1")):
        await panel.choose(label)
        assert cell in panel.text.splitlines()[0]


async def test_a_button_does_what_the_attack_needs_first(table):
    await table.do("map new", size="12x1")
    await table.do("map place", who="Nail", at_="A1")
    await table.do("map place", who="Raider-1", at_="D1")
    await table.do("gm condition", target="Nail", name="prone")
    panel = await Panel.open(table, table.player)
    await panel.choose("Sledge")
    for label in (panel.buttons[1], "Close in (C1)", "Attack"):
        await panel.press(label)
    assert attacks(table)[-1] == ("Nail", "Raider-1")
    assert "prone" not in await table.conditions("Nail")


async def test_once_the_enemies_are_down_no_ally_is_offered_and_the_gm_may_end_the_fight(table):
    await table.add(FOX, owner=table.other)
    await table.do("fight add", who="*")
    await table.do("gm condition", target="Raider-*", name="dead")
    panel = await Panel.open(table, table.player)
    assert (panel.chosen, panel.buttons) == ([], ["End turn"])
    panel = await Panel.open(table, table.gm)
    assert "Attack" not in panel.buttons
    await panel.press("End the fight")
    assert "fight is over" in table.seen_by(table.player)


async def test_the_panel_opens_outside_a_fight_while_another_of_ones_characters_is_up_in_a_thread(table):
    await table.do("fight end")
    await table.add(FOX, owner=table.player)
    thread = await table.thread()
    await table.do("fight start", at=thread)
    await table.do("fight add", at=thread, who="Nail")
    panel = await Panel.open(table, table.player, as_="Лиса")
    assert panel.chosen[0].startswith("Лиса")
    assert "▶ Nail" in panel.text


async def test_what_needs_words_is_asked_for_in_a_form(world):
    table = await world.table("duel", "en")
    await table.add(ANSELM, owner=table.player)
    await table.do("fight start")
    await table.do("fight add", who="*")
    await table.add(BRUNO)
    panel = await Panel.open(table, table.player)
    await panel.choose("Something else")
    await table.fill(await panel.choose("Fill in"), "cuts the chandelier's rope", by=table.player)
    assert "chandelier" in table.seen_by(table.other)


async def test_a_question_is_answered_from_the_panel(world):
    table = await world.table("heresy", "en")
    await table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    await table.add(HERETIC)
    await table.do("attack", as_="Еретик", target="Кассия", faces="hit=5 damage=4")
    panel = await Panel.open(table, table.player)
    assert "❓" in panel.text
    await panel.press(panel.buttons[2])
    # 4 + 2 + Strength Bonus 3, less Toughness Bonus 3 and the 1 armour that the sword leaves.
    assert "7/12" in panel.text
    assert "❓" not in panel.text


async def test_a_requested_roll_is_made_from_the_panel(table):
    await table.do("gm ask", who="Nail", check="1d1+776")
    panel = await Panel.open(table, table.player)
    await panel.press("Roll")
    assert "777" in table.seen_by(table.other)
    assert "Roll" not in panel.buttons


async def test_the_gm_acts_for_any_npc_who_is_up_but_not_from_a_stale_panel(table):
    await table.do("fight done", by=table.player)
    panel = await Panel.open(table, table.gm)
    assert re.findall(r"(Raider-\d) · ❤️ 937/937", panel.text) == ["Raider-1", "Raider-2"]
    await panel.choose("Raider-2")
    await panel.press("Attack")
    await panel.press("End turn")
    assert panel.text.count("Raider-1 · ❤️") == 1
    await table.do("fight next")
    await panel.press("Attack")
    assert attacks(table) == [("Raider-2", "Nail")]


async def test_the_gm_has_the_side_played(table):
    await table.do("fight done", by=table.player)
    await (await Panel.open(table, table.gm)).press("Play the side")
    assert {who for who, _ in attacks(table)} == {"Raider-1", "Raider-2"}


async def test_only_someone_with_a_character_gets_a_panel(table):
    assert "/sheet new" in (await table.press(table.other, "My turn")).text
    assert not (await table.do("turn", by=table.player, as_="Raider-1")).messages[0].message.components


@pytest.mark.parametrize("system", ["sonne", "duel", "heresy"])
async def test_whatever_the_panel_offers_is_taken(world, system):
    """Each item of the last menu in turn, down to an action, which is then undone."""
    table = await world.table(system)
    hero, foe = {"sonne": (NAIL, RAIDER), "duel": (ANSELM, BRUNO), "heresy": (CASSIA, HERETIC)}[system]
    await table.add(hero | {"items": ["Верёвка"]}, owner=table.gm)
    await table.add(foe)
    await table.do("fight start")
    await table.do("fight add", who="*")
    offered = [option.label for option in (await Panel.open(table, table.gm)).menus[-1].options]
    assert len(offered) > 2
    for label in offered:
        panel, posts, picked = await Panel.open(table, table.gm), len(table.public()), label
        while (
            not (form := (await panel.choose(picked, last_menu=True)).result.modal)
            and "Назад" in panel.buttons
        ):
            picked = panel.labels[0]
        if not form:
            assert len(table.public()) > posts, (label, panel.text)
            entry = re.findall(r"^#(\d+)", "\n".join(map(text_of, table.public()[posts:])), re.MULTILINE)
            await table.do("gm undo", entry=int(entry[-1]))


async def test_an_uploaded_game_has_the_panel_the_policy_and_the_simulation(world):
    table = await world.table(language="en")
    rules = (Path(__file__).parents[3] / "examples/games/lantern.yaml").read_bytes()
    await table.do("campaign create", name="x", system="own", language="en", rules=("game.yaml", rules))
    await table.add({"name": "Olga"}, owner=table.player)
    await table.add({"name": "Ghoul", "npc": True})
    await table.do("fight start")
    await table.do("fight add", who="*")
    assert "Players win" in (await table.do("fight simulate", runs=5)).text
    panel = await Panel.open(table, table.player)
    await panel.press("Attack")
    await table.do("fight auto", who="*")
    assert set(attacks(table)) == {("Olga", "Ghoul"), ("Ghoul", "Olga")}
