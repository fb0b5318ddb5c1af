"""Messages read as a person would write them, with the arguments that the journal stores."""

import re

import pytest

from bot.text.catalogue import BOT_LOCALES, SHARED_LOCALES
from bot.text.renderer import Renderer
from rules.core.things.belongings import MAX_MONEY, MONEY
from rules.games.own.game import OwnGame
from rules.registry import SYSTEMS
from rules.text.phrases import Secret, Sum, Term, Who, say

FOLDERS = [*SHARED_LOCALES, *(game.folder / "locales" for game in (*SYSTEMS.values(), OwnGame))]
NAIL = Who(1, "Гвоздь", "male")
NOTHING = say("sheet-nothing")
DRUGS, LIMBS, BODY = Term("field", "drugs"), Term("field", "limbs"), Term("location", "body")


def renderer(language="ru", game="sonne"):
    return Renderer(language, SYSTEMS[game])


def catalogue_lines(language, folders=FOLDERS):
    paths = (path for folder in folders for path in (folder / language).glob("*.ftl"))
    return [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("key", ["money-amount", "lot"])  # earlier releases stored money as a `lot`
@pytest.mark.parametrize(
    ("language", "game", "count", "text"),
    [
        ("ru", "sonne", 45, "45 крышек"),
        ("ru", "sonne", 1, "1 крышка"),
        ("ru", "sonne", 22, "22 крышки"),
        ("ru", "sonne", 111, "111 крышек"),
        ("ru", "sonne", Secret(22), "? крышек"),
        ("ru", "heresy", 3, "3 трона"),
        ("ru", "duel", 21, "21 монета"),
        ("en", "sonne", 1, "1 cap"),
        ("en", "heresy", 45, "45 thrones"),
    ],
)
def test_a_games_money_is_declined(key, language, game, count, text):
    assert renderer(language, game)(key, name=MONEY, count=count) == text


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [
        ("ru", "Кредиты", "45 кредитов"),
        ("ru", "рубли", "45 рублей"),
        ("ru", "*ракушки*", r"45 (\*ракушки\*)"),
        ("en", "shells", "45 shells"),
    ],
)
def test_a_gms_name_for_money_is_declined_where_it_is_known(language, name, text):
    assert renderer(language)("money-amount", name=name, count=45) == text


@pytest.mark.parametrize("name", ["Верёвка", "монеты", "name"])
def test_an_item_keeps_its_name(name):
    assert renderer()("lot", name=name, count=2) == f"{name} ×2"


def test_a_roll_is_against_its_chance():
    text = renderer()(
        "event-checked", who=NAIL, check="Взлом", sides=100, face=94, chance=24, grade="failure"
    )
    assert text == "🎲 Гвоздь · Взлом: d100 = **94** против 24 — провал"


@pytest.mark.parametrize(
    ("language", "text"), [("ru", "максимум здоровья теперь 39"), ("en", "maximum health is now 39")]
)
def test_a_level_names_the_new_maximum(language, text):
    assert text in renderer(language)("event-level-granted", who=NAIL, level=2, max_hp=39, points=15, perks=0)


@pytest.mark.parametrize(
    ("label", "old", "new", "text"),
    [
        (DRUGS, NOTHING, ("Стимпак",), "Лекарства: теперь Стимпак"),
        (DRUGS, ("Стимпак",), NOTHING, "Лекарства: теперь пусто (было: Стимпак)"),
        (DRUGS, ("Стимпак",), ("Бальзам",), "Лекарства: Стимпак → Бальзам"),
        (LIMBS, NOTHING, (say("sheet-pair", label=BODY, value=20),), "Повреждения: теперь тело — 20"),
        (Term("field", "level"), 1, 2, "Уровень 1 → 2"),
    ],
)
def test_a_changed_field(label, old, new, text):
    assert renderer()("sheet-value-changed", label=label, old=old, new=new) == text


@pytest.mark.parametrize(
    ("field", "value", "text"),
    [
        ("limbs", (say("sheet-pair", label=BODY, value=20),), "повреждения: тело — 20"),
        ("two_handed", Term("switch", "on"), "двуручное"),
        ("two_handed", Term("switch", "off"), "двуручное: нет"),
        ("magazine", 8, "магазин 8"),
    ],
)
def test_a_field_with_its_value(field, value, text):
    assert renderer()("sheet-pair", label=Term("field", field), value=value) == text


@pytest.mark.parametrize(
    ("language", "low", "high", "text"),
    [
        ("ru", 0, MAX_MONEY, "от 0 до триллиона."),
        ("ru", -MAX_MONEY, MAX_MONEY, "от минус триллиона до триллиона."),
        ("ru", 1, 10, "от 1 до 10."),
        ("en", 1, 10**9, "from 1 to a billion."),
    ],
)
def test_a_huge_limit_is_named(language, low, high, text):
    assert renderer(language)("number-expected", text="x", low=low, high=high).endswith(text)


@pytest.mark.parametrize(
    ("language", "faces", "failures", "text"),
    [
        ("en", (3,), 0, "Endurance test: rolled 3; no failures. Target: 7 (x)"),
        ("en", (9, 2), 1, "Endurance tests: rolled 9, 2; 1 failure. Target: 7 (x)"),
        ("ru", (3,), 0, "Проверка Выносливости: выпало 3; провалов нет. Порог: 7 (x)"),
        ("ru", (9, 8, 2), 2, "Проверки Выносливости: выпало 9, 8, 2; 2 провала. Порог: 7 (x)"),
    ],
)
def test_endurance_rolls_are_not_taken_for_a_count(language, faces, failures, text):
    event = say("event-chain-suffered", effects=(), faces=faces, failures=failures, endurance=Sum.of("x", 7))
    assert renderer(language).detail_lines([event])[-1] == text


def test_russian_messages_write_dice_as_rolls_do():
    """Only an example of what to type has the letter of the Russian keyboard."""
    games = [folder for folder in FOLDERS if folder != BOT_LOCALES]
    prose = [re.sub("`.*?`", "", line) for line in catalogue_lines("ru", games)]
    assert [line for line in prose if re.search(r"(?<![а-яё])к(\d|\{)", line) and "example" not in line] == []


@pytest.mark.parametrize("language", ["ru", "en"])
def test_messages_name_commands_as_the_reader_sees_them(language):
    lines = catalogue_lines(language)
    entries = (re.fullmatch(r"command-([a-z]+)(-[a-z]+)? = (\w+)", line) for line in lines)
    names = {(entry[1], entry[2]): entry[3] for entry in entries if entry}
    commands = {name: key for (key, subcommand), name in names.items() if not subcommand}
    unknown = []
    for command, word in re.findall(r"`/(\w+)(?: (\w+))?", "\n".join(lines)):
        subcommands = [name for (key, part), name in names.items() if part and key == commands.get(command)]
        if command not in commands or (word and subcommands and word not in subcommands):
            unknown.append(f"/{command} {word}")
    # The local table's help shows the shape of a command, and that English names work too.
    assert set(unknown) <= {"/command option", "/команда поле", "/roll 2d6"}


@pytest.mark.parametrize(("amount", "text"), [(45, "+45 крышек"), (1, "+1 крышка"), (-2, "−2 крышки")])
def test_an_award_of_money_is_declined(amount, text):
    assert renderer()("effect-term", name=MONEY, amount=amount) == text
