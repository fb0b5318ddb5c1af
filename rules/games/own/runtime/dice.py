"""Roll a step's dice, and roll some of them again."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import compress

from rules.dice.errors import DiceError
from rules.dice.formula import counted_faces
from rules.dice.limits import MAX_DICE
from rules.dice.program import Outcome, compile_single
from rules.dice.tray import Pool, Tray, source_from_single_rolls
from rules.games.own import limits
from rules.games.own.events import OwnRolled
from rules.games.own.file.formulas import Formula, check_value_limit
from rules.games.own.file.templates import Template
from rules.games.own.runtime.run import InputNeededError, Run
from rules.games.own.runtime.state import Rolled
from rules.games.own.secrecy import Origin, Tracked, TrackedNumber, combine_origins, secret_if_from_npc
from rules.games.own.terms import PURPOSE
from rules.text.markdown import escape
from rules.text.phrases import Markup, Refusal, Term, say

_MOST_DICE_SHOWN = 30


def roll(run: Run, name: str, dice: Template) -> int:
    """Roll dice, and store the total under `name`."""
    if run.rehearsal:
        raise InputNeededError
    notation, origin, secret = run.filled_dice(dice)
    rolled = Rolled(notation=notation, thrown=[], kept=[], origin=origin, secret_dice=secret)
    return _throw(run, name, rolled, dice.text, dice.line, ())


def reroll(run: Run, name: str, lowest: int | None, highest: int | None, test: Formula | None) -> None:
    """Roll again the kept dice that pass a test, or so many of the lowest and the highest, or all."""
    if (rolled := run.state.rolls.get(name)) is None:
        return
    faces: list[tuple[int, int | None]] = []
    is_counted = lowest is not None or highest is not None
    if is_counted or test:
        chosen = _kept_from_lowest(rolled)
        if test:
            passed, _ = run.test_dice(name, test, [rolled.thrown[index][1] for index in chosen])
            chosen = list(compress(chosen, passed))
        if is_counted:
            chosen = chosen[: max(0, lowest or 0)] + chosen[::-1][: max(0, highest or 0)]
        if not chosen:
            return
        faces = [
            (sides, None if index in chosen else face) for index, (sides, face) in enumerate(rolled.thrown)
        ]
    _throw(run, name, rolled, "↻", run.line, faces)


def _kept_from_lowest(rolled: Rolled) -> list[int]:
    """List the indices of the dice that count. All do if a modifier has changed their faces."""
    waiting, indices = Counter(rolled.kept), []
    for index, die in enumerate(rolled.thrown):
        if waiting[die]:
            waiting[die] -= 1
            indices.append(index)
    among = indices if len(indices) == len(rolled.kept) else range(len(rolled.thrown))
    return sorted(among, key=lambda index: rolled.thrown[index][1])


def _throw(
    run: Run, name: str, rolled: Rolled, text: str, line: int, earlier: Sequence[tuple[int, int | None]]
) -> int:
    """Work the notation out, with the `earlier` faces where there are any and new dice for the rest."""
    state, frame, cast = run.state, run.frame, run.cast
    is_alone = frame.actor == frame.target and not state.order.target
    target = None if is_alone else cast[frame.target].hero
    dice = run.scene.dice(cast[frame.actor].hero, target, secret=rolled.secret_dice)
    queues: dict[int, deque[int | None]] = defaultdict(deque)
    for sides, face in earlier:
        queues[sides].append(face)
    rolled.thrown = []

    def throw_one(faces: range) -> int:
        face = queue.popleft() if (queue := queues.get(len(faces))) else None
        face = dice.roll(len(faces), name, lowest=faces.start) if face is None else face
        rolled.thrown.append((len(faces), face))
        return face

    # The notation's own errors are replaced, since they would quote an NPC's numbers.
    try:
        program = compile_single(rolled.notation, escape)
        tray = Tray(source_from_single_rolls(throw_one), program.work)
        tray.dice = state.dice_thrown
        outcome = program.run(tray)
    except DiceError as error:
        if error.phrase.key == "dice-too-many":
            raise Refusal("own-too-many-dice", line=line, limit=MAX_DICE) from None
        raise Refusal("own-roll-failed", line=line) from None
    run.spend(tray.work + limits.FORMULA_WORK * len(rolled.thrown) + len(rolled.notation))
    rolled.kept = [
        (sides, face) for face, sides in counted_faces(program.request.expression, iter(outcome.landed))
    ]
    total, origin = check_value_limit(outcome.total, line), combine_origins([Origin.OPEN, rolled.origin])
    state.dice_thrown, state.roll_passed, state.rolls[name] = tray.dice, _passed(outcome), rolled
    state.names[name], state.totals[name] = Tracked(total, origin), TrackedNumber(total, origin)
    working = say(
        "own-roll-working", breakdown=Markup(program.breakdown(outcome, _MOST_DICE_SHOWN)), total=total
    )
    run.events.append(OwnRolled(Term(PURPOSE, name), text, secret_if_from_npc(working, origin)))
    return total


def _passed(outcome: Outcome) -> bool:
    """Return whether the roll's comparison held, or it counted at least one success."""
    if outcome.success is not None:
        return outcome.success
    return outcome.total > 0 and any(isinstance(pool, Pool) and pool.successes for pool in outcome.landed)
