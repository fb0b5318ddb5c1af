"""Pruning replaced uploads, and the quotas."""

from dataclasses import replace

import pytest

from bot.storage.queries import files
from bot.storage.queries.files import digest_of
from rules.core.maps.battle_map import BattleMap
from rules.text.phrases import Refusal
from tests.storage.samples import CHANNEL, GUILD, campaign, found


def picture(number):
    return b"\xff\xd8" + bytes([number]) * 998


async def lay(database, number, at=1, channel=CHANNEL):
    def work(store):
        here = store.campaign_at(GUILD, channel)
        board = BattleMap(columns=5, rows=5, picture=store.files.save(here.id, picture(number)))
        store.stage(replace(here, maps={**here.maps, at: board}))

    await database.write(work)


async def kept(database):
    digests = await database.read(lambda store: store.files.digests(1))
    return [number for number in range(100) if digest_of(picture(number)) in digests]


async def test_pictures_in_use_and_the_last_replaced_ones_stay(database):
    await database.write(found)
    await database.write(lambda store: store.files.add(1, b"name: A game"))
    await lay(database, 0, at=2)
    for number in range(1, 11):
        await lay(database, number)
    assert await kept(database) == [0, 6, 7, 8, 9, 10]

    await lay(database, 11, at=2)
    await lay(database, 12)
    assert await kept(database) == [0, 8, 9, 10, 11, 12]
    assert await database.read(lambda store: store.files.read(1, digest_of(b"name: A game")))


async def test_spare_pictures_give_way_before_a_quota_refuses(database, monkeypatch):
    monkeypatch.setattr(files, "CAMPAIGN_QUOTA", 3000)
    monkeypatch.setattr(files, "SERVER_QUOTA", 4000)
    await database.write(found)
    for number, at in enumerate([1, 1, 1, 2, 3]):
        await lay(database, number, at)
    with pytest.raises(Refusal, match="quota-campaign"):
        await lay(database, 5, at=4)
    await lay(database, 4, at=4)
    assert await kept(database) == [2, 3, 4]

    await database.write(lambda store: found(store, CHANNEL + 1))
    await lay(database, 6, channel=CHANNEL + 1)
    with pytest.raises(Refusal, match="quota-server"):
        await lay(database, 7, at=2, channel=CHANNEL + 1)


async def test_an_export_leaves_out_the_pictures_that_an_earlier_release_piled_up(database):
    await database.write(found)
    await lay(database, 0)
    await database.write(lambda store: [store.files.add(1, picture(number)) for number in range(1, 20)])
    digests = await database.read(lambda store: store.files.worth_exporting(campaign(store)))
    assert (len(digests), digest_of(picture(0)) in digests) == (1 + 3, True)
