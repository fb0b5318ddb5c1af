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
