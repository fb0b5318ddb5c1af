"""Renders phrases as text for one viewer. Only here is a secret shown or hidden."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from propcache import cached_property

from bot.text.arguments import HIDDEN, NOTHING, Argument, number
from bot.text.catalogue import Catalogue, catalogue
from rules.core.character import DAY, HOUR, MINUTE
from rules.core.system import System
from rules.secrecy.spoilers import SPOILER, wrap_in_spoiler
from rules.text.glossary import Vocabulary
from rules.text.markdown import escape, one_line
from rules.text.phrases import Event, Line, Markup, Phrase, Secret, Span, Sum, Term, Value, Who, Wording

_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1))


@dataclass(frozen=True)
class Renderer:
    language: str
    system: System[Any] | None = None
    sees_secrets: bool = False
    # For labels and choices, where Discord shows Markdown as it is.
    plain: bool = False
    most_listed: int = 30

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue(self.language, self.system.folder if self.system else None)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return self.system.glossary.vocabulary if self.system else Vocabulary()

    def __call__(self, key: str, /, **args: Value) -> str:
        return self.say(Phrase(key, args))

    def say(self, value: Value) -> str:
        return self._argument(value).text

    def post_lines(self, lines: Iterable[Line]) -> list[str]:
        return self._lines(lines, (None,))

    def detail_lines(self, lines: Iterable[Line]) -> list[str]:
        """Render each line of the post, followed by its arithmetic."""
        return self._lines(lines, (None, "detail"))

    def has_details(self, lines: Iterable[Line]) -> bool:
        """Check whether the Details button would show anyone more than the post does."""
        return any(
            isinstance(line, Secret)
            or self.catalogue.has(line.key, "detail")
            or any(isinstance(value, Secret) for value in line.args.values())
            for line in lines
        )

    def help(self, term: Term) -> str:
        if own := self._vocabulary.helps.get(term):
            return self._text(own[self.language]) or self("help-not-written")
        key = f"{term.kind}-{term.id}"
        return self.catalogue.format(key, None, "help") if self.catalogue.has(key, "help") else ""

    def _lines(self, lines: Iterable[Line], attributes: tuple[str | None, ...]) -> list[str]:
        texts = []
        for line in lines:
            if isinstance(line, Secret) and not self.sees_secrets:
                continue
            phrase = line.value if isinstance(line, Secret) else line
            for attribute in attributes:
                if self.catalogue.has(phrase.key, attribute):
                    text = self._format(phrase, attribute)
                    texts.append((wrap_in_spoiler(text) if SPOILER in phrase.args else text).strip())
            if not self.catalogue.knows(phrase.key):
                texts.append(self.catalogue.format(phrase.key))
        return list(filter(None, texts))

    def _format(self, phrase: Phrase, attribute: str | None = None) -> str:
        args = {name: self._argument(value) for name, value in phrase.args.items()}
        return self.catalogue.format(phrase.key, args, attribute)

    def _argument(self, value: Value) -> Argument:
        match value:
            case str():
                return Argument(self._text(value), value or "none", kind="text")
            case bool():
                return Argument("yes", "yes") if value else Argument("no", "no")
            case int():
                return number(value)
            case Who():
                return Argument(self._text(value.name), value.gender)
            case Term():
                return self._term(value)
            case Secret():
                return self._argument(value.value) if self.sees_secrets else HIDDEN
            case Sum():
                return number(value.total, self._parts(value))
            case Phrase() | Event() | Markup() | Wording() | Span():
                text = self._render_composite(value)
                return Argument(text, text, kind=value.key if isinstance(value, Phrase) else "text")
        return NOTHING if value is None else self._list(value)

    def _render_composite(self, value: Phrase | Event | Markup | Wording | Span) -> str:
        match value:
            case Phrase():
                return self._format(value)
            case Event():
                return self._format(value.phrase())
            case Markup():
                return value.text
            case Wording():
                return self._wording(value)
        return self._span(value.seconds)

    def _text(self, text: str) -> str:
        return one_line(text) if self.plain else escape(text)

    def _term(self, term: Term) -> Argument:
        if own := self._vocabulary.names.get(term):
            return Argument(self._text(own[self.language]), term.id, kind=term.kind)
        bare, words = term.split()
        message = f"{bare.kind}-{bare.id}"
        text = self.catalogue.format(message) + (f" {self._text(words.strip())}" if words else "")
        return Argument(text, term.id, message, kind=term.kind)

    def _wording(self, wording: Wording) -> str:
        """Render a game file's text. It is escaped whole, since harmless pieces can join into Markdown."""
        pieces = wording.pieces.get(self.language) or next(iter(wording.pieces.values()))
        plain = replace(self, plain=True)
        return self._text("".join(piece if isinstance(piece, str) else plain.say(piece) for piece in pieces))

    def _list(self, items: tuple[Value, ...]) -> Argument:
        texts = tuple(self.say(item) for item in items if self.sees_secrets or not isinstance(item, Secret))
        joined = ", ".join(texts[: self.most_listed])
        if len(texts) > self.most_listed:
            joined += " " + self("and-more", count=len(texts) - self.most_listed)
        # A list of one character selects by their gender, and a longer one by `many`.
        single = len(items) == 1 and isinstance(items[0], str | Who | Term | Secret)
        key = self._argument(items[0]).key if single else None
        key = key if isinstance(key, str) else "many" if texts else "none"
        return Argument(joined, key, items=texts, kind="list")

    def _parts(self, total: Sum) -> tuple[str, ...]:
        return tuple(
            f"{'−' if amount < 0 else '+'} {abs(amount)} ({self.say(label)})" for label, amount in total.parts
        )

    def _span(self, seconds: int) -> str:
        words = []
        for unit, length in _UNITS:
            count, seconds = divmod(seconds, length)
            if count:
                words.append(self(f"span-{unit}", count=count))
        return " ".join(words) or self("span-minutes", count=0)
