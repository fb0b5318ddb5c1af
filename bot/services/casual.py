"""Dice where there is no campaign. Nothing is stored."""

import secrets
from typing import Any

from bot.services.calls import Reply
from bot.services.visit import Visit
from bot.text.cards import Card, Tone, pages
from bot.text.voice import Voice
from rules.core.chance import Cup
from rules.core.phrases import Mark, Refusal
from rules.core.scene import Scene
from rules.registry import SYSTEMS


def casual_scene(visit: Visit, faces: str | None) -> Scene[Any]:
    if faces:
        raise Refusal("faces-gm-only")
    return Scene(
        system=visit.system or next(iter(SYSTEMS.values())),
        draw=lambda _slot, sides: secrets.randbelow(sides),
        cup=Cup(origin=visit.caller.origin),
    )


def casual_reply(visit: Visit, scene: Scene[Any], *, private: bool = False) -> Reply:
    lines = Voice(visit.caller.language, visit.system).post_lines(scene.lines())
    card = Card(
        "\n".join(pages(lines, 4000)[0]), tone=Tone.CRITICAL if Mark.CRITICAL in scene.marks() else Tone.PLAIN
    )
    return Reply(private=[card]) if private else Reply(public=card)
