"""An uploaded game's questions, groups and shared pools, through the commands."""

import pytest

from tests.bot.archives import exported, restore
from tests.support.panel import Panel

GAME = """
game: Pit
words: {element: [air, earth, fire, ice, iron, water, wood]}
stats: {might: 3, venom: 0}
pools: {hp: 20, luck: {max: 9, rollable: true}}
health: hp
shared: {heat: {name: Heat, max: 9, start: 0}}
conditions: {sick: }
creation: {points: 5, stats: [might, venom]}
check:
  - roll: {test: 1d20}
  - {ask: spend, text: Spend luck?, number: {max: actor.luck}}
  - {change: {actor.luck: -spend}}
  - result: test + spend
rules:
  blow: [{roll: {damage: "1d6 + {modifier}"}}, {hurt: damage}]
  burn: [{hurt: 2}]
attack:
  strike:
    - ask: defence
      who: target
      choices:
        take: {name: Take it, steps: [{do: blow}]}
        counter: {name: Strike back, steps: [{do: blow, swap: true}]}
  swing: [{ask: force, choices: {soft: Gently, hard: Wildly}}, {hurt: 5 if force == hard else 1}]
  blast: {targets: many, steps: [{change: {shared.heat: 2}}, {do: burn, each: targets}]}
  bite: [{roll: {fang: "1d{actor.venom}"}}, {condition: {add: sick, rounds: actor.venom}}]
act:
  pray: [{ask: god, of: element}, {say: "To {god}."}]
  doom: {gm: true, steps: [{hurt: 3}]}
"""


def file(text):
    return "game.yaml", text.encode()


@pytest.fixture
async def table(world):
    table = await world.table(None, "en")
    await table.do("campaign create", name="Pit", system="own", rules=file(GAME))
    await table.add({"name": "Orla"}, owner=table.player)
    await table.add(*({"name": f"Imp-{number}", "npc": True, "venom": 37} for number in (1, 2)))
    return table


async def strike(table, **options):
    return await table.do("attack", as_="Imp-1", target="Orla", faces="damage=3", **options)


async def test_an_answer_is_amended_and_undone(table):
    reply = await strike(table)
    await table.world.restart()
    await table.press(table.player, "Take it")
    assert await table.hp("Orla") == 17
    await table.do("gm amend", entry=reply.entry, modifier=2)
    assert await table.hp("Orla") == 15
    await table.do("gm undo")
    await table.do("gm undo")
    assert await table.hp("Orla") == 20
    await table.do("gm resolve", choice="strike back")
    assert await table.hp("Imp-1") == 17


async def test_a_standing_choice_an_option_an_absence_and_a_deadline_answer(table):
    await strike(table, options="defence=Strike back")
    await table.do("fight defend", by=table.player, defence="counter")
    await strike(table)
    assert await table.hp("Imp-1") == 14
    await table.do("fight defend", by=table.player, defence="ask")
    await strike(table)
    await table.world.wait(hours=24 * 7)
    await table.do("away", by=table.player, span="1d")
    await strike(table)
    assert await table.hp("Orla") == 14


async def test_a_waiting_action_keeps_its_rules(table):
    await strike(table)
    await table.do("campaign rules", file=file(GAME.replace("hurt: damage", "hurt: 10")))
    await table.press(table.player, "Take it")
    assert await table.hp("Orla") == 17


async def test_an_amount_is_typed_into_a_form(table):
    await table.do("roll", dice="luck", as_="Orla", faces="10")
    assert (await table.press(table.other, "Amount")).private
    assert (await table.fill(await table.press(table.player, "Amount"), "12", by=table.player)).private
    reply = await table.fill(await table.press(table.player, "Amount"), "4", by=table.player)
    assert "**14**" in reply.text


async def test_a_requested_roll_can_ask_its_own_question(table):
    await table.do("gm ask", check="luck")
    await table.press(table.player, "Roll")
    await table.world.wait()
    await table.fill(await table.press(table.player, "Amount"), "4", by=table.player)
    assert (await table.sheet("Orla"))["state"]["pools"]["luck"] == 5


async def test_many_choices_are_a_menu(table):
    reply = await table.do("act", by=table.player, action="pray")
    await table.player.select(reply.messages[0], ["iron"])
    assert "To iron." in table.seen_by(table.player)


async def test_the_panel_offers_an_opening_question(table):
    panel = await Panel.open(table, table.player)
    await panel.choose("Swing")
    await panel.choose("Swing · Wildly")
    await panel.press("Attack")
    assert await table.hp("Imp-1") == 15


async def test_a_shared_pool_is_shown_set_undone_and_exported(table):
    await table.do("attack", by=table.player, target="Imp-*", move="blast")
    assert [await table.hp(f"Imp-{number}") for number in (1, 2)] == [18, 18]
    await table.do("gm set", target="shared", field="heat", value="7")
    assert "Heat **7**/9" in (await table.do("sheet list", by=table.player)).text
    await table.do("gm undo")
    await table.do("fight start")
    await table.do("fight add", who="Orla")
    assert "Heat **2**/9" in (await table.do("fight show", by=table.player)).text
    copy = await table.world.table(None, "en")
    await restore(copy, await exported(table))
    assert "Heat **2**/9" in (await copy.do("sheet list")).text


async def test_a_gms_action_needs_no_actor(table):
    assert (await table.do("act", by=table.player, action="doom", target="Imp-1")).private
    await table.do("act", action="doom", target="Orla")
    assert await table.hp("Orla") == 17


async def test_an_npcs_die_and_the_length_that_it_gives_stay_hidden(table):
    reply = await table.do("attack", as_="Imp-1", target="Orla", move="bite", faces="fang=1")
    seen = [
        reply,
        await table.press(table.player, "Details"),
        await table.do("sheet list", by=table.player),
        await table.do("sheet show", by=table.player),
    ]
    assert not any("37" in shown.text for shown in seen)
    assert "37" in (await table.do("sheet list")).text


async def test_a_character_is_built_and_a_monster_made_in_one_line(table):
    await table.do("sheet build", by=table.other, name="Bran")
    await table.press(table.other, "Done")
    stats = (await table.sheet("Bran"))["stats"]
    assert stats["might"] + stats["venom"] <= 5
    await table.do("gm npc", name="Dog", hp=41)
    assert await table.hp("Dog") == 41


VAULT = """
game: Vault
stats: {might: 3, wits: 1}
pools: {hp: 20, luck: 9}
health: hp
exploring: {unlock: wits, force: might, search: wits}
check:
  - roll: {test: 1d20}
  - {ask: spend, number: {max: actor.luck}, default: 1}
  - {change: {actor.luck: -spend}}
  - {if: test + value + spend >= 14, then: [success]}
"""


@pytest.fixture
async def vault(world):
    table = await world.table(None, "en")
    await table.do("campaign create", name="Vault", system="own", rules=file(VAULT))
    await table.add({"name": "Orla"}, owner=table.player)
    await table.do("map new", file=("plan.txt", b"#####\n#.L.#\n#S###\n#.###\n#####"), grid="square")
    await table.do("map place", who="Orla", at_="B2")
    return table


@pytest.mark.parametrize(("action", "needed"), [("force", 10), ("unlock", 12)])
@pytest.mark.parametrize("short", [0, 1])
async def test_a_door_rolls_the_files_stat_and_takes_the_default_answer(vault, action, needed, short):
    await vault.do("act", action=action, as_="Orla", faces=f"test={needed - short}")
    await vault.do("act", action="move", to="D2", by=vault.player)
    assert (await vault.sheet("Orla"))["state"]["pools"]["luck"] == 8
    assert ("D2" in vault.seen_by(vault.other)) == (not short)


@pytest.mark.parametrize(("face", "found"), [(12, True), (11, False)])
async def test_a_search_rolls_the_files_stat(vault, face, found):
    reply = await vault.do("act", action="search", as_="Orla", faces=f"test={face}")
    assert ("B3" in reply.text) == found


async def test_an_answer_in_the_options_is_posted_once(table):
    reply = await table.do("attack", by=table.player, target="Imp-1", move="swing", options="force=hard")
    assert reply.text.count("Wildly") == 1
