"""Notation at the table: rolled with a roller's dice, and told as an event."""

import re
from collections.abc import Sequence

from rules.core.rolling import Dice
from rules.dice.errors import DiceError
from rules.dice.format import clip, echo, number
from rules.dice.parsing.parse import is_notation
from rules.dice.parsing.patterns import DIE
from rules.dice.program import Outcome, Program, compiled
from rules.dice.tray import Tray, source_of
from rules.dice.tree import Constant, Labelled, Negated
from rules.text.markdown import escape
from rules.text.phrases import Event, Markup

PURPOSE = "roll"

_POST_LENGTH = 3490
_LONGEST_PIECE = 1000
# What the catalogues add: the marks of a heading, those around a total, and the word for a verdict.
_HEADING_FRAME, _TOTAL_FRAME, _VERDICT_FRAME = 7, 8, 9
_DIE_WIDTH = 12
_DICE_AMONG_WORDS = re.compile(rf"(?<!\w)[0-9]*{DIE}|[0-9][dкд]{{1,2}}[0-9]|^\S*[dкд][0-9]")


class NotationTotal(Event):
    breakdown: Markup
    total: int
    comparison: Markup
    success: bool | None


class NotationHeading(Event):
    expression: Markup
    comment: tuple[Markup, ...]  # one or none; a bare "none" would select as if it were absent


class NotationRolled(Event):
    lines: tuple[NotationHeading | NotationTotal, ...]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(line.total for line in self.lines if isinstance(line, NotationTotal))


def starts_like_dice(text: str) -> bool:
    """Tells notation, even faulty, from the name of a skill or a macro."""
    return is_notation(text)


def holds_dice(text: str) -> bool:
    """Whether there are dice anywhere among its words, even mistyped ones such as `dd6`."""
    return _DICE_AMONG_WORDS.search(text) is not None


def check_notation(text: str) -> None:
    """Refuse what could never be rolled."""
    compiled(text, escape)


def require_dice(text: str) -> None:
    """`+5` or `20` by itself is a roll with its dice left out. Other arithmetic is worked out."""
    for program in compiled(text, escape):
        request = program.request
        if (
            all(isinstance(node, Constant | Negated | Labelled) for node in request.nodes())
            and not request.goal
        ):
            raise DiceError("dice-none")


def respelt(text: str, advantage: int | None = None) -> tuple[str, str]:
    """The notation as it was understood, with nothing after its last term; and the last comment."""
    *earlier, last = (program.request for program in compiled(text, escape, advantage or 0))
    rolls = [f"{echo(request, str)} {request.comment}".strip() for request in earlier]
    return "; ".join([*rolls, echo(last, str)]), last.comment


def with_advantage(text: str, advantage: int | None) -> str:
    """Notation that says what the option `advantage` does. Refuses what could never be rolled."""
    if not advantage:
        check_notation(text)
        return text
    notation, comment = respelt(text, advantage)
    return f"{notation} # {comment}" if comment else notation


def roll_notation(dice: Dice, text: str, *, purpose: str = PURPOSE) -> NotationRolled:
    programs = compiled(text, escape)
    tray = Tray(source_of(dice, purpose), sum(program.work for program in programs))
    rolls = [(program, [program.run(tray) for _ in range(program.request.repeats)]) for program in programs]
    return NotationRolled(_lines(rolls))


def _lines(rolls: Sequence[tuple[Program, list[Outcome]]]) -> tuple[NotationHeading | NotationTotal, ...]:
    """Totals and verdicts are always whole. Everything else shares the room that they leave."""
    room = _POST_LENGTH - sum(_frame(outcome) for _, outcomes in rolls for outcome in outcomes)
    headed = room >= len(rolls) * _HEADING_FRAME * 2
    headings = [(echo(program.request, escape), escape(program.request.comment)) for program, _ in rolls]
    bodies = [[(program.breakdown(one), program.comparison(one)) for one in some] for program, some in rolls]
    pairs = [pair for body in bodies for pair in body] + (headings if headed else [])
    share = _share(
        [len(piece) for pair in pairs for piece in pair], room - headed * len(rolls) * _HEADING_FRAME
    )

    lines: list[NotationHeading | NotationTotal] = []
    for (program, outcomes), (expression, comment), body in zip(rolls, headings, bodies, strict=True):
        if headed:
            remark = (Markup(clip(comment, share)),) if comment else ()
            lines.append(NotationHeading(Markup(clip(expression, share)), remark))
        lines += [_total(program, one, *pair, share) for one, pair in zip(outcomes, body, strict=True)]
    return tuple(lines)


def _frame(outcome: Outcome) -> int:
    return _TOTAL_FRAME + len(number(outcome.total)) + (0 if outcome.success is None else _VERDICT_FRAME)


def _share(lengths: list[int], room: int) -> int:
    """The length to which pieces must be cut to fit. Short ones leave their part to the long."""
    for done, length in enumerate(sorted(lengths)):
        share = max(0, room) // (len(lengths) - done)
        if length > share:
            return min(share, _LONGEST_PIECE)
        room -= length
    return _LONGEST_PIECE


def _total(program: Program, outcome: Outcome, breakdown: str, comparison: str, share: int) -> NotationTotal:
    # Fewer dice of each throw tell more than the first throw alone would.
    if len(breakdown) > share and 0 < len(outcome.landed) * _DIE_WIDTH < share:
        breakdown = program.breakdown(outcome, share // (_DIE_WIDTH * len(outcome.landed)))
    return NotationTotal(
        Markup(clip(breakdown, share)), outcome.total, Markup(clip(comparison, share)), outcome.success
    )
