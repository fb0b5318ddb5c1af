"""A form that the bot has opened, while it is being filled in."""

from collections.abc import Iterator
from dataclasses import dataclass

from discord import TextStyle

from bot.play.markdown import BOLD, CODE, FAINT, Styled, printable
from bot.play.screen import PRIVATE_EDGE
from bot.play.simulation import InteractionResult, MemberActor
from rules.text.phrases import Refusal

_LONGEST = 4000


@dataclass
class Box:
    id: str
    label: str
    hint: str
    required: bool
    long: bool
    limit: int
    text: str
    touched: bool = False

    def write(self, line: str) -> None:
        """Add a line. The first replaces the default text, and an empty one clears the box."""
        self.replace(f"{self.text}\n{line}" if self.touched and self.text and line else line)

    def replace(self, text: str) -> None:
        if len(text) > self.limit:
            raise Refusal("play-value-long", option=self.label, limit=self.limit)
        self.text, self.touched = text, True


class OpenForm:
    def __init__(self, seat: MemberActor, shown: InteractionResult) -> None:
        self._seat, self._shown = seat, shown
        modal = shown.modal or {}
        self.title = modal["title"]
        self.boxes = [
            Box(
                id=(field := row["component"])["custom_id"],
                label=row["label"],
                hint=field.get("placeholder") or "",
                required=field.get("required", True),
                long=field.get("style") == TextStyle.long.value,
                limit=field.get("max_length") or _LONGEST,
                text=field.get("value") or "",
            )
            for row in modal["components"]
        ]

    def box(self, number: str) -> Box:
        numbered = {str(number): box for number, box in enumerate(self.boxes, 1)}
        if number not in numbered:
            raise Refusal("play-box-unknown", count=len(self.boxes))
        return numbered[number]

    def lines(self) -> Iterator[Styled]:
        edge = (FAINT, PRIVATE_EDGE)
        yield [edge, (BOLD, printable(self.title))]
        for number, box in enumerate(self.boxes, 1):
            yield [edge, (CODE, f"{number}. "), (BOLD, printable(box.label))]
            shown = box.text or (box.hint and f"({box.hint})")
            for line in printable(shown).splitlines():
                yield [edge, ("" if box.text else FAINT, f"   {line}")]

    async def submit(self) -> InteractionResult:
        for number, box in enumerate(self.boxes, 1):
            if box.required and not box.text.strip():
                raise Refusal("play-box-needed", number=number, label=box.label)
        return await self._seat.submit_modal(self._shown, {box.id: box.text for box in self.boxes})
