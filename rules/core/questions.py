"""A question that awaits a person's choice. It is stored, so it may be answered days later."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from rules.core.orders import NOBODY, Order
from rules.core.rolling import DiceState
from rules.text.phrase_codec import decode, encode
from rules.text.phrases import Phrase

PROCEED, CANCEL = "proceed", "cancel"
CONFIRM = "confirm"


def _decode_phrase(data: Any) -> Phrase:
    if not isinstance(phrase := decode(data), Phrase):
        raise ValueError("not a phrase")
    return phrase


_PHRASE_SCHEMA = GetPydanticSchema(
    lambda _type, _handler: core_schema.no_info_plain_validator_function(
        _decode_phrase, serialization=core_schema.plain_serializer_function_ser_schema(encode)
    )
)


@dataclass(frozen=True, kw_only=True)
class Question:
    kind: str  # its handler's key in `System.answers`
    prompt: Annotated[Phrase, _PHRASE_SCHEMA]
    # Terms of the kind `choice`, five at most. If there are none, the GM picks characters instead.
    choices: tuple[str, ...] = ()
    asked_of: int = NOBODY  # a character, whose player answers; NOBODY is the GM, who may answer any
    default: str | None = None  # what `/gm resolve` takes when no choice is named
    # Whether a deadline or the end of the round takes the default too, as for a defence.
    lapses: bool = False
    order: Order | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # JSON

    # Filled by the scene.
    id: int = 0
    cup: DiceState | None = None  # the dice of the action that asked; the name is a stored key


@dataclass(frozen=True)
class Answer:
    choice: str | None = None
    picked: tuple[int, ...] = ()
