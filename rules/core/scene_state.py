"""What a rule works on: the characters, the house rules and the dice, and a record of what it did."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from rules.core.battle_map import BattleMap, Position
from rules.core.belongings import Pile
from rules.core.character import C, Character
from rules.core.fight import Fight
from rules.core.orders import NOBODY, Choices, Order
from rules.core.questions import CANCEL, CONFIRM, PROCEED, Question
from rules.core.rolling import Dice, DiceState, Die, Draw, Slot
from rules.text.phrases import Event, Line, Mark, Phrase, Refusal, Secret, say

PARTY = 0
# Mappings that a campaign holds under the same names and in the same form.
SHARED_PARTS = ("maps", "positions", "piles")
_CHANGING = ("characters", "fights", "questions", *SHARED_PARTS)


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
    piles: dict[int, Pile] = field(default_factory=dict)  # the party's is `PARTY`
    settings: Choices = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)  # the GM's own wording
    clock: int = 0  # the time at which new characters join
    last_question: int = 0
    by_gm: bool = False
    more_orders: bool = False  # others of a group are still to act
    pinned: Mapping[Slot, Die] = field(default_factory=dict)  # supplied dice that an amendment keeps

    events: list[Event | Secret[Event]] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    overruled: list[Phrase] = field(default_factory=list)  # the objections that a GM was warned of
    rolled: list[Die] = field(default_factory=list)

    def __getitem__(self, character: int) -> C:
        if character not in self.characters:
            raise Refusal("character-gone")
        return self.characters[character]

    def put(self, character: C) -> C:
        self.characters[character.id] = character
        return character

    def fork(self, **changes: Any) -> Self:
        """A copy to try something on, with nothing told or rolled yet."""
        copies = {name: dict(getattr(self, name)) for name in _CHANGING}
        blank = {
            "events": [],
            "notes": [],
            "overruled": [],
            "rolled": [],
            "dice_state": self.dice_state.copy(),
        }
        return replace(self, **{**copies, **blank, **changes})

    def fight_of(self, character: Character) -> Fight | None:
        return self.fights.get(character.fighter.fight) if character.fighter else None

    def tell(self, *events: Event) -> None:
        self.events.extend(events)

    def tell_of(self, character: Character, event: Event) -> None:
        """Tell everyone about a player's character, but only the GM about an NPC."""
        self.events.append(character.secret(event))

    def note(self, phrase: Phrase) -> None:
        """Say something privately to the caller. A command that only does this is not journalled."""
        if phrase not in self.notes:
            self.notes.append(phrase)

    def object(self, refusal: Refusal) -> None:
        """Refuse a player; only warn a GM."""
        if not self.by_gm:
            raise refusal
        self.overruled.append(refusal.phrase)
        self.note(say("gm-warned", reason=refusal.phrase))

    def ask(self, question: Question) -> None:
        self.last_question += 1
        # Shared, not copied: the answer goes on from wherever this command's dice end.
        dice = question.cup or self.dice_state
        self.questions[self.last_question] = replace(question, id=self.last_question, cup=dice)

    def confirm(self, order: Order, prompt: Phrase, *, asked_of: int = NOBODY) -> bool:
        """Whether the order may go ahead. If not, it is performed again once someone agrees."""
        if not order.confirmed:
            choices = (PROCEED, CANCEL)
            self.ask(
                Question(
                    kind=CONFIRM,
                    prompt=prompt,
                    choices=choices,
                    asked_of=asked_of,
                    default=CANCEL,
                    order=order,
                )
            )
        return order.confirmed

    def dice(self, roller: Character | None = None, target: Character | None = None) -> Dice:
        hidden = bool((roller and roller.hidden) or (target and target.hidden))
        return _RollerDice(self, roller.id if roller else NOBODY, target.id if target else NOBODY, hidden)

    def postpone(self, order: Order) -> Order:
        """The order with the GM's unused faces packed into it, to be carried out by a later command.

        In a group, each member but the last takes one face of each list.
        """
        unused, share = self.dice_state.unused(), 1 if self.more_orders else None
        faces = {purpose: queue[:share] for purpose, queue in unused.items()}
        self.dice_state.supplied = {
            purpose: queue[len(faces[purpose]) :] for purpose, queue in unused.items()
        }
        return replace(order, faces={**order.faces, **faces})

    @contextmanager
    def resuming(self, order: Order) -> Iterator[None]:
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
    def all_or_nothing(self) -> Iterator[None]:
        """Take back whatever the block did if it ends in a refusal."""
        held = {name: dict(getattr(self, name)) for name in _CHANGING}
        dice_state = self.dice_state.copy()
        events, notes, rolled = len(self.events), len(self.notes), len(self.rolled)
        try:
            yield
        except Refusal:
            vars(self).update(held)
            self.dice_state.supplied, self.dice_state.counts = dice_state.supplied, dice_state.counts
            del self.events[events:], self.notes[notes:], self.rolled[rolled:]
            raise

    def lines(self) -> tuple[Line, ...]:
        return tuple(
            Secret(event.value.phrase()) if isinstance(event, Secret) else event.phrase()
            for event in self.events
        )

    def marks(self, count: int | None = None) -> Mark:
        """Of every event, or of the first `count`."""
        marks = none = Mark.NONE
        for event in self.events[:count]:
            if (own := (event.value if isinstance(event, Secret) else event).marks()) is not none:
                marks |= own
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
        die = scene.pinned.get(slot)
        if die is None or not lowest <= die.face < lowest + sides:
            given = scene.dice_state.take_supplied(purpose, lowest, lowest + sides - 1)
            face = lowest + scene.draw(slot, sides) if given is None else given
            die = Die(slot, sides, face, given is not None, lowest)
        scene.rolled.append(die if die.sides == sides else die._replace(sides=sides))
        return die.face
