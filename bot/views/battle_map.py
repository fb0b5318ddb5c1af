"""A map as one viewer may see it: its picture, and a legend that says the same in words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any

from bot.pictures.token import Token
from bot.secrecy.visibility import as_seen
from bot.storage.model.records import Campaign
from bot.storage.transaction import Reader
from bot.text.cards import clip, natural
from bot.text.renderer import Renderer
from rules.core.battle_map import CELLS, BattleMap, Cell, Terrain
from rules.core.character import Stage
from rules.engine.map.positions import distance_label
from rules.map.lines import in_sight
from rules.map.notation import area_text
from rules.text.phrases import Markup, Phrase, Term, say

_LONGEST_AREA = 600
# What the tokens' font can draw.
_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ſΑ-Ρσ-ωα-ρΣ-ΩЀ-ҁҊ-ӿ]+")
_NUMBER = re.compile(r"([0-9]{1,3})$")


def map_drawing(
    store: Reader, campaign: Campaign, channel: int, *, by_gm: bool = False, whole: bool = False
) -> Callable[[], bytes] | None:
    """For `Card.drawing`; None where there is no map. Unless `whole`, a large one is cut to its tokens."""
    if (board := campaign.maps.get(channel)) is None:
        return None
    picture = store.files.read(campaign.id, board.picture) if board.picture else None
    tokens = [token for _, token in _tokens(as_seen(campaign, by_gm=by_gm), channel)]
    shown = board if by_gm else known_terrain(board)

    def draw() -> bytes:
        # A host whose tables have no maps never loads the imaging library for them.
        from bot.pictures.battle_map import draw_map

        return draw_map(shown, tokens, picture, whole=whole)

    return draw


def legend(campaign: Campaign, channel: int, renderer: Renderer, viewer: int | None) -> list[str]:
    """`viewer` is the character from whom distances are given."""
    by_gm = renderer.sees_secrets
    board = campaign.maps[channel] if by_gm else known_terrain(campaign.maps[channel])
    tokens = _tokens(as_seen(campaign, by_gm=by_gm), channel)
    origin = next((token.cell for one, token in tokens if one.id == viewer), None)
    lines = [_line(board, one, token, None if one.id == viewer else origin) for one, token in tokens]
    return [renderer.say(line) for line in (heading(board), *(lines or [say("map-empty")]), *_ground(board))]


def heading(board: BattleMap) -> Phrase:
    grid, scale = Term("grid", board.grid.value), Markup(f"{board.scale:g}")
    return say("map-heading", columns=board.columns, rows=board.rows, grid=grid, scale=scale)


def placed(campaign: Campaign, channel: int) -> list[tuple[Any, Cell]]:
    """Those on this map, players' characters first. The archived keep a place but are not there."""
    board = campaign.maps.get(channel)
    found = [
        (member.character, place.cell)
        for number, place in campaign.positions.items()
        if board and place.map == channel and board.holds(place.cell)
        if (member := campaign.members.get(number)) and not member.archived
    ]
    return sorted(found, key=lambda pair: (pair[0].hidden, pair[0].npc, natural(pair[0].name)))


def known_terrain(board: BattleMap) -> BattleMap:
    """Without the radiation that nobody has met."""
    hot = board.terrain.get(Terrain.RADIATION, {})
    terrain = {
        **board.terrain,
        Terrain.RADIATION: {name: hot[name] for name in board.detected if name in hot},
    }
    return replace(board, terrain={kind: cells for kind, cells in terrain.items() if cells})


def initials(names: Sequence[str]) -> list[str]:
    """A different short label for each. An earlier name's does not depend on any later one."""
    labels: dict[str, None] = {}
    for name in names:
        labels[next(label for label in _labels(name) if label not in labels)] = None
    return list(labels)


def _labels(name: str) -> Iterator[str]:
    first, *others = _WORD.findall(name) or ["#"]
    capital, number = first[0].upper(), _NUMBER.search(name)
    seconds = chain((word[0].upper() for word in others), first[1:].lower())
    if number:
        yield capital + number[1]
    yield from (capital + second + (number[1] if number else "") for second in seconds)
    yield capital
    yield from (f"{capital}{serial}" for serial in count(1))


def _tokens(campaign: Campaign, channel: int) -> list[tuple[Any, Token]]:
    here = placed(campaign, channel)
    return [
        (
            one,
            Token(
                cell=cell,
                label=label,
                npc=one.npc,
                hidden=one.hidden,
                down=campaign.game.is_down(one),
                dead=one.dead,
                acting=one.fighter is not None and one.fighter.stage is Stage.ACTING,
            ),
        )
        for (one, cell), label in zip(here, initials([one.name for one, _ in here]), strict=True)
    ]


def _line(board: BattleMap, character: Any, token: Token, origin: Cell | None) -> Phrase:
    mark = "💀" if token.dead else "🟥" if token.npc else "🔵"
    remarks: list[Phrase] = [distance_label(board, origin, token.cell)] if origin else []
    notable = {
        "unseen": origin is not None and not in_sight(board, origin, token.cell),
        "cover": board.value_at(Terrain.COVER, token.cell) is not None,
        "down": token.down and not token.dead,
        "hidden": token.hidden,
    }
    remarks += [say(f"map-remark-{name}") for name, holds in notable.items() if holds]
    label = Markup(f"{mark} `{token.label}`")
    return say(
        "map-legend-line", label=label, who=character.who, cell=token.cell.name, remarks=tuple(remarks)
    )


def _ground(board: BattleMap) -> Iterator[Phrase]:
    for kind in Terrain:
        values = board.terrain.get(kind, {})
        for value in sorted(set(values.values())):
            area = area_text(CELLS[name] for name in values if values[name] == value)
            term = Term("terrain", kind.value)
            yield say("map-legend-terrain", kind=term, value=value or None, area=clip(area, _LONGEST_AREA))
