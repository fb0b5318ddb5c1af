"""A map as one viewer may see it: its picture, and a legend that says the same in words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import Any

from bot.pictures.battle_map import draw_map
from bot.pictures.token import Token
from bot.secrecy.visibility import visible_campaign
from bot.storage.model.records import Campaign
from bot.storage.transaction import Reader
from bot.text.cards import clip, natural_sort_key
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
    """Return a `Card.drawing`, or None with no map. Unless `whole`, crop a large map to its tokens."""
    if (board := campaign.maps.get(channel)) is None:
        return None
    picture = store.files.read(campaign.id, board.picture) if board.picture else None
    tokens = [token for _, token in _tokens(visible_campaign(campaign, by_gm=by_gm), channel)]
    shown = board if by_gm else known_terrain(board)
    return partial(draw_map, shown, tokens, picture, whole=whole)


def legend(campaign: Campaign, channel: int, renderer: Renderer, viewer: int | None) -> list[str]:
    """Describe the map in lines of text, with distances from the character `viewer`."""
    by_gm = renderer.sees_secrets
    board = campaign.maps[channel] if by_gm else known_terrain(campaign.maps[channel])
    tokens = _tokens(visible_campaign(campaign, by_gm=by_gm), channel)
    origin = next((token.cell for character, token in tokens if character.id == viewer), None)
    lines = [
        _line(board, character, token, None if character.id == viewer else origin)
        for character, token in tokens
    ]
    lines = [heading(board), *(lines or [say("map-empty")]), *_terrain_lines(board)]
    return [renderer.say(line) for line in lines]


def heading(board: BattleMap) -> Phrase:
    grid, scale = Term("grid", board.grid.value), Markup(f"{board.scale:g}")
    return say("map-heading", columns=board.columns, rows=board.rows, grid=grid, scale=scale)


def characters_on_map(campaign: Campaign, channel: int) -> list[tuple[Any, Cell]]:
    """List the characters on this map with their cells, players' first, without the archived ones."""
    board = campaign.maps.get(channel)
    found = [
        (member.character, position.cell)
        for number, position in campaign.positions.items()
        if board and position.map == channel and board.contains(position.cell)
        if (member := campaign.members.get(number)) and not member.archived
    ]
    return sorted(found, key=lambda pair: (pair[0].hidden, pair[0].npc, natural_sort_key(pair[0].name)))


def known_terrain(board: BattleMap) -> BattleMap:
    """Return the map without the radiation that nobody has detected."""
    hot = board.terrain.get(Terrain.RADIATION, {})
    detected = {name: hot[name] for name in board.detected if name in hot}
    terrain = {**board.terrain, Terrain.RADIATION: detected}
    return replace(board, terrain={kind: cells for kind, cells in terrain.items() if cells})


def initials(names: Sequence[str]) -> list[str]:
    """Give each name a different short label. An earlier name's does not depend on any later one."""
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
    here = characters_on_map(campaign, channel)
    labels = initials([character.name for character, _ in here])
    tokens = []
    for (character, cell), label in zip(here, labels, strict=True):
        token = Token(
            cell=cell,
            label=label,
            npc=character.npc,
            hidden=character.hidden,
            down=campaign.game.is_down(character),
            dead=character.dead,
            acting=character.fighter is not None and character.fighter.stage is Stage.ACTING,
        )
        tokens.append((character, token))
    return tokens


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


def _terrain_lines(board: BattleMap) -> Iterator[Phrase]:
    for kind in Terrain:
        values = board.terrain.get(kind, {})
        for value in sorted(set(values.values())):
            area = area_text(CELLS[name] for name in values if values[name] == value)
            term = Term("terrain", kind.value)
            yield say("map-legend-terrain", kind=term, value=value or None, area=clip(area, _LONGEST_AREA))
