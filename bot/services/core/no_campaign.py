"""Roll dice outside a campaign. Nothing is stored."""

import secrets
from typing import Any

from bot.services.core.caller import Reply
from bot.services.core.context import CallContext
from bot.text.cards import Card, Tone, paginate
from bot.text.renderer import Renderer
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.registry import SYSTEMS
from rules.text.phrases import Mark, Refusal


def scene_without_campaign(context: CallContext, faces: str | None) -> Scene[Any]:
    if faces:
        raise Refusal("faces-gm-only")
    return Scene(
        system=context.system or next(iter(SYSTEMS.values())),
        draw=lambda _slot, sides: secrets.randbelow(sides),
        dice_state=DiceState(origin=context.caller.origin),
    )


def reply_without_campaign(context: CallContext, scene: Scene[Any], *, private: bool = False) -> Reply:
    lines = Renderer(context.caller.language, context.system).post_lines(scene.lines())
    tone = Tone.CRITICAL if Mark.CRITICAL in scene.marks() else Tone.PLAIN
    first, *further = (Card("\n".join(page), tone=tone) for page in paginate(lines, 4000))
    return Reply(private=[first, *further]) if private else Reply(public=first, private=further)
