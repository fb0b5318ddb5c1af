"""Plays campaigns, and keeps the database, the exports and the buttons for later releases to open.

Run it from the project's root before a release: `python -m tools.release_fixtures`. It rewrites only the
folder of the version in pyproject.toml. Once that version is out, its folder must never change.
"""

import asyncio
import json
import shutil
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.backups import back_up, restore
from bot.storage.engines import sqlite_url
from tests.support.loopback import Bot, Table
from tests.support.loopback.stored import wait_for_posts
from tests.support.releases import RELEASES, hosted
from tools.release_fixtures import first_campaigns as first
from tools.release_fixtures import later_campaigns as later
from tools.release_fixtures.recording import Presses


def go_through_a_restore(bot: Bot) -> None:
    bot.stop()
    url, backup = sqlite_url(bot.home / "bot.db"), bot.home / "backup.db"
    asyncio.run(back_up(url, backup))
    asyncio.run(restore(backup, url))
    bot.start()


def write_json(file: Path, content: object) -> None:
    file.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def write(folder: Path, home: Path) -> None:
    with hosted(home) as (bot, tables):
        later.open_vault(tables["vault"])
        go_through_a_restore(bot)
        later.play_vault(tables["vault"], presses := Presses())
        later.play_acolytes(tables["acolytes"], presses)
        later.play_asking(tables["asking"], presses)
        later.play_ready(tables["ready"], presses)
        write_json(folder / "presses.json", presses.kept)

        first.play_sonne(tables["sonne"])
        first.play_heresy(asked := tables["heresy"])
        first.play_duel(tables["duel"])
        write_json(folder / "buttons.json", asked.button(asked.player, "Dodge")[0].buttons)
        wait_for_posts(bot)
        first.leave_a_post_unsent(tables["sonne"])

        for name, table in tables.items():
            (folder / f"{name}.jsonl.gz").write_bytes(table.do("campaign export").file)
            (folder / f"{name}-dice.jsonl").write_bytes(table.do("verify journal").file)
            (folder / f"{name}-sheets.yaml").write_bytes(table.do("sheet export", character="*").file)
        asyncio.run(back_up(sqlite_url(home / "bot.db"), folder / "rentgen.db"))
        first.play_uploaded(own := Table(bot.discord, None))
        (folder / "uploaded.jsonl.gz").write_bytes(own.do("campaign export").file)


if __name__ == "__main__":
    version = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    if metadata.version("rentgen-bot") != version:
        sys.exit("The database records the installed version. First run: python start.py install dev")
    with TemporaryDirectory(prefix="rentgen-fixtures-") as scratch:
        (unfinished := Path(scratch) / version).mkdir()
        write(unfinished, Path(scratch) / "home")
        shutil.rmtree(RELEASES / version, ignore_errors=True)
        shutil.copytree(unfinished, RELEASES / version)
    print(f"Wrote {RELEASES / version}")
