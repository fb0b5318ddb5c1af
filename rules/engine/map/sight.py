"""What the party sees on a map, and what follows from seeing: explored cells, notes and new NPCs."""

from collections.abc import Collection, Container, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import replace
from typing import Any

from rules.core.character import Character
from rules.core.maps.battle_map import CELLS, BattleMap, Cell, Note
from rules.core.orders import Order, Verb
from rules.core.questions import CONFIRM, Question
from rules.core.system import Scene
from rules.engine.map.boards import board_at, explorer_of, put_explorer, put_fixture
from rules.engine.map.positions import on_map, position_of
from rules.map.fog import party_view, sight_from
from rules.map.vision import field_of_view
from rules.text.phrases import Event, Mark, Phrase, Refusal, Secret, say

GO_ON = "go_on"


class GroundSeen(Event):
    """The party saw something new. It has no text, and gives its post a picture."""


class NoteRead(Event):
    text: str


class GmNoteRead(Event):
    cell: str
    text: str


class NpcSighted(Event):
    mark = Mark.CALLS_GM

    npcs: tuple[Phrase, ...]


def party_on(scene: Scene[Any], channel: int) -> dict[int, Cell]:
    """Return the cells of the players' characters."""
    members = sorted(number for number, one in scene.characters.items() if not (one.npc or one.hidden))
    positions = ((number, position_of(scene, number)) for number in members if number in scene.positions)
    return {number: position.cell for number, position in positions if position and position.map == channel}


def party_sight(scene: Scene[Any], channel: int) -> frozenset[Cell]:
    return sight_from(board_at(scene, channel), frozenset(_viewers(scene, channel).values()))


def known_map(scene: Scene[Any], channel: int) -> BattleMap:
    """Return a channel's map as the party knows it."""
    viewers, occupied = _viewers(scene, channel).values(), party_on(scene, channel).values()
    return party_view(board_at(scene, channel), frozenset(viewers), frozenset(occupied))


def is_under_fog(scene: Scene[Any], channel: int, cell: Cell) -> bool:
    return scene.maps[channel].fog and cell not in party_sight(scene, channel)


def is_out_of_sight(scene: Scene[Any], character: int) -> bool:
    """Tell whether this is an NPC whose position the fog hides."""
    position = position_of(scene, character)
    return position is not None and scene[character].npc and is_under_fog(scene, position.map, position.cell)


def acts_unseen(scene: Scene[Any], order: Order) -> bool:
    """Tell whether an NPC does something out of sight that concerns nobody else, and so stays unknown."""
    return order.verb is Verb.ACT and not order.target and is_out_of_sight(scene, order.actor)


def keep_secret(scene: Scene[Any], first: int) -> None:
    """Make the events from the index `first` the GM's alone."""
    scene.events[first:] = [
        event if isinstance(event, Secret) else Secret(event) for event in scene.events[first:]
    ]


def uses_sight(board: BattleMap) -> bool:
    """Tell whether looking can change anything. Without fog, only notes depend on it."""
    return board.fog or any(not note.read for fixture in board.fixtures.values() for note in fixture.notes)


def new_npcs(
    scene: Scene[Any], channel: int, cells: Container[Cell] | None = None
) -> dict[Cell, list[Character]]:
    """Return the NPCs whom the party has yet to see on a map with fog, by their cells."""
    board, found = board_at(scene, channel), dict[Cell, list[Character]]()
    for other, position in on_map(scene, channel, cells) if board.fog else ():
        if other.npc and (other.id in scene.unknown or not other.hidden) and other.id not in board.met:
            found.setdefault(position.cell, []).append(other)
    return found


def look_around(scene: Scene[Any], channel: int, *, waits: bool = False) -> None:
    """Record whatever the party now sees for the first time. With `waits`, a new NPC stops their play."""
    if channel not in scene.maps or not uses_sight(board := board_at(scene, channel)):
        return
    by_others = set[Cell]()
    for viewer, cell in _viewers(scene, channel).items():
        seen = field_of_view(board, cell)
        # Only new cells are recorded, so that undoing this does not involve those who merely stood by.
        record_sight(scene, channel, viewer, seen, seen - board.explored - by_others, waits=waits)
        by_others |= seen


def record_sight(
    scene: Scene[Any],
    channel: int,
    viewer: int,
    seen: AbstractSet[Cell],
    kept: AbstractSet[Cell],
    *,
    waits: bool,
) -> None:
    """Read out the notes and announce the NPCs among the cells `seen`, and add `kept` to the explored."""
    board, explorer = board_at(scene, channel), explorer_of(scene, channel, viewer)
    sighted = [(npc, cell) for cell, npcs in new_npcs(scene, channel, seen).items() for npc in npcs]
    _notice_fixtures(scene, channel, board, seen)
    if not board.fog:
        return
    redrawn = any(fixture.last_seen and CELLS[name] in seen for name, fixture in board.unnoticed.items())
    if (sighted or redrawn or not seen <= board.explored) and GroundSeen() not in scene.events:
        scene.tell(GroundSeen())
    if sighted or not kept <= explorer.seen:
        met = explorer.met.union(npc.id for npc, _ in sighted)
        put_explorer(scene, replace(explorer, seen=explorer.seen.union(kept), met=met))
    if sighted:
        scene.characters |= {npc.id: replace(npc, hidden=False) for npc, _ in sighted}
        scene.tell(NpcSighted(tuple(say("map-npc-at", who=npc.who, cell=cell.name) for npc, cell in sighted)))
        if waits and not scene.by_gm and scene[viewer].fighter is None:
            _wait_for_gm(scene, channel)


def waits_on(questions: Collection[Question], channel: int) -> Iterator[Question]:
    """Yield the questions that keep the players on a map waiting for the GM."""
    return (
        question for question in questions if GO_ON in question.choices and question.data["map"] == channel
    )


def require_no_wait(scene: Scene[Any], character: int) -> None:
    actor, position = scene[character], position_of(scene, character)
    if (
        position
        and not (actor.npc or actor.fighter)
        and any(waits_on(scene.questions.values(), position.map))
    ):
        scene.refuse_unless_gm(Refusal("map-waiting-for-gm"))


def _wait_for_gm(scene: Scene[Any], channel: int) -> None:
    if not any(waits_on(scene.questions.values(), channel)):
        prompt = say("map-ask-go-on")
        scene.ask(
            Question(kind=CONFIRM, prompt=prompt, choices=(GO_ON,), default=GO_ON, data={"map": channel})
        )


def _viewers(scene: Scene[Any], channel: int) -> dict[int, Cell]:
    party = party_on(scene, channel)
    return {member: cell for member, cell in party.items() if not scene.system.is_down(scene[member])}


def _notice_fixtures(scene: Scene[Any], channel: int, board: BattleMap, seen: AbstractSet[Cell]) -> None:
    for name, fixture in board.unnoticed.items():
        door, cell = fixture.door, CELLS[name]
        if door and door.last_seen and cell in seen:
            door = replace(door, last_seen=None)
        notes = tuple(_read_if_seen(scene, note, seen) for note in fixture.notes)
        last_seen = None if cell in seen else fixture.last_seen
        if (door, notes, last_seen) != (fixture.door, fixture.notes, fixture.last_seen):
            put_fixture(scene, channel, cell, replace(fixture, door=door, notes=notes, last_seen=last_seen))


def _read_if_seen(scene: Scene[Any], note: Note, seen: AbstractSet[Cell]) -> Note:
    if note.read or note.area.isdisjoint(seen):
        return note
    scene.events.append(
        Secret(GmNoteRead(min(note.area).name, note.text)) if note.for_gm else NoteRead(note.text)
    )
    return replace(note, read=True)
