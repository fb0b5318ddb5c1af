"""The state that a rule works on: characters, settings and dice, and a record of what happened."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from rules.core.character import C, Character
from rules.core.fight import Fight
from rules.core.maps.battle_map import BattleMap, Position
from rules.core.maps.exploration import ChangedCell, Explorer
from rules.core.orders import NOBODY, Choices, Order
from rules.core.questions import CANCEL, CONFIRM, PROCEED, Question
from rules.core.rolling import Dice, DiceState, Die, Draw, Slot
from rules.core.shared_pools import SharedPools
from rules.core.things.belongings import Pile
from rules.core.things.catalogue import NO_CATALOGUE, Catalogue
from rules.text.phrases import Event, Line, Mark, Phrase, Refusal, Secret, say

PARTY = 0
# Mappings that a campaign holds under the same names and in the same form.
SHARED_PARTS = ("maps", "positions", "explorers", "changed_cells", "piles", "shared")
_MUTABLE_PARTS = ("characters", "fights", "questions", *SHARED_PARTS)


@dataclass(kw_only=True)
class SceneState(Generic[C]):
    """A scratch copy for one command. The caller stores what changed, or drops it on a refusal.

    Characters are immutable: change a copy and `put` it. After calling a rule that may have changed
    someone, read them again with `scene[id]`.
    """

    draw: Draw
    dice_state: DiceState
    characters: dict[int, C] = field(default_factory=dict)
    fights: dict[int, Fight] = field(default_factory=dict)
    questions: dict[int, Question] = field(default_factory=dict)
    maps: dict[int, BattleMap] = field(default_factory=dict)  # by channel
    positions: dict[int, Position] = field(default_factory=dict)  # by character
    explorers: dict[int, Explorer] = field(default_factory=dict)
    changed_cells: dict[int, ChangedCell] = field(default_factory=dict)
    piles: dict[int, Pile] = field(default_factory=dict)  # the party's is `PARTY`
    shared: dict[int, SharedPools] = field(default_factory=dict)  # one record, under `PARTY`
    settings: Choices = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)  # the GM's own wording
    catalogue: Catalogue = NO_CATALOGUE  # as anyone in the channel may know it
    clock: int = 0  # the time at which new characters join
    last_question: int = 0
    by_gm: bool = False
    # NPCs who are `hidden` here only because players do not know them yet. Revealing one makes it known.
    unknown: frozenset[int] = frozenset()
    paused_fights: frozenset[int] = frozenset()  # they do not advance in this command
    more_orders: bool = False  # more orders of a group's command follow this one
    pinned: Mapping[Slot, Die] = field(default_factory=dict)  # supplied dice that an amendment keeps

    events: list[Event | Secret[Event]] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    overruled: list[Phrase] = field(default_factory=list)  # refusals that a GM got as warnings
    rolled: list[Die] = field(default_factory=list)
    unshown: set[Slot] = field(default_factory=set)  # of the dice that a post's readers may not see

    def __getitem__(self, character: int) -> C:
        if character not in self.characters:
            raise Refusal("character-gone")
        return self.characters[character]

    def put(self, character: C) -> C:
        self.characters[character.id] = character
        return character

    def fork(self, **changes: Any) -> Self:
        """Return a copy for a trial run, with no events, notes or rolls recorded."""
        copies = {name: dict(getattr(self, name)) for name in _MUTABLE_PARTS}
        blank = replace(self, events=[], notes=[], overruled=[], rolled=[], dice_state=self.dice_state.copy())
        return replace(blank, **{**copies, **changes})

    @property
    def running_fights(self) -> list[int]:
        return [fight for fight in self.fights if fight not in self.paused_fights]

    def fight_of(self, character: Character) -> Fight | None:
        return self.fights.get(character.fighter.fight) if character.fighter else None

    def members_of(self, fight: Fight) -> list[C]:
        return [self[member] for member in fight.members]

    def tell(self, *events: Event) -> None:
        """Record events for the public post."""
        self.events.extend(events)

    def tell_about(self, character: Character, event: Event) -> None:
        """Record an event about a character: public for a player's, GM-only for an NPC."""
        self.events.append(character.secret_if_npc(event))

    def note(self, phrase: Phrase) -> None:
        """Send the caller a private message. A command that only does this is not journalled."""
        if phrase not in self.notes:
            self.notes.append(phrase)

    def refuse_unless_gm(self, refusal: Refusal) -> None:
        """Raise the refusal for a player; for a GM, add a warning and go on."""
        if not self.by_gm:
            raise refusal
        self.overruled.append(refusal.phrase)
        self.note(say("gm-warned", reason=refusal.phrase))

    def ask(self, question: Question) -> None:
        self.last_question += 1
        # Shared, not copied: the answer's dice continue from this command's last die.
        dice = question.cup or self.dice_state
        self.questions[self.last_question] = replace(question, id=self.last_question, cup=dice)

    def confirm(self, order: Order, prompt: Phrase, *, asked_of: int = NOBODY) -> bool:
        """Return whether the order is confirmed. If it is not, ask, and perform it again on a yes."""
        if not order.confirmed:
            question = Question(kind=CONFIRM, prompt=prompt, choices=(PROCEED, CANCEL), default=CANCEL)
            self.ask(replace(question, asked_of=asked_of, order=order))
        return order.confirmed

    def dice(
        self, roller: Character | None = None, target: Character | None = None, *, secret: bool = False
    ) -> Dice:
        """Return a roller's dice. Players are not shown `secret` ones, whose sides are an NPC's number."""
        hidden = secret or bool((roller and roller.hidden) or (target and target.hidden))
        return _RollerDice(self, roller.id if roller else NOBODY, target.id if target else NOBODY, hidden)

    def postpone(self, order: Order) -> Order:
        """Move the GM's unused faces into an order that a later command will carry out.

        In a group, each member but the last takes one face of each list.
        """
        unused, share = self.dice_state.unused(), 1 if self.more_orders else None
        faces = {purpose: queue[:share] for purpose, queue in unused.items()}
        self.dice_state.supplied = {purpose: unused[purpose][len(faces[purpose]) :] for purpose in unused}
        return replace(order, faces={**order.faces, **faces})

    @contextmanager
    def using_faces_of(self, order: Order) -> Iterator[None]:
        """Use the faces of a postponed order, before any that this command supplied."""
        dice_state = self.dice_state
        own = {purpose: dice_state.supplied.get(purpose, ()) for purpose in order.faces}
        dice_state.supplied.update({purpose: faces + own[purpose] for purpose, faces in order.faces.items()})
        try:
            yield
        finally:
            for purpose, faces in own.items():
                dice_state.supplied[purpose] = min(faces, dice_state.supplied.get(purpose, ()), key=len)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Roll back the block's changes if it raises a refusal."""
        saved = {name: dict(getattr(self, name)) for name in _MUTABLE_PARTS}
        dice_state = self.dice_state.copy()
        events, notes, rolled = len(self.events), len(self.notes), len(self.rolled)
        try:
            yield
        except Refusal:
            vars(self).update(saved)
            self.dice_state.supplied, self.dice_state.counts = dice_state.supplied, dice_state.counts
            del self.events[events:], self.notes[notes:], self.rolled[rolled:]
            raise

    def lines(self) -> tuple[Line, ...]:
        return tuple(
            Secret(event.value.phrase()) if isinstance(event, Secret) else event.phrase()
            for event in self.events
        )

    def marks(self, count: int | None = None) -> Mark:
        """Combine the marks of all events, or of the first `count`."""
        marks = Mark.NONE
        for event in self.events[:count]:
            marks |= (event.value if isinstance(event, Secret) else event).marks()
        return marks


@dataclass(frozen=True)
class _RollerDice(Generic[C]):
    scene: SceneState[C]
    actor: int
    target: int
    hidden: bool  # a hidden character's dice come from the key of secret rolls

    def roll(self, sides: int, purpose: str, *, lowest: int = 1) -> int:
        scene = self.scene
        slot = scene.dice_state.next_slot(self.actor, self.target, purpose)
        slot = slot._replace(hidden=True) if self.hidden else slot
        if self.hidden or scene.dice_state.hidden:
            scene.unshown.add(slot)
        die = scene.pinned.get(slot)
        if die is None or not lowest <= die.face < lowest + sides:
            given = scene.dice_state.take_supplied(purpose, lowest, lowest + sides - 1)
            face = lowest + scene.draw(slot, sides) if given is None else given
            die = Die(slot, sides, face, given is not None, lowest)
        scene.rolled.append(die._replace(sides=sides))
        return die.face
