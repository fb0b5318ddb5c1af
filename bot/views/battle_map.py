"""A map as one viewer may see it: its picture, and a legend that says the same in words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import Any

from bot.pictures.battle_map import draw_map
from bot.pictures.token import Token
from bot.secrecy.fog import known_map, out_of_sight
from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Campaign, Entry
from bot.storage.transaction import Reader
from bot.text.cards import Card, clip, natural_sort_key
from bot.text.renderer import Renderer
from bot.views.entries import has_event
from rules.core.character import Stage
from rules.core.maps.battle_map import CELLS, BattleMap, Cell, PartyMap, Terrain
from rules.engine.map.boards import board_at
from rules.engine.map.positions import distance_label
from rules.engine.map.sight import GroundSeen
from rules.map.lines import in_sight
from rules.map.notation import area_text
from rules.text.phrases import Markup, Phrase, Term, say

_LONGEST_AREA, _LONGEST_UNDER_FOG, _LONGEST_TEXT = 600, 200, 200
# What the tokens' font can draw.
_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ſȘ-țΑ-Ρσ-ωα-ρΣ-ΩЀ-ҁҊ-ӿ]+")
_NUMBER = re.compile(r"([0-9]{1,3})$")


def map_picture(store: Reader, viewer: Viewer, *, whole: bool = False) -> Callable[[], bytes] | None:
    """Return a `Card.drawing` of the viewer's channel, or None with no map. `whole` turns off cropping."""
    campaign, channel = viewer.campaign, viewer.channel
    if channel not in viewer.seen.maps:
        return None
    board, layout = board_at(viewer.seen, channel), campaign.maps[channel]
    if viewer.is_gm and board.fog:
        board = replace(board, explored=known_map(campaign, channel).explored)
    picture = store.files.read(campaign.id, board.picture) if board.picture else None
    tokens = [token for _, token in _tokens(viewer.seen, channel)]
    # The party's map is smaller than the one that the picture was stretched over.
    size = (layout.columns, layout.rows) if picture else None
    return partial(draw_map, board, tokens, picture, whole=whole, picture_size=size)


def with_new_sight(card: Card, store: Reader, campaign: Campaign, entry: Entry) -> Card:
    """Add the map to an entry's post if the party saw something new. In a fight, the tracker shows it."""
    if entry.undone_by or entry.channel_id in campaign.fights or not has_event(entry, GroundSeen):
        return card
    return replace(card, drawing=map_picture(store, Viewer.public(campaign, entry.channel_id)))


def legend(viewer: Viewer, renderer: Renderer, own: int | None) -> list[str]:
    """Describe the map of the viewer's channel in lines of text, with distances from the character `own`."""
    board, tokens = board_at(viewer.seen, viewer.channel), _tokens(viewer.seen, viewer.channel)
    origin = next((token.cell for character, token in tokens if character.id == own), None)
    unseen = out_of_sight(viewer.campaign) if viewer.is_gm else ()
    lines = [
        _line(board, character, token, None if character.id == own else origin, fogged=character.id in unseen)
        for character, token in tokens
    ]
    lines = [
        heading(board, with_size=not isinstance(board, PartyMap)),
        *(lines or [say("map-empty")]),
        *_fixture_lines(board, for_gm=viewer.is_gm),
        *_terrain_lines(board),
        *([say("map-legend-fog", gm=viewer.is_gm)] if board.fog else []),
    ]
    return [renderer.say(line) for line in lines]


def heading(board: BattleMap, *, with_size: bool = True) -> Phrase:
    grid, scale = Term("grid", board.grid.value), Markup(f"{board.scale:g}")
    if not with_size:
        return say("map-heading-fog", grid=grid, scale=scale)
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


def initials(names: Sequence[str]) -> list[str]:
    """Give each name a different short label. An earlier name's does not depend on any later one."""
    labels: dict[str, None] = {}
    for name in names:
        labels[next(label for label in _labels(name) if label not in labels)] = None
    return list(labels)


def _labels(name: str) -> Iterator[str]:
    """Yield labels, best first. A name with no letter that the font has gets a number."""
    letters = unicodedata.normalize("NFC", name)
    drawable = "".join(
        sign if _WORD.match(sign) else unicodedata.normalize("NFKD", sign)[0] for sign in letters
    )
    if not (words := _WORD.findall(drawable)):
        yield from map(str, count(1))
    first, *others = words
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


def _line(board: BattleMap, character: Any, token: Token, origin: Cell | None, *, fogged: bool) -> Phrase:
    mark = "💀" if token.dead else "🟥" if token.npc else "🔵"
    remarks: list[Phrase] = [distance_label(board, origin, token.cell)] if origin else []
    notable = {
        "unseen": origin is not None and not in_sight(board, origin, token.cell),
        "cover": board.value_at(Terrain.COVER, token.cell) is not None,
        "down": token.down and not token.dead,
        "hidden": token.hidden,
        "fog": fogged and not token.hidden,
    }
    remarks += [say(f"map-remark-{name}") for name, holds in notable.items() if holds]
    label = Markup(f"{mark} `{token.label}`")
    return say(
        "map-legend-line", label=label, who=character.who, cell=token.cell.name, remarks=tuple(remarks)
    )


def _terrain_lines(board: BattleMap) -> Iterator[Phrase]:
    longest = _LONGEST_UNDER_FOG if board.fog else _LONGEST_AREA
    for kind in Terrain:
        values = board.terrain.get(kind, {})
        for value in sorted(set(values.values())):
            area = area_text(CELLS[name] for name in values if values[name] == value)
            term = Term("terrain", kind.value)
            yield say("map-legend-terrain", kind=term, value=value or None, area=clip(area, longest))


def _fixture_lines(board: BattleMap, *, for_gm: bool) -> Iterator[Phrase]:
    """List the entrance, doors, traps and notes. Those that read alike share a line."""
    groups = defaultdict[tuple[str, str, str | None, str | None], list[Cell]](list)
    for cell, door in board.doors.items():
        key, modifier = (
            (door.key, f"{door.modifier:+}" if door.modifier else None) if for_gm else (None, None)
        )
        groups["door", door.state.value, key, modifier].append(cell)
    for cell, trap in board.traps.items():
        groups["trap", trap.state.value, trap.text and clip(trap.text, _LONGEST_TEXT), trap.dice].append(cell)
    if board.entrance:
        yield say("map-legend-entrance", cell=board.entrance)
    for (kind, state, text, number), cells in sorted(
        groups.items(), key=lambda group: (group[0][:2], min(group[1]))
    ):
        area = clip(area_text(cells), _LONGEST_AREA)
        yield say(f"map-legend-{kind}", state=state, area=area, text=text, number=number)
    notes = (note for fixture in board.fixtures.values() for note in fixture.notes)
    for note in sorted(notes, key=lambda note: min(note.area)):
        area, text = clip(area_text(note.area), _LONGEST_UNDER_FOG), clip(note.text, _LONGEST_TEXT)
        yield say("map-legend-note", area=area, text=text, gm=note.for_gm, read=note.read)
