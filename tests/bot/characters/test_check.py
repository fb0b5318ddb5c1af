"""`rentgen check` reads what `/sheet import` and `/campaign rules` do."""

from pathlib import Path

import pytest
import yaml

from bot.cli import main
from tests.support.office import xlsx

ROWS = [["system", "name", "npc", "max_hp"], ["duel", "Ли", "yes", 9]]


@pytest.fixture
def check(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(data):
        (file := tmp_path / "upload").write_bytes(data)
        return main(["check", str(file)]), *capsys.readouterr()

    return run


def test_a_workbook_whose_first_column_is_the_game(check):
    code, out, error = check(xlsx([["My villains"], *ROWS]))
    assert (code, yaml.safe_load(out)["system"], yaml.safe_load(out)["max_hp"]) == (0, "duel", 9)
    assert "My villains" in error


def test_a_fault_is_told_in_the_game_that_the_file_names(check):
    code, _, error = check(b"system,name,npc,max_hp\nduel,Lee,yes,many")
    assert (code, error.count("•"), "many" in error, "names no game" in error) == (1, 1, True, False)


def test_a_game_file_is_checked_as_one(check):
    game = min((Path(__file__).parents[3] / "examples" / "games").glob("*.yaml")).read_bytes()
    assert check(game)[0] == 0
    code, _, error = check(game + b"\nhelth: 1\n")
    assert (code, "helth" in error) == (1, True)
