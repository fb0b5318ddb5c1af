"""`rentgen roll` and `rentgen check`."""

import pytest
import yaml

from bot.cli import main
from tests.support.cast import ANSELM, CASSIA, NAIL


@pytest.fixture
def rentgen(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())


@pytest.fixture
def check(rentgen, tmp_path):
    def run(text, encoding="utf-8"):
        (file := tmp_path / "sheet.txt").write_bytes(text.encode(encoding))
        return rentgen("check", file)

    return run


@pytest.mark.parametrize(
    ("words", "ending"),
    [(["3к1+39"], "= 42"), (["2d1", "*", "3"], "= 6"), (["-1d1+5"], "= 4"), (["2d1kh1"], "~1~) = 1")],
)
def test_roll(rentgen, words, ending):
    code, out, _ = rentgen("roll", *words)
    assert code == 0
    assert out.strip().endswith(ending)


def test_a_comment_is_printed_as_it_was_typed(rentgen):
    assert r"**a** ~~b~~ @c \d" in rentgen("roll", r"1d6 # **a** ~~b~~ @c \d")[1]


def test_a_faulty_roll_points_at_the_place(rentgen):
    code, out, error = rentgen("roll", "2*1d6+*")
    assert (code, out) == (1, "")
    assert "2*1d6+►*" in error


@pytest.mark.parametrize(("system", "sheet"), [("sonne", NAIL), ("heresy", CASSIA), ("duel", ANSELM)])
def test_check_finds_the_game_and_prints_what_it_reads_back(check, system, sheet):
    code, clean, _ = check(yaml.safe_dump(sheet, allow_unicode=True).replace("\n", "\r\n"), "cp1251")
    assert (code, yaml.safe_load(clean)["system"], yaml.safe_load(clean)["name"]) == (
        0,
        system,
        sheet["name"],
    )
    assert check(clean)[:2] == (0, clean)


def test_check_names_the_line_in_the_game_that_fits_best(check):
    text = yaml.safe_dump(ANSELM, allow_unicode=True)
    code, out, error = check(text + "armuor: 2\n")
    assert (code, out) == (1, "")
    assert f"line {text.count(chr(10)) + 1}" in error.lower()
    assert "armuor" in error
    assert "Duel" in error


def test_check_refuses_an_unknown_game_and_a_missing_file(check, rentgen, tmp_path):
    code, _, error = check("system: sone\nname: A\n")
    assert code == 1
    assert "Sonne" in error
    code, _, error = rentgen("check", tmp_path / "absent.yaml")
    assert code == 1
    assert "absent.yaml" in error
