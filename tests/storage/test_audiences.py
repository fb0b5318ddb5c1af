"""What earlier releases stored gets its audiences from the migration."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.secrecy.viewer import Viewer
from bot.storage import engines
from bot.storage.database import Database
from bot.storage.migrating import migrate
from tests.support.releases import CHANNELS, GUILD, RELEASES

ELSEWHERE = 77


@pytest.mark.parametrize("release", [RELEASES / "0.1.0", RELEASES / "0.2.0"], ids=lambda folder: folder.name)
async def test_earlier_npcs_are_known_everywhere_and_earlier_entries_by_their_channel(
    release, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    file, channel = shutil.copyfile(release / "rentgen.db", tmp_path / "old.db"), CHANNELS["sonne"]
    with closing(sqlite3.connect(file)) as stored, stored:
        stored.execute("UPDATE journal SET channel_id = ? WHERE number = 2", (ELSEWHERE,))
    await migrate(url := engines.sqlite_url(file))

    def read(store):
        campaign = store.campaign_at(GUILD, channel)
        return campaign, store.journal(campaign.id).get_many([1, 2])

    database = Database(url)
    try:
        campaign, entries = await database.read(read)
    finally:
        await database.close()
    assert [number for number, audience in campaign.audiences.items() if audience.first] == [channel]
    assert campaign.entry_numbers.label(campaign.last_entry) == str(campaign.last_entry)
    here, there = Viewer.public(campaign, channel), Viewer.public(campaign, ELSEWHERE)
    assert here.unknown == there.unknown == campaign.hidden
    assert [entry.number for entry in entries if here.entry(entry)] == [1]
    assert [entry.number for entry in entries if there.entry(entry)] == [2]
