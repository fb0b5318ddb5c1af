"""The steps of docs/adding-a-game.md, followed in a copy of `rules`, give a game that plays."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

SCRIPT = """
seat GM
/attack Bouncer as:Olga faces:hit=12 damage=4
expect Olga → Bouncer
absent a miss
/attack Olga as:Bouncer faces:hit=15
expect a miss
/sheet show Bouncer
expect 10/14
"""


def follow_the_guide(folder):
    shutil.copytree(ROOT / "rules", folder / "rules")
    guide = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"(?ms)^`(rules/games/tavern/[^`]*)`\n\n```\w+\n(.*?)```", guide):
        for path in (folder / name, folder / re.sub(r"\ben\b", "ru", name)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    for language in ("en", "ru"):
        path = folder / "rules" / "core" / "locales" / language / "tavern-terms.ftl"
        path.write_text("system-tavern = Tavern\n", encoding="utf-8")
    registry = folder / "rules" / "registry.py"
    source = registry.read_text(encoding="utf-8").replace("Heresy()", "Heresy(), Tavern()")
    source = source.replace("\nSYSTEMS", "\nfrom rules.games.tavern import Tavern\nSYSTEMS", 1)
    registry.write_text(source, encoding="utf-8")


def test_the_guides_game_plays(tmp_path):
    follow_the_guide(tmp_path)
    (tmp_path / "brawl.txt").write_text(SCRIPT, encoding="utf-8")
    played = subprocess.run(
        [
            Path(sys.executable).with_name("rentgen"),
            "play",
            "--game",
            "tavern",
            "--language",
            "en",
            "brawl.txt",
        ],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (played.returncode, played.stderr) == (0, ""), played.stdout
