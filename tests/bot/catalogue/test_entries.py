"""/catalogue, and its names on sheets, through the commands."""

from tests.support.cast import NAIL
from tests.support.panel import Panel


async def test_a_name_brings_its_numbers_and_a_later_change_leaves_them(duel):
    await duel.do("gm award", who="Ансельм", item="tuck")
    await duel.do("catalogue add", text="Estoc, skill: fencing, damage 2d6")
    await duel.do("gm award", who="Ансельм", item="Estoc")
    damage = {weapon["name"]: weapon["damage"] for weapon in (await duel.sheet("Ансельм"))["weapons"]}
    assert (damage["tuck"], damage["Estoc"]) == ("1d1+4", "2d6")


async def test_a_secret_thing_is_unknown_until_a_player_is_given_it(duel):
    async def listed():
        return "Black key" in (await duel.do("catalogue list", by=duel.player, search="black")).text

    assert "Black key" not in duel.seen_by(duel.player)
    assert "Warg" not in duel.seen_by(duel.player)
    assert await duel.suggest("bag add", "item", "black", by=duel.player) == ["black"]
    assert "Black key" not in (await duel.do("bag add", by=duel.player, item="Black kee")).text
    await duel.do("bag add", by=duel.player, item="Black key")
    assert "nothing else changes" in (await duel.do("bag use", by=duel.player, item="Black key")).text
    assert not await listed()
    await duel.do("gm award", who="Ансельм", item="Black key")
    assert await listed()
    await duel.do("gm undo")
    assert not await listed()


async def test_adding_only_a_creature_posts_nothing(duel):
    assert (await duel.do("catalogue add", text="Rat, kind: creature, max_hp 3")).private is True
    await duel.do("gm spawn", template="rat")
    assert await duel.hp("Rat-1") == 3


async def test_a_bad_file_is_refused_whole_with_its_lines(duel):
    text = "things:\n  - {name: Mace, price: 3}\n  - {name: Flail, price: dear}\n"
    reply = await duel.do("catalogue add", file=("catalogue.yaml", text.encode()))
    assert reply.private
    assert "line 3" in reply.text.lower()
    assert "Mace" not in (await duel.do("catalogue list", search="Mace")).text


async def test_a_player_cannot_change_the_catalogue(duel):
    assert (await duel.do("catalogue add", by=duel.player, text="Crown, price 1")).private
    assert (await duel.do("catalogue delete", by=duel.player, name="Estoc")).private
    assert "Crown" not in (await duel.do("catalogue list")).text


async def test_a_deleted_starter_entry_comes_back_with_undo(world):
    table = await world.table("sonne")
    await table.do("catalogue delete", name="Stimpak")
    assert "Стимпак" not in await table.suggest("bag add", "item", "стимп")
    await table.do("gm undo")
    await world.restart()
    assert "Стимпак" in await table.suggest("bag add", "item", "стимп")


async def test_the_form_adds_an_entry(duel):
    shown = await duel.do("catalogue add")
    values = {"0": "weapon", "1": "Maul", "2": "12", "3": "skill: fencing\ndamage 1d10", "4": False}
    await duel.gm.submit_modal(shown.result, values)
    text = (await duel.do("catalogue show", by=duel.player, name="maul")).text
    assert "1d10" in text
    assert "12" in text


async def test_a_player_who_writes_a_thing_in_is_shown_with_its_price(duel):
    assert "Brigandine (price 90)" in (await duel.do("bag add", by=duel.player, item="brigandine")).text
    edit = await duel.do("sheet edit", by=duel.player, field="items", value="tuck, Talow dip")
    assert "Estoc (price 40)" in edit.text
    assert "Did you mean “Tallow dip”" in edit.text


async def test_a_plain_thing_acts_as_the_entry_of_its_name(world):
    table = await world.table("sonne")
    await table.add(NAIL | {"items": ["Припарка ×2", "Самострел"]}, owner=table.player)
    await table.do("catalogue add", text="Припарка, лекарство, лечит 10; Самострел, оружие, урон 5")
    await table.do("gm damage", target="Гвоздь", amount=15)
    hurt = await table.hp("Гвоздь")
    await table.do("bag use", by=table.player, item="Припарка")
    assert await table.hp("Гвоздь") > hurt
    assert "Самострел" in [weapon["name"] for weapon in (await table.sheet("Гвоздь"))["weapons"]]


async def test_rounds_are_counted_and_are_not_used_up(world):
    table = await world.table("sonne")
    await table.add(NAIL, owner=table.player)
    await table.do("bag add", by=table.player, item="30 патронов 9мм")
    assert (await table.do("bag use", by=table.player, item="патроны 9 мм")).private
    assert [(item["name"], item["count"]) for item in (await table.sheet("Гвоздь"))["items"]] == [
        ("Патроны 9 мм", 30)
    ]


async def test_armour_counts_until_it_is_taken_off_or_dropped(duel):
    async def lost():
        before = await duel.hp("Ансельм")
        await duel.do("gm damage", target="Ансельм", amount=5, soak=True, faces="soak=99")
        after = await duel.hp("Ансельм")
        await duel.do("gm undo")
        return before - after

    await duel.do("gm set", target="Ансельм", field="armour", value="1")
    await duel.do("gm award", who="Ансельм", item="Brigandine")
    losses = [await lost()]
    for command, options in (
        ("use", {}),
        ("wear", {"remove": True}),
        ("wear", {}),
        ("drop", {}),
        ("take", {}),
    ):
        assert not (await duel.do(f"bag {command}", by=duel.player, item="Brigandine", **options)).private
        losses.append(await lost())
    assert losses == [4, 1, 4, 1, 4, 4]


async def test_a_creature_starts_with_its_armour_on(duel):
    await duel.do("gm spawn", template="Warg")
    assert (await duel.sheet("Warg-1"))["items"] == [{"name": "Brigandine", "armour": 4, "worn": True}]


async def test_a_monster_in_one_line_takes_more_fields(world):
    table = await world.table("sonne")
    await table.do(
        "gm npc", name="Пёс", hp=14, attack=60, damage="5", more="сила 7; ОД 6; вещи: Нож, Ошейник"
    )
    dog = await table.sheet("Пёс")
    assert dog["fixed"] == {"max_hp": 14, "kung_fu": 60, "ap": 6}
    assert dog["attributes"]["strength"] == 7
    assert [weapon["name"] for weapon in dog["weapons"]] == ["Зубы и когти", "Нож"]


async def test_the_npc_form_takes_health_and_points(world):
    table = await world.table("sonne")
    await table.fill(await table.do("sheet new", npc=True), "Крыса")
    assert (await table.sheet("Крыса"))["npc"]
    shown = await table.do("sheet new", npc=True)
    await table.fill(shown, "Пёс", "Здоровье 14\nОД: 6\nСила 7", None, None, "Броня: Кожаная броня\nНож")
    dog = await table.sheet("Пёс")
    assert (dog["derived"]["hp"], dog["fixed"]) == (14, {"max_hp": 14, "ap": 6})
    assert dog["items"][0]["worn"]
    assert dog["weapons"][0]["name"] == "Нож"


async def test_replacing_a_sheet_keeps_a_named_thing_that_went_to_another_list(world):
    table = await world.table("sonne")
    await table.add(NAIL | {"drugs": [{"name": "Отвар", "heals": 3, "count": 1}]}, owner=table.player)
    for _ in range(2):
        await table.add(NAIL | {"items": ["Стимпак", "Стимпак"]}, replace=True)
    drugs = (await table.sheet("Гвоздь"))["drugs"]
    assert [(drug["name"], drug["count"]) for drug in drugs] == [("Отвар", 1), ("Стимпак", 2)]


async def test_worn_armour_survives_the_form(world):
    table = await world.table("sonne")
    helmet = {"name": "Шлем", "armour": {"head": 30, "eyes": 5}, "worn": True, "while_worn": "luck +1"}
    await table.add(NAIL | {"items": [helmet]}, owner=table.player)
    shown = await table.do("sheet edit", by=table.player)
    last_box = shown.result.modal["components"][4]["component"]["value"]
    await table.fill(shown, None, None, None, None, f"{last_box}\n- Ошейник", by=table.player)
    assert (await table.sheet("Гвоздь"))["items"] == [helmet, {"name": "Ошейник"}]


async def test_a_kit_shows_a_player_what_it_gives(duel):
    await duel.do("catalogue add", text="Kits: Bravo, money 25, items: Estoc")
    text = (await duel.do("catalogue show", by=duel.player, name="Bravo")).text
    assert "1d1+4" in text
    assert "25" in text


async def test_a_large_spreadsheet_is_added_exported_and_undone(world):
    table = await world.table("duel", "en")
    rows = "".join(f"A long and rather fine blade {number},fencing,1d8,{number}\n" for number in range(2000))
    await table.do("catalogue add", file=("things.csv", f"name,skill,damage,price\n{rows}".encode()))
    assert (await table.do("catalogue add", text="One too many, price 1")).private
    archive = await (await table.do("campaign export")).file()
    copy = await world.table(language="en")
    await copy.do("campaign import", file=("campaign.json.gz", archive))
    assert "1999" in (await copy.do("catalogue list", by=copy.player, search="blade 1999")).text
    await table.do("gm undo")
    assert "1999" not in (await table.do("catalogue list", search="blade 1999")).text


async def test_armour_is_put_on_from_the_panel(duel):
    await duel.do("gm award", who="Ансельм", item="Brigandine")
    await (await Panel.open(duel, duel.player)).choose("Put on", "Brigandine")
    assert (await duel.sheet("Ансельм"))["items"][0]["worn"]


async def test_a_form_takes_things_and_money_in_one_line_with_no_heading(table):
    form = await table.do("sheet new", by=table.player)
    attributes = "С 5, В 7, Вын 6, Х 4, И 6, Л 7, У 5"
    await table.fill(
        form, "Рене", attributes, None, None, "Нож, верёвка, 3 стимпака, 40 крышек", by=table.player
    )
    bag = (await table.do("bag show", character="Рене")).text
    for words in ("Нож — оружие", "верёвка — вес 5", "Стимпак ×3 — лекарство", "Крышки: 40"):
        assert words in bag.replace("*", "")


async def test_a_quality_with_a_number_is_translated(world):
    table = await world.table("heresy")
    assert "взрыв (3)" in (await table.do("catalogue show", name="граната")).text.lower()
