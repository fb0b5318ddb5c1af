"""Run the steps that no command asks for: in a fight, at a hazard, and as game time passes."""

from dataclasses import replace

from rules.core.character import DAY, Condition
from rules.core.fight import Fight
from rules.engine.durations import count_down
from rules.engine.inventory.actions import MAX_DOSES_AT_ONCE
from rules.engine.turns import in_order
from rules.games.own.events import POSTED, OwnNumberChanged, OwnStepsSkipped
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.model import RESTING, address
from rules.games.own.file.play_parts import EVERY, REST
from rules.games.own.limits import MAX_LINES
from rules.games.own.numbers import Numbers
from rules.games.own.runtime import flow
from rules.games.own.runtime.run import Work
from rules.games.own.secrecy import Tracked
from rules.games.own.sheet import Hero, OwnScene
from rules.text.phrases import Event, Refusal, Secret, say

_DAY_STEPS = "day"


def run_steps(
    file: CheckedFile, scene: OwnScene, character: int, block: str, work: Work | None = None, **names: int
) -> None:
    """Run steps with the character as both actor and target."""
    if block in file.rules.blocks:
        run = flow.begin_alone(file, scene, character, work)
        run.state.names.update({name: Tracked(value) for name, value in names.items()})
        run.enter(block, whole=True)
        flow.play(run)


def run_or_skip(
    file: CheckedFile, scene: OwnScene, character: int, block: str, work: Work | None = None, **names: int
) -> None:
    """Run steps that must not hold up play. If they are refused, skip them and tell the GM."""
    try:
        run_steps(file, scene, character, block, work, **names)
    except Refusal as refusal:
        if refusal.phrase.key == "face-impossible":
            raise
        who = scene[character].who
        scene.tell(OwnStepsSkipped(who, Secret(refusal.phrase)))
        if scene.by_gm:
            scene.note(say("own-steps-skipped", who=who, reason=refusal.phrase))


def run_moment(file: CheckedFile, scene: OwnScene, character: int, kind: str) -> None:
    """Run the steps under `when` for a moment of a fight."""
    for when in file.rules.when:
        if when.moment.kind == kind and not scene[character].dead:
            run_or_skip(file, scene, character, address("when", when.text))


def use_thing(file: CheckedFile, scene: OwnScene, character: int, block: str, count: int) -> None:
    if count > MAX_DOSES_AT_ONCE:
        raise Refusal("bag-too-many-doses", limit=MAX_DOSES_AT_ONCE)
    run = flow.begin_alone(file, scene, character)
    for _ in range(count):
        run.enter(block, whole=True)
    flow.play(run)


def end_round(file: CheckedFile, scene: OwnScene, fight: Fight) -> None:
    """Run `round` for each fighter, and take a round's length off the conditions that last for a time."""
    work = Work()

    def shorten(held: Condition) -> Condition | None:
        if held.seconds is None:
            return held
        left = held.seconds - file.rules.round_seconds
        return replace(held, seconds=left) if left > 0 else None

    for member in in_order(scene, fight):
        if not scene[member.id].dead:
            run_or_skip(file, scene, member.id, "round", work)
        count_down(scene, scene[member.id], shorten)


class PassingTime:
    """One span of one character's time, taken from each moment at which something is due to the next."""

    def __init__(self, file: CheckedFile, scene: OwnScene, hero: Hero, mode: str) -> None:
        self._file, self._scene, self._id, self._resting = file, scene, hero.id, mode == "rest"
        self._clock, self._work = hero.clock, Work()
        self._rested = hero.state.rested if self._resting else 0
        self._balance = hero.state.rest_balance
        moments = {address("when", when.text): when.moment for when in file.rules.when}
        kinds = (EVERY, REST) if self._resting else (EVERY,)
        # The period of each list of steps, and whether it is counted in rest or on the clock.
        self._periods = {key: (span, kind == REST) for key, (kind, span) in moments.items() if kind in kinds}
        self._periods |= {_DAY_STEPS: (DAY, False)} if file.rules.day else {}
        self._counts_rest = any(moment.kind == REST for moment in moments.values())
        # Steps that rolled and changed nothing would only repeat themselves, until something else changes.
        self._idle: set[str] = set()

    def advance(self, seconds: int) -> None:
        scene, end = self._scene, self._clock + seconds
        first_line = len(scene.events)
        while self._clock < end:
            self._take_step(min([end - self._clock, *self._waits()]))
            if len(scene.events) + len(scene.rolled) > MAX_LINES or self._work.left < 0:
                raise Refusal("own-too-many-days")
        scene.events[first_line:] = _with_changes_joined(scene.events[first_line:])
        rested, balance = (
            self._rested if self._counts_rest else 0,
            self._balance if self._file.rules.day else 0,
        )
        scene.put(scene[self._id].with_state(rested=rested, rest_balance=balance))

    def _waits(self) -> list[int]:
        """List the seconds until each thing that is due."""
        hero, round_seconds = self._scene[self._id], self._file.rules.round_seconds or 1
        periods = (
            [] if hero.dead else [value for key, value in self._periods.items() if key not in self._idle]
        )
        waits = [span - (self._rested if in_rest else self._clock) % span for span, in_rest in periods]
        conditions, into_round = hero.state.conditions, self._clock % round_seconds
        waits += [held.seconds for held in conditions if held.seconds]
        return waits + [held.rounds * round_seconds - into_round for held in conditions if held.rounds]

    def _take_step(self, seconds: int) -> None:
        """Move on, run the steps that are then due, and only then end the conditions that have run out."""
        scene, round_seconds = self._scene, self._file.rules.round_seconds or 1
        rounds = (self._clock + seconds) // round_seconds - self._clock // round_seconds
        self._count_rest(seconds)
        due: list[Condition] = []

        def shorten(held: Condition) -> Condition:
            if (held.seconds or seconds + 1) <= seconds or (held.rounds or rounds + 1) <= rounds:
                due.append(held := replace(held, seconds=held.seconds and 1, rounds=held.rounds and 1))
                return held
            return replace(
                held,
                seconds=held.seconds and held.seconds - seconds,
                rounds=held.rounds and held.rounds - rounds,
            )

        hero = scene[self._id]
        scene.put(hero.with_state(conditions=tuple(map(shorten, hero.state.conditions))))
        for key, (span, in_rest) in self._periods.items():
            if (self._rested if in_rest else self._clock) % span == 0 and not scene[self._id].dead:
                self._run(key)
        self._balance = self._balance if self._clock % DAY else 0
        if due:
            self._idle.clear()
            count_down(scene, scene[self._id], lambda held: None if any(held is old for old in due) else held)
            scene.put(Numbers(self._file.rules, scene[self._id]).settled().hero)

    def _count_rest(self, seconds: int) -> None:
        self._clock += seconds
        self._rested += seconds * self._resting
        today = min(seconds, self._clock % DAY or DAY)
        self._balance = (self._balance if today == seconds else 0) + (today if self._resting else -today)

    def _run(self, key: str) -> None:
        scene = self._scene
        before, lines = scene[self._id], len(scene.events) + len(scene.rolled)
        resting = self._balance > 0 if key == _DAY_STEPS else self._resting
        run_or_skip(self._file, scene, self._id, key, self._work, **{RESTING: int(resting)})
        told = scene.events[-1:] if len(scene.events) + len(scene.rolled) > lines else []
        if scene[self._id] != before:
            self._idle.clear()
        elif resting == self._resting and all(isinstance(event, OwnStepsSkipped) for event in told):
            self._idle.add(key)


def _with_changes_joined(events: list[Event | Secret[Event]]) -> list[Event | Secret[Event]]:
    """Join the changes of one number in one direction, so that eight hours of healing are one line."""
    joined: list[Event | Secret[Event]] = []
    open_lines: dict[tuple[int, str, bool], int] = {}
    for event in events:
        if not isinstance(event, OwnNumberChanged):
            open_lines = {} if isinstance(event, POSTED) else open_lines
            joined.append(event)
            continue
        number = event.who.id, repr(event.name)
        open_lines.pop((*number, not event.rose), None)
        index = open_lines.setdefault((*number, event.rose), len(joined))
        if index < len(joined) and isinstance(first := joined[index], OwnNumberChanged):
            joined[index] = replace(event, before=first.before)
        else:
            joined.append(event)
    return joined
