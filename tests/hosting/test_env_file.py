"""`.env` as people save and type it gives the same settings, or names the line and the cause."""

import re
from pathlib import Path

import pytest

from bot.hosting.connecting import require_token
from bot.settings import Settings, load_settings
from bot.text.renderer import Renderer
from rules.text.phrases import Refusal

TOKEN = "MTIz.abc.def-gh_i"
CLEAN = f"# Настройки\nDISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite:///игра.db\nINLINE_ROLLS=true\n"
MEANT = Settings(discord_token=TOKEN, database_url="sqlite:///игра.db", inline_rolls=True)
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def load(content):
        Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings()

    return load


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    assert re.search("[а-я]", Renderer("ru", plain=True).say(caught.value.phrase))
    return Renderer("en", plain=True).say(caught.value.phrase)


def values(template):
    return re.sub("=(.*)", template, CLEAN)


SAVED = {
    "Notepad": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1251": CLEAN.encode("cp1251"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "spaces": values(r" =\t\1  ").replace("\n", "\n\n  "),
    "no-break spaces": values("\xa0=\xa0\\1\u200b"),
    "quotes": values(r'="\1"'),
    "curly quotes": values(r"=“\1”"),
    "guillemets": values(r"=«\1»"),
    "comments": values(r"=\1 # зачем"),
    "lower case": CLEAN.replace("DISCORD_TOKEN", "discord_token"),
    "export": CLEAN.replace("\nD", "\nexport D"),
    "Bot before the token": CLEAN.replace(TOKEN, f"Bot {TOKEN}"),
    "brackets round the token": CLEAN.replace(TOKEN, f"<{TOKEN}>"),
    "the example's empty line below": f"{CLEAN}DISCORD_TOKEN=\n",
    "an empty value with a comment": f"{CLEAN}DISCORD_PROXY= # пока не нужен\n",
    "Compose's settings": f"{CLEAN}POSTGRES_PASSWORD=secret\nCOMPOSE_PROFILES=postgres\n",
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_the_same_settings(load, content, caplog):
    assert load(content) == MEANT
    assert not caplog.records


@pytest.mark.parametrize(
    ("lines", "name", "value"),
    [
        (
            r'DATABASE_URL="sqlite:///C:\bots\new\rentgen.db"',
            "database_url",
            r"sqlite:///C:\bots\new\rentgen.db",
        ),
        ("DATABASE_URL=postgresql://gm:a#$b=c@db/x", "database_url", "postgresql://gm:a#$b=c@db/x"),
        ("DISCORD_PROXY=127.0.0.1:3128", "discord_proxy", "http://127.0.0.1:3128"),
        ("SHARD_COUNT=4\nSHARD_IDS=[3, 1; 1]", "shard_ids", (1, 3)),
        ("INLINE_ROLLS=Yes", "inline_rolls", True),
        ("LOG_LEVEL=warn", "log_level", "WARNING"),
    ],
)
def test_values_as_typed(load, lines, name, value):
    assert getattr(load(lines), name) == value


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (f"DISCORD_TOKEN=\n\n{TOKEN}\n", "Line 3 of .env: write NAME=value"),
        (f'\nDISCORD_TOKEN="{TOKEN}\nLOG_LEVEL="INFO"\n', "Line 2 of .env: write NAME=value"),
        (f"DISCORD TOKEN={TOKEN}", "Line 1 of .env: write NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .env: write NAME=value"),
        (f"set DISCORD_TOKEN={TOKEN}", "Line 1 of .env: write NAME=value"),
        (f"$env:DISCORD_TOKEN={TOKEN}", "Line 1 of .env: write NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}\nLOG_LEVEL=INFO"', "Line 1 of .env: write NAME=value"),
        (f"TOKEN={TOKEN}", "If you meant DISCORD_TOKEN"),
        (f"{CLEAN}DATABSE_URL=sqlite:///x.db", "Line 5 of .env: there is no setting DATABSE_URL"),
        (f"DISCORD_TOKEN={TOKEN} мой токен", "DISCORD_TOKEN has a bad value"),
        ("DISCORD_PROXY=socks5://127.0.0.1:1080", "SOCKS is not supported"),
        ("COMMANDS_PER_MINUTE=-1", "COMMANDS_PER_MINUTE has a bad value"),
        ("SHARD_IDS=0", "Set SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "SHARD_IDS has a bad value"),
        ("LOG_LEVEL=DEBUG.", "Write DEBUG, INFO, WARNING or ERROR"),
        (rb"{\rtf1 DISCORD_TOKEN=x}", "not plain text"),
    ],
)
def test_a_refusal_names_the_cause_and_never_the_token(load, content, said):
    message = refusal(load, content)
    assert said in message
    assert TOKEN.lower() not in message.lower()


def test_an_unknown_name_is_pointed_out(load, caplog):
    assert load(f"{CLEAN}TZ=Europe/Moscow") == MEANT
    assert caplog.messages == ["Line 5 of .env is ignored: TZ is not a setting"]


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("INLINE_ROLLS", "false")
    monkeypatch.setenv("DATABASE_URL", "")
    assert load(CLEAN) == MEANT.model_copy(update={"inline_rolls": False})


def test_notepads_hidden_extension_is_noticed(load):
    Path(".env.txt").write_text(CLEAN)
    assert "rename it to .env" in refusal(require_token, load_settings())


def test_the_example_holds_the_defaults_and_shows_every_setting(load):
    example = EXAMPLE.read_text()
    assert load(example) == Settings()
    uncommented = load(re.sub(r"(?m)^#(?=\w)", "", example).replace("TOKEN=", f"TOKEN={TOKEN}"))
    assert uncommented.model_fields_set == set(Settings.model_fields)
