"""A form that the bot has opened, while it is being filled in."""

from collections.abc import Iterator, Mapping
from typing import Any

from discord import ComponentType, TextStyle

from bot.play.controls import match_label
from bot.play.markdown import BOLD, CODE, FAINT, Styled, printable, render
from bot.play.screen import PRIVATE_EDGE
from bot.play.simulation import InteractionResult, MemberActor
from bot.text.terms import glossary
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal

_LONGEST = 4000


class Box:
    """One labelled part of a form, built from what the bot sent to Discord."""

    def __init__(self, row: Mapping[str, Any]) -> None:
        self.spec = row["component"]
        self.id, self.kind = self.spec["custom_id"], ComponentType(self.spec["type"])
        self.label, self.about = row["label"], row.get("description") or ""
        self.hint = self.spec.get("placeholder") or ""
        self.required = self.kind is not ComponentType.checkbox and self.spec.get("required", True)

    @property
    def value(self) -> Any:
        """What is sent to the bot."""
        raise NotImplementedError

    def write(self, line: str) -> None:
        """Take what was typed after `fill`."""
        raise NotImplementedError

    def replace(self, value: Any) -> None:
        """Take the value of the web page's control."""
        raise NotImplementedError

    def shown(self) -> str:
        raise NotImplementedError


class TextBox(Box):
    def __init__(self, row: Mapping[str, Any]) -> None:
        super().__init__(row)
        self.long = self.spec.get("style") == TextStyle.long.value
        self.limit = self.spec.get("max_length") or _LONGEST
        self.text: str = self.spec.get("value") or ""
        self._touched = False

    @property
    def value(self) -> str:
        return self.text if self.text.strip() else ""

    def write(self, line: str) -> None:
        """Add a line. The first replaces the default text, and an empty one clears the box."""
        self.replace(f"{self.text}\n{line}" if self._touched and self.text and line else line)

    def replace(self, value: str) -> None:
        if len(value) > self.limit:
            raise Refusal("play-value-long", option=self.label, limit=self.limit)
        self.text, self._touched = value, True

    def shown(self) -> str:
        return self.text


class ChoiceBox(Box):
    """A menu, a group of radio buttons or a group of checkboxes."""

    def __init__(self, row: Mapping[str, Any]) -> None:
        super().__init__(row)
        self.options = self.spec["options"]
        self.chosen = [option["value"] for option in self.options if option.get("default")]
        ticks = self.kind is ComponentType.checkbox_group
        self.limit = self.spec.get("max_values") or (len(self.options) if ticks else 1)

    @property
    def value(self) -> list[str] | str | None:
        return next(iter(self.chosen), None) if self.kind is ComponentType.radio_group else self.chosen

    def write(self, line: str) -> None:
        labels, chosen = [option["label"] for option in self.options], []
        for name in filter(None, [line] if fold(line) in map(fold, labels) else line.split(",")):
            if (found := match_label(name.strip(), labels)) is None:
                raise Refusal(
                    "play-value-among", option=self.label, text=shorten_input(name), names=tuple(labels)
                )
            chosen.append(self.options[found]["value"])
        self.replace(chosen)

    def replace(self, value: list[str]) -> None:
        if len(chosen := list(dict.fromkeys(value))) > self.limit:
            raise Refusal("play-box-too-many", label=self.label, limit=self.limit)
        self.chosen = chosen

    def shown(self) -> str:
        return " | ".join(
            "✓ " * (option["value"] in self.chosen) + option["label"] for option in self.options
        )


class TickBox(Box):
    def __init__(self, row: Mapping[str, Any]) -> None:
        super().__init__(row)
        self.ticked = bool(self.spec.get("default"))

    @property
    def value(self) -> bool:
        return self.ticked

    def write(self, line: str) -> None:
        self.replace(glossary().resolve("switch", line) == "on")

    def replace(self, value: bool) -> None:
        self.ticked = value

    def shown(self) -> str:
        return "[✓]" if self.ticked else "[ ]"


class FileBox(Box):
    def __init__(self, row: Mapping[str, Any]) -> None:
        super().__init__(row)
        self.files: list[tuple[str, bytes]] = []

    @property
    def value(self) -> list[tuple[str, bytes]]:
        return self.files

    def replace(self, value: list[tuple[str, bytes]]) -> None:
        self.files = value

    def shown(self) -> str:
        return "📎 " + ", ".join(name for name, _ in self.files)


_BOXES: dict[int, type[Box]] = {
    ComponentType.text_input.value: TextBox,
    ComponentType.select.value: ChoiceBox,
    ComponentType.radio_group.value: ChoiceBox,
    ComponentType.checkbox_group.value: ChoiceBox,
    ComponentType.checkbox.value: TickBox,
    ComponentType.file_upload.value: FileBox,
}


class OpenForm:
    def __init__(self, seat: MemberActor, shown: InteractionResult) -> None:
        self._seat, self._shown = seat, shown
        modal = shown.modal or {}
        self.title, rows = modal["title"], modal["components"]
        self.text = "\n".join(row["content"] for row in rows if "content" in row)
        self.boxes = [_BOXES[row["component"]["type"]](row) for row in rows if "component" in row]

    def box(self, number: str) -> Box:
        numbered = {str(number): box for number, box in enumerate(self.boxes, 1)}
        if number not in numbered:
            raise Refusal("play-box-unknown", count=len(self.boxes))
        return numbered[number]

    def lines(self) -> Iterator[Styled]:
        edge = (FAINT, PRIVATE_EDGE)
        yield [edge, (BOLD, printable(self.title))]
        yield from ([edge, *line] for line in render(self.text) if self.text)
        for number, box in enumerate(self.boxes, 1):
            about = printable(box.about and f" — {box.about}")
            yield [edge, (CODE, f"{number}. "), (BOLD, printable(box.label)), (FAINT, about)]
            shown = box.shown()
            for line in printable(shown or (box.hint and f"({box.hint})")).splitlines():
                yield [edge, ("" if shown else FAINT, f"   {line}")]

    async def submit(self) -> InteractionResult:
        for number, box in enumerate(self.boxes, 1):
            if box.required and not box.value:
                raise Refusal("play-box-needed", number=number, label=box.label)
        return await self._seat.submit_modal(self._shown, {box.id: box.value for box in self.boxes})
