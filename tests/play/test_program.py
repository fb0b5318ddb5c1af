"""`rentgen play` as a process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def rentgen_play(tmp_path):
    def run(*arguments, typed=""):
        return subprocess.run(
            [Path(sys.executable).with_name("rentgen"), "play", *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"LC_ALL": "C", "DATABASE_URL": "sqlite+aiosqlite:///real.db"},
            timeout=120,
        )

    return run


def test_piped_lines_go_on_after_a_mistake_and_leave_nothing_behind(rentgen_play, tmp_path):
    done = rentgen_play(typed="/атка\n/attack target:Мумия-1 aim:голова\nвыход\n/бросок 1к1+776\n")
    assert (done.returncode, done.stderr) == (0, "")
    welcome, mistake, attack, end = done.stdout.split("Гвоздь> ")
    assert "`/атака цель:Мумия-1 прицел:голова`" in welcome
    assert "Может быть, /атака?" in mistake
    assert "Гвоздь → Мумия-1" in attack
    assert end == "выход\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "reason"), [("expect = 3", "does not have “= 3”"), ("press Nothing", "sees no button")]
)
def test_a_script_stops_at_the_line_that_fails(rentgen_play, tmp_path, line, reason):
    (tmp_path / "script.txt").write_text(f"/roll 1d1+1\n{line}\n/roll 1d1+776\n", encoding="utf-16")
    done = rentgen_play("script.txt", "--language", "en")
    assert done.returncode == 1
    assert done.stderr.startswith(f"script.txt, line 2: {line}\n")
    assert reason in done.stderr
    assert "= 2" in done.stdout
    assert "776" not in done.stdout


def test_a_missing_script_is_named(rentgen_play):
    done = rentgen_play("absent.txt")
    assert done.returncode == 1
    assert "absent.txt" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_game_file_is_played(rentgen_play):
    lantern = Path(__file__).parents[2] / "examples" / "games" / "lantern.yaml"
    done = rentgen_play("--game", lantern, "--language", "en", typed="/turn\npress Attack\nlanguage ru\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "The local table: Lantern." in done.stdout
    assert "⚔️ Marta → Ghoul-1" in done.stdout
    assert "Локальный стол: Фонарь." in done.stdout


@pytest.mark.parametrize(("name", "reason"), [("absent.yaml", "Cannot read"), ("faulty.yaml", "Line 2")])
def test_a_game_file_that_will_not_do_is_explained(rentgen_play, tmp_path, name, reason):
    (tmp_path / "faulty.yaml").write_text("game: Mine\npools: 7\n")
    done = rentgen_play("--game", name)
    assert done.returncode == 1
    assert reason in done.stderr
    assert "Traceback" not in done.stderr
