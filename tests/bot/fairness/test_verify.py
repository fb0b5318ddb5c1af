"""/verify and `rentgen verify`."""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.views.fairness import chance_of_spread
from tests.bot.archives import digests, exported, file_of, lines_of, restore, stored, with_open_question
from tests.support.table import text_of

RECIPE = Path(__file__).parents[3] / "docs" / "library.md"


@pytest.fixture
def verify(tmp_path, capsys, monkeypatch):
    """Runs the program on a file's bytes, and gives its exit code and all that it printed."""

    def run(data, language="en"):
        monkeypatch.setenv("LC_ALL", language)
        (file := tmp_path / "dice.jsonl").write_bytes(data)
        return main(["verify", str(file)]), "".join(capsys.readouterr())

    return run


@pytest.fixture
async def played(table):
    """Seven open dice under a revealed key, one supplied, two secret, and four under the next key."""
    await table.do("roll", dice="3d6 + d100 + 3dF", by=table.player)
    await table.do("roll", dice="d20", faces="20")
    await table.do("roll", dice="2d8", secret="blind", by=table.player)
    await table.do("verify reveal")
    await table.do("roll", dice="4d10")
    return table


async def dice_file(table):
    reply = await table.do("verify journal", by=table.player)
    assert reply.private
    return await reply.file()


def rows_of(reply, sides):
    [field] = [field for field in reply.messages[0].embeds[0].fields if re.match(rf".{sides}:", field.name)]
    return [int(row.split()[-1]) for row in field.value.split("```")[1].strip().splitlines()]


async def test_the_revealed_key_is_the_one_that_was_committed_to(table):
    shown = await table.do("verify show", by=table.player)
    assert not shown.private
    open_commitment, hidden_commitment = digests(shown.text)

    revealed = await table.do("verify reveal")

    key, old, new = digests(revealed.text)
    assert not revealed.private
    assert hashlib.sha256(bytes.fromhex(key)).hexdigest() == old == open_commitment
    assert digests((await table.do("verify show")).text) == [new, hidden_commitment, old, key]
    assert "отменить нельзя" in (await table.do("gm undo", entry=revealed.entry)).text


async def test_no_unrevealed_key_is_ever_shown(played, caplog):
    await played.do("verify show")
    everything = played.seen_by(played.gm) + (await dice_file(played)).decode() + caplog.text
    assert [key.secret in everything for key in (await stored(played)).keys.values()] == [True, False, False]


async def test_only_the_gm_reveals_and_not_while_a_question_is_open(world):
    table = await with_open_question(world)
    assert "только мастер" in (await table.do("verify reveal", by=table.player)).text
    for hidden in (False, True):
        assert "Пока открыт вопрос (#4)" in (await table.do("verify reveal", hidden=hidden)).text
    await table.do("gm resolve")
    await table.do("campaign close")
    assert len(digests((await table.do("verify reveal")).text)) == 3


async def test_nothing_is_amended_across_a_reveal(table):
    await table.do("attack", as_="Рейдер", target="Гвоздь")
    await table.do("verify reveal")
    assert "уже раскрыт" in (await table.do("gm amend", modifier=10)).text


async def test_the_players_file_and_the_archive_both_verify(played, verify):
    code, text = verify(await dice_file(played))
    assert code == 0
    assert "recomputed: 7. Supplied by a GM: 1. Not yet checkable: 4." in text
    code, text = verify(await exported(played), "ru")
    assert code == 0
    assert "Пересчитано кубиков: 7. Задано мастером: 1. Пока нельзя проверить: 6." in text


async def test_secret_dice_join_the_file_with_their_own_key(played, verify):
    assert not any(die["hidden"] for die in lines_of(await dice_file(played))[1:-1])
    await played.do("verify reveal", hidden=True)
    await played.do("roll", dice="d12", secret="blind")
    data = await dice_file(played)
    assert [die["sides"] for die in lines_of(data)[1:-1] if die["hidden"]] == [8, 8]
    assert "recomputed: 9." in verify(data)[1]


async def test_the_players_file_names_no_npc_and_holds_only_dice(table):
    await table.do("attack", as_="Рейдер", target="Гвоздь")
    data = await dice_file(table)
    assert "Рейдер" not in data.decode()
    assert {name for die in lines_of(data)[1:-1] for name in die} == {
        *("entry", "origin", "actor", "target", "purpose", "position"),
        *("hidden", "sides", "face", "given", "lowest"),
    }


async def test_any_one_altered_face_fails(played, verify):
    data = await dice_file(played)
    for position in range(1, 8):
        lines = lines_of(data)
        die = lines[position]
        true, die["face"] = die["face"], die["lowest"] + (die["face"] - die["lowest"] + 1) % die["sides"]
        code, text = verify(file_of(lines))
        assert code == 1
        assert (
            f"Entry #5, d{die['sides']} (roll): the file says {die['face']}, but the key gives {true}"
            in text.replace("−", "-")
        )

    lines = lines_of(await exported(played))
    next(line for line in lines if line.get("number") == 5)["document"]["dice"][0][7] += 1
    assert verify(file_of(lines))[0] == 1


async def test_a_swapped_key_an_impossible_face_and_a_cut_file_fail(played, verify):
    data = await dice_file(played)
    swapped, impossible = lines_of(data), lines_of(data)
    swapped[0]["keys"][1]["secret"] = "0" * 64
    impossible[-2]["face"] = 11
    for lines, complaint in (
        (swapped, "THE KEY DOES NOT MATCH"),
        (impossible, "could not have been rolled"),
        (lines_of(data)[:-3], "cut short"),
    ):
        code, text = verify(file_of(lines))
        assert code == 1
        assert complaint in text


async def test_a_file_that_notepad_has_saved_still_verifies(played, verify):
    assert verify(b"\xef\xbb\xbf" + (await dice_file(played)).replace(b"\n", b"\r\n") + b"\r\n")[0] == 0


async def test_a_long_file_is_packed(played, verify, monkeypatch):
    monkeypatch.setattr("bot.services.fairness.verify._LONGEST_PLAIN", 100)
    monkeypatch.setattr("bot.services.fairness.verify._PAGE", 2)
    data = await dice_file(played)
    assert data.startswith(b"\x1f\x8b")
    assert "recomputed: 7." in verify(data)[1]


async def test_dice_verify_through_answers_amendments_and_a_move(world, verify):
    old, new = await with_open_question(world), await world.table()
    await old.do("gm resolve", choice="dodge")
    await old.do("attack", as_="Кассия", target="Еретик")
    await old.do("gm amend", modifier=60)
    await old.do("verify reveal")
    await old.do("roll", dice="d6")
    await restore(new, await exported(old))
    await new.do("roll", dice="2d6")
    await new.do("verify reveal")
    code, text = verify(await dice_file(new))
    assert code == 0
    assert "Not yet checkable: 1." in text


async def test_the_recipe_in_the_docs_agrees(played, tmp_path):
    section = RECIPE.read_text(encoding="utf-8").partition("## The recipe")[2]
    [recipe] = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
    lines = lines_of(await dice_file(played))

    def follow():
        (file := tmp_path / "dice.jsonl").write_bytes(file_of(lines))
        return subprocess.run(
            [sys.executable, "-I", "-c", recipe, file], capture_output=True, text=True, check=False
        )

    assert follow().stdout == "7 dice match\n"
    lines[1]["face"] = lines[1]["face"] % 6 + 1
    assert follow().returncode == 1


async def test_the_counts_are_of_open_dice_that_the_bot_rolled(world):
    table = await world.table("sonne", "en")
    await table.do("roll", dice="60d10 + 5d100 + 3d6")
    await table.do("roll", dice="2d10", faces="1 1")
    await table.do("roll", dice="4d100", secret="private")
    dice = [die for die in lines_of(await dice_file(table))[1:-1] if die["entry"] == 2]

    reply = await table.do("verify show")

    tens, hundreds = ([die["face"] for die in dice if die["sides"] == sides] for sides in (10, 100))
    assert rows_of(reply, 10) == [tens.count(face) for face in range(1, 11)]
    assert rows_of(reply, 100) == [
        sum(low < face <= low + 10 for face in hundreds) for low in range(0, 100, 10)
    ]
    assert "A fair die would average 6 in each row. A fair die is at least this uneven" in reply.text
    assert "A fair die would average 0.5 in each row. There are too few rolls" in reply.text


async def test_a_die_that_amendments_repeat_counts_once(table, monkeypatch):
    monkeypatch.setattr("bot.services.fairness.verify._PAGE", 2)
    await table.do("roll", dice="Медицина", as_="Лиса")
    await table.do("gm amend", modifier=10)
    await table.do("gm amend", modifier=20)
    assert len(lines_of(await dice_file(table))[1:-1]) == 3
    assert sum(rows_of(await table.do("verify show"), 100)) == 1


async def test_many_reveals_fit_in_one_message(table):
    for _ in range(10):
        await table.do("verify reveal")
    text = (await table.do("verify show")).text
    assert "Более ранние ключи (2)" in text
    assert "Владельцу бота ключ известен." in text


@pytest.mark.parametrize(
    ("bins", "chance"),
    [
        ([100] * 10, 1),
        # Scores of 16.92 and 21.66, which tables give for 5% and 1% at nine degrees of freedom.
        ([129, 71, 102, 98, 101, 99, 100, 100, 100, 100], 0.05),
        ([131, 69, 111, 89, 101, 99, 100, 100, 100, 100], 0.01),
    ],
)
def test_the_spread_is_judged_by_chi_squared(bins, chance):
    assert chance_of_spread(bins) == pytest.approx(chance, abs=0.0001)


def test_a_missing_or_foreign_file_is_explained(verify, tmp_path, capsys):
    assert verify(json.dumps({"name": "Гвоздь"}).encode())[1].startswith("This is not a Rentgen file")
    assert main(["verify", str(tmp_path / "absent")]) == 1
    assert "Could not open" in capsys.readouterr().err


async def test_a_null_character_in_the_journal_hides_no_dice(table):
    await table.do("roll", by=table.player, dice="Медицина # а\x00б \\u0000")
    _, die, _ = lines_of(await (await table.do("verify journal")).file())
    assert die["sides"] == 100


async def test_the_first_post_commits_to_the_keys_before_any_die(table):
    commitments = re.findall(
        r"[0-9a-f]{64}",
        (await table.player.click(table.public()[0], label="Подробнее")).response.embeds[0].description,
    )
    assert not re.search("[0-9a-f]{64}", text_of(table.public()[0]))
    assert len(set(commitments)) == 2
    assert re.findall(r"[0-9a-f]{64}", (await table.do("verify show")).text) == commitments
