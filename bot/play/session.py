"""Runs the lines that are typed at the local table, and shows the results."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bot.play import commands, controls, values, words
from bot.play.feed import Feed, searchable_text
from bot.play.files import open_in_browser, read_file, write_new_file
from bot.play.form import FileBox, OpenForm, TextBox
from bot.play.games import game_named, language_named
from bot.play.markdown import FAINT, Styled
from bot.play.screen import Screen
from bot.play.simulation import InteractionResult, MemberActor, SetupError
from bot.play.table import LONGEST_POST, Host, LocalTable
from bot.play.words import Keyword
from rules.core.system import System
from rules.core.time_spans import parse_span
from rules.text.names import fold, shorten_input, suggest_name
from rules.text.phrases import Markup, Refusal, Term

COMMENT, STORY, COMMAND = "#", ">", "/"

# What a line gives: the bot's answer, a note of the local table's own in Markdown, or nothing.
Outcome = InteractionResult | str | None

_NEED_TEXT = {
    Keyword.PRESS,
    Keyword.PICK,
    Keyword.CHANNEL,
    Keyword.THREAD,
    Keyword.PRIVATE,
    Keyword.INVITE,
    Keyword.DISMISS,
    Keyword.WAIT,
    Keyword.GAME,
    Keyword.LANGUAGE,
    Keyword.EXPECT,
    Keyword.ABSENT,
}


class UnmetExpectation(Refusal):
    """The bot did not show what a script expected."""


class Session:
    table: LocalTable
    _feed: Feed

    def __init__(self, host: Host, screen: Screen) -> None:
        self.host, self.screen = host, screen
        self.folder = Path()  # where relative paths start
        self.form: OpenForm | None = None
        self.editor: Callable[[str], Awaitable[str]] | None = None
        self.over = False
        self._shown = ""

    async def set_up(self, game: System[Any], language: str) -> None:
        self.table, self.form = LocalTable(self.host, game, language), None
        await self.table.set_up()
        self._feed = Feed(self.table)
        self._feed.unread()

    def welcome(self, seat: MemberActor | None = None) -> str:
        table = self.table
        lines = [*table.renderer("play-hint").splitlines(), "/turn"]
        hints = dict.fromkeys(commands.parse(table.commands, line).line(table.language) for line in lines)
        return table.renderer(
            "play-welcome",
            game=Term("system", table.game.id),
            seats=tuple(seat.name for seat in table.seats),
            npcs=tuple(table.npcs),
            seat=(seat or table.seat).name,
            commands=Markup("\n".join(f"- `{hint}`" for hint in hints)),
        )

    def greet(self) -> None:
        self.screen.print_markdown(f"{self.welcome()}\n\n{self.table.renderer('play-first-words')}\n")

    @property
    def prompt(self) -> str:
        table = self.table
        channel = f" #{table.channel.name}" if len(table.channels.all) > 1 else ""
        return f"{table.seat.name}{channel}> "

    def hint(self, mistake: Refusal) -> None:
        self.screen.print_markdown(self.table.renderer.say(mistake.phrase) + "\n", "ansiyellow")

    async def run(self, line: str) -> None:
        """Run a line, or raise Refusal if it cannot be run. The bot's own refusals are ordinary replies."""
        line = line.strip()
        if not line or line.startswith(COMMENT):
            return
        word, text = self.split(line)
        if word in (Keyword.EXPECT, Keyword.ABSENT):
            self._require_text(Keyword(word), text)
            self._check(text, wanted=word is Keyword.EXPECT)
            return
        with discord_refusals():
            outcome = await (self.perform(word, text) if word else self._type(line))
        await self._report(outcome)

    def split(self, line: str) -> tuple[Keyword | None, str]:
        """Split off a line's keyword, which may have a slash. A bot command of the same name wins."""
        is_command = line.startswith(COMMAND) and commands.match_command_path(self.table.commands, line)[0]
        return (None, line) if is_command else words.split(line.removeprefix(COMMAND))

    async def perform(self, word: Keyword, text: str) -> Outcome:
        """Do what a keyword says, and show nothing."""
        self._require_text(word, text)
        outcome: Outcome = await getattr(self, f"_{word}")(text)
        return outcome

    def _require_text(self, word: Keyword, text: str) -> None:
        if word in _NEED_TEXT and not text:
            raise Refusal("play-word-usage", usage=Markup(word.usage(self.table.language)))

    async def _report(self, outcome: Outcome) -> None:
        if isinstance(outcome, str):
            self.screen.print_markdown(outcome + "\n")
        lines: list[Styled] = await self._feed.unread_lines()
        form = None
        if isinstance(outcome, InteractionResult) and outcome.modal is not None:
            self.form = form = OpenForm(self.table.seat, outcome)
            lines += form.lines()
        self._shown = searchable_text(lines)
        self.screen.show(lines)
        if form:
            self.screen.print_markdown(self.table.renderer("play-form-opened") + "\n", FAINT)

    def _check(self, text: str, *, wanted: bool) -> None:
        found = fold(text) in fold(self._shown)
        if wanted and not found:
            raise UnmetExpectation("play-not-shown", text=text)
        if found and not wanted:
            raise UnmetExpectation("play-shown", text=text)

    async def _type(self, line: str) -> InteractionResult | None:
        table = self.table
        if line.startswith(COMMAND):
            typed = commands.parse(table.commands, line)
            return await table.seat.slash(
                table.channel, typed.path, **values.arguments(table, typed, self._attach)
            )
        if not line.startswith(STORY):
            known = {name: COMMAND + name for name in commands.by_name(table.commands)}
            near = suggest_name(line.split()[0], known | {name: name for name in words.spellings()})
            raise Refusal("play-line-unknown", text=shorten_input(line.split()[0]), suggestion=near)
        if not 0 < len(story := line.removeprefix(STORY).strip()) <= LONGEST_POST:
            raise Refusal("play-story-length", limit=LONGEST_POST)
        await table.seat.send(table.channel, story)
        return None

    def _attach(self, path: str) -> tuple[str, bytes]:
        return Path(path).name, read_file(self.folder / path)

    async def _seat(self, name: str) -> str | None:
        if not name:
            return self.table.renderer("play-seats", names=tuple(seat.name for seat in self.table.seats))
        self.table.sit(self.table.seat_named(name))
        self.form = None
        return None

    async def _press(self, label: str) -> InteractionResult:
        return await controls.press(self.table, label)

    async def _pick(self, labels: str) -> InteractionResult:
        return await controls.pick(self.table, labels)

    async def _fill(self, text: str) -> None:
        number, _, line = text.partition(" ")
        box = self._open_form().box(number)
        if isinstance(box, FileBox):
            box.files = [self._attach(line.strip())] if line else []
        elif isinstance(box, TextBox) and self.editor and not line:
            box.replace(await self.editor(box.text))
        else:
            box.write(line.strip())

    async def _submit(self, _text: str) -> InteractionResult:
        result = await self._open_form().submit()
        self.form = None
        return result

    def _open_form(self) -> OpenForm:
        if not self.form:
            raise Refusal("play-no-form")
        return self.form

    async def _save(self, name: str) -> str:
        if not (file := next(controls.files(self.table), None)):
            raise Refusal("play-no-attachment")
        path = self.folder / (name or Path(file.filename).name)
        write_new_file(path, await file.read())
        return self.table.renderer("play-saved", path=str(path))

    async def _view(self, _text: str) -> str:
        if not (file := next(filter(controls.is_picture, controls.files(self.table)), None)):
            raise Refusal("play-no-picture")
        path = self.host.folder / f"{file.id}{Path(file.filename).suffix}"
        path.write_bytes(await file.read())
        open_in_browser(path.as_uri())
        return self.table.renderer("play-saved", path=str(path))

    async def _channel(self, name: str) -> None:
        await self.table.enter(name)

    async def _thread(self, name: str) -> None:
        await self.table.enter(name, thread=True)

    async def _private(self, text: str) -> str:
        kind, name = words.split(text)
        if kind not in (Keyword.CHANNEL, Keyword.THREAD) or not name:
            raise Refusal("play-private-usage")
        await self.table.enter(name, thread=kind is Keyword.THREAD, private=True)
        return self._readers()

    async def _invite(self, names: str) -> str:
        return await self._set_access(names, allowed=True)

    async def _dismiss(self, names: str) -> str:
        return await self._set_access(names, allowed=False)

    async def _set_access(self, names: str, *, allowed: bool) -> str:
        table = self.table
        for seat in [table.seat_named(name.strip()) for name in names.split(",")]:
            await table.channels.set_access(table.channel, seat, allowed=allowed)
        readers = self._readers()
        table.sit(table.seat)
        return readers

    def _readers(self) -> str:
        table, name = self.table, self.table.channel.name
        readers = tuple(seat.name for seat in table.seats if name in table.channels.seen_by(seat))
        return table.renderer("play-readers", name=name, names=readers)

    async def _wait(self, span: str) -> str:
        await self.host.wait(parse_span(span))
        return self.table.renderer("play-waited")

    async def _restart(self, _text: str) -> str:
        await self.host.restart()
        return self.table.renderer("play-restarted")

    async def _game(self, name: str) -> str | None:
        return await self._set_up_again(game_named(name, self.folder), self.table.language)

    async def _language(self, name: str) -> str | None:
        return await self._set_up_again(self.table.game, language_named(name))

    async def _set_up_again(self, game: System[Any], language: str) -> str | None:
        if (game, language) == (self.table.game, self.table.language):
            return None
        await self.set_up(game, language)
        return self.welcome()

    async def _help(self, _text: str) -> str:
        return self.table.renderer("play-help", words=Markup(words.help_lines(Keyword, self.table.language)))

    async def _quit(self, _text: str) -> None:
        self.over = True


@contextmanager
def discord_refusals() -> Iterator[None]:
    """Turn what the simulated Discord forbids into a refusal."""
    try:
        yield
    except SetupError as error:
        raise Refusal("play-discord-refuses", reason=str(error)) from error
