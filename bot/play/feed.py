"""What has changed on the server since a seat last looked, as lines of text."""

from collections.abc import Iterator

import discord

from bot.play.controls import buttons_of, is_picture, menus_of
from bot.play.markdown import BOLD, CODE, FAINT, Styled, plain, printable, render
from bot.play.screen import PRIVATE_EDGE, PUBLIC_EDGE
from bot.play.table import BOT_NAME, LocalTable

_TEXT_FILES = (".yaml", ".yml", ".txt", ".md", ".json")
_SHOWN_LINES, _SHOWN_WIDTH = 80, 200


class Feed:
    def __init__(self, table: LocalTable) -> None:
        self._table = table
        self._seen: dict[int, object] = {}

    def unread(self) -> list[tuple[discord.Message, bool]]:
        """Return the seat's new messages, each with whether it is an edit, and mark them as read."""
        table, found = self._table, []
        for channel in table.channels.seen_by(table.seat).values():
            for message in channel.history(viewer=table.seat):
                content = _content(message)
                if self._seen.get(message.id) != content and (message.author.bot or message.webhook_id):
                    found.append((message, message.id in self._seen))
                    self._seen[message.id] = content
        return sorted(found, key=lambda item: (item[1], item[0].id))

    async def unread_lines(self) -> list[Styled]:
        lines: list[Styled] = []
        for message, edited in self.unread():
            body = [*self._body(message), *await self._files(message), *self._controls(message)]
            colour = next((str(embed.colour) for embed in message.embeds if embed.colour), FAINT)
            edge = PRIVATE_EDGE if message.flags.ephemeral else PUBLIC_EDGE
            lines += [[(colour, edge), *line] for line in (*self._heading(message, edited), *body)]
            lines.append([])
        return lines

    def _heading(self, message: discord.Message, edited: bool) -> list[Styled]:
        table = self._table
        notes = (
            message.author.display_name != BOT_NAME and printable(message.author.display_name),
            message.channel.id != table.channel.id
            and printable(table.mentions(table.seat)[f"<#{message.channel.id}>"]),
            message.flags.ephemeral and table.renderer("play-private"),
            edited and table.renderer("play-edited"),
        )
        text = " · ".join(note for note in notes if note)
        return [[(FAINT, f"({text})")]] if text else []

    def _body(self, message: discord.Message) -> Iterator[Styled]:
        parts: list[tuple[str | None, str]] = [(message.content, "")]
        for embed in message.embeds:
            parts += [(embed.author.name, BOLD), (embed.title, BOLD), (embed.description, "")]
            for field in embed.fields:
                parts += [(field.name, BOLD), (field.value, "")]
            parts.append((embed.footer.text, FAINT))
        mention = self._table.mention_namer(self._table.seat)
        for text, style in parts:
            yield from render(text, mention, style) if text else ()

    async def _files(self, message: discord.Message) -> list[Styled]:
        renderer, lines = self._table.renderer, []
        for file in message.attachments:
            key = "play-picture" if is_picture(file) else "play-attachment"
            lines += render(renderer(key, name=file.filename, size=file.size))
            if file.filename.endswith(_TEXT_FILES):
                text = printable((await file.read()).decode(errors="replace")).splitlines()
                lines += [[(CODE, f"  {_cut(line)}")] for line in text[:_SHOWN_LINES]]
                lines += [[(FAINT, "  …")]] if len(text) > _SHOWN_LINES else []
        return lines

    def _controls(self, message: discord.Message) -> Iterator[Styled]:
        if buttons := buttons_of(message):
            yield [(CODE, " ".join(f"[{printable(button.label or '')}]" for button in buttons))]
        for menu in menus_of(message):
            options = " | ".join("✓ " * option.default + option.label for option in menu.options)
            yield [(CODE, printable(f"▾ {menu.placeholder or ''}: {options}"))]


def searchable_text(lines: list[Styled]) -> str:
    """Join lines into one string without their borders, for a script to search."""
    return " ".join(" ".join(plain(line[1:]) for line in lines).split())


def _content(message: discord.Message) -> object:
    rows = [row.to_dict() for row in message.components]
    files = [file.id for file in message.attachments]
    return message.content, [embed.to_dict() for embed in message.embeds], rows, files


def _cut(line: str) -> str:
    return line if len(line) <= _SHOWN_WIDTH else line[:_SHOWN_WIDTH] + "…"
