"""What a new group reads in the ready games."""


async def test_an_empty_fight_says_how_to_fill_it_beside_the_shared_pools(world):
    table = await world.table("wasteland")
    await table.do("fight start")
    shown = (await table.do("fight show")).text
    assert "/бой добавить" in shown
    assert "Очки действия" in shown


async def test_a_monsters_number_out_of_range_is_refused_by_the_name_of_its_stat(world):
    table = await world.table("wasteland")
    refusal = (await table.do("gm npc", name="Пёс", hp=8, attack=9)).text
    assert "«Ближний бой», от 0 до 6" in refusal


async def test_a_monsters_option_that_fits_no_field_is_named_in_russian(world):
    table = await world.table("heist")
    assert "`броня`" in (await table.do("gm npc", name="Пёс", hp=8, armour=1)).text


async def test_health_that_counts_wounds_is_not_shown_as_an_empty_heart(world):
    table = await world.table("heist")
    await table.do("gm npc", name="Пёс", hp=4)
    await table.do("gm damage", target="Пёс", amount=1)
    assert "🩸 1/4" in (await table.do("sheet list")).text


async def test_armour_for_one_part_of_the_body_is_named_in_the_readers_language(world):
    table = await world.table("wasteland")
    assert "броня (голова) +2" in (await table.do("catalogue show", name="Каска")).text.lower()
