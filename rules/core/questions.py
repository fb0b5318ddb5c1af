"""A question that awaits a person's choice. It is stored, so it may be answered days later."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from rules.core.orders import NOBODY, Order
from rules.core.rolling import DiceState
from rules.text.phrase_codec import decode, encode
from rules.text.phrases import Phrase, Term, Wording

PROCEED, CANCEL = "proceed", "cancel"
CONFIRM = "confirm"
_AMOUNT = re.compile(r"-?[0-9]{1,10}")


def _decode_phrase(data: Any) -> Phrase:
    if not isinstance(phrase := decode(data), Phrase):
        raise ValueError("not a phrase")
    return phrase


_PHRASE_SCHEMA = GetPydanticSchema(
    lambda _type, _handler: core_schema.no_info_plain_validator_function(
        _decode_phrase, serialization=core_schema.plain_serializer_function_ser_schema(encode)
    )
)

Answerer: TypeAlias = Literal["gm", "delegate", "default"]


@dataclass(frozen=True, kw_only=True)
class Question:
    kind: str  # its handler's key in `System.answers`
    prompt: Annotated[Phrase, _PHRASE_SCHEMA]
    # Terms of the kind `choice`, five at most. If there are none, the GM picks characters instead.
    choices: tuple[str, ...] = ()
    # An uploaded game's own names for its choices, by language. It may have more than five.
    labels: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # The least and the most of an amount, whose digits are the choice. `choices` are then only shortcuts.
    amounts: tuple[int, int] | None = None
    asked_of: int = NOBODY  # a character, whose player answers; NOBODY is the GM, who may answer any
    default: str | None = None  # what `/gm resolve` takes when no choice is named
    # Whether a deadline or the end of the round takes the default too, as for a defence.
    lapses: bool = False
    order: Order | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # JSON

    # Filled by the scene.
    id: int = 0
    cup: DiceState | None = None  # the dice of the action that asked; the name is a stored key

    def accepts(self, choice: str | None) -> bool:
        if self.amounts is None:
            return choice in (self.choices or (None,))
        low, high = self.amounts
        return choice is not None and bool(_AMOUNT.fullmatch(choice)) and low <= int(choice) <= high

    def label(self, choice: str) -> Term | Wording | str:
        if names := self.labels.get(choice):
            return Wording({language: (name,) for language, name in names.items()})
        return choice if self.amounts else Term("choice", choice)


@dataclass(frozen=True)
class Answer:
    choice: str | None = None
    picked: tuple[int, ...] = ()
    by: Answerer | None = None  # if not the character's own player
