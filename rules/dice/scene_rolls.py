"""Roll notation with a campaign's dice, and report the result as an event."""

import re
from collections.abc import Sequence

from rules.core.rolling import Dice
from rules.dice.advantage import ADVANTAGE_WORD
from rules.dice.errors import DiceError
from rules.dice.format import clip, format_number, format_request
from rules.dice.parsing.cursor import Cursor
from rules.dice.parsing.patterns import DIE, FUNCTION
from rules.dice.program import Outcome, Program, compile_notation
from rules.dice.tray import Tray, source_from_dice
from rules.dice.tree import Constant, Labelled, Negated
from rules.text.markdown import escape
from rules.text.phrases import Event, Markup

PURPOSE = "roll"

_POST_LENGTH = 3490
_LONGEST_PIECE = 1000
# Characters that the messages add: around a heading, around a total, and for a verdict.
_HEADING_FRAME, _TOTAL_FRAME, _VERDICT_FRAME = 7, 8, 9
_DIE_WIDTH = 12
_NOTATION = re.compile(
    rf"[-+*/%0-9()\[{{}}<>=;#]|\.[0-9]|[dкд]\s+[0-9]|{DIE}|{FUNCTION}|$|{ADVANTAGE_WORD}\s+[0-9]*{DIE}"
)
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
    """Tell notation, even faulty, from the name of a skill or a macro."""
    return Cursor(text).peek(_NOTATION) is not None


def contains_dice(text: str) -> bool:
    """Return whether the text has dice anywhere in it, even mistyped ones such as `dd6`."""
    return _DICE_AMONG_WORDS.search(text) is not None


def check_notation(text: str) -> None:
    """Raise `DiceError` if the notation is invalid."""
    compile_notation(text, escape)


def require_dice(text: str) -> None:
    """Refuse a lone number such as `+5`, whose dice were left out. Other arithmetic is allowed."""
    for program in compile_notation(text, escape):
        lone = all(isinstance(node, Constant | Negated | Labelled) for node in program.request.nodes())
        if lone and not program.request.goal:
            raise DiceError("dice-none")


def normalize_notation(text: str, advantage: int | None = None) -> tuple[str, str]:
    """Return the canonical notation without its last comment, and that comment."""
    *earlier, last = (program.request for program in compile_notation(text, escape, advantage or 0))
    rolls = [f"{format_request(request, str)} {request.comment}".strip() for request in earlier]
    return "; ".join([*rolls, format_request(last, str)]), last.comment


def with_advantage(text: str, advantage: int | None) -> str:
    """Write the option `advantage` into the notation. Raises `DiceError` if it is invalid."""
    if not advantage:
        check_notation(text)
        return text
    notation, comment = normalize_notation(text, advantage)
    return f"{notation} # {comment}" if comment else notation


def roll_notation(dice: Dice, text: str, *, purpose: str = PURPOSE) -> NotationRolled:
    programs = compile_notation(text, escape)
    tray = Tray(source_from_dice(dice, purpose), sum(program.work for program in programs))
    rolls = [(program, [program.run(tray) for _ in range(program.request.repeats)]) for program in programs]
    return NotationRolled(_fit_lines(rolls))


def _fit_lines(rolls: Sequence[tuple[Program, list[Outcome]]]) -> tuple[NotationHeading | NotationTotal, ...]:
    """Fit the rolls into one post. Totals and verdicts stay whole; other text shares the remaining room."""
    room = _POST_LENGTH - sum(_fixed_length(outcome) for _, outcomes in rolls for outcome in outcomes)
    headed = room >= len(rolls) * _HEADING_FRAME * 2
    headings = [
        (format_request(program.request, escape), escape(program.request.comment)) for program, _ in rolls
    ]
    bodies = [
        [(program.breakdown(outcome), program.comparison(outcome)) for outcome in outcomes]
        for program, outcomes in rolls
    ]
    pairs = [pair for body in bodies for pair in body] + (headings if headed else [])
    limit = _piece_limit(
        [len(piece) for pair in pairs for piece in pair], room - headed * len(rolls) * _HEADING_FRAME
    )

    lines: list[NotationHeading | NotationTotal] = []
    for (program, outcomes), (expression, comment), body in zip(rolls, headings, bodies, strict=True):
        if headed:
            remark = (Markup(clip(comment, limit)),) if comment else ()
            lines.append(NotationHeading(Markup(clip(expression, limit)), remark))
        lines += [
            _fit_total(program, outcome, *pair, limit) for outcome, pair in zip(outcomes, body, strict=True)
        ]
    return tuple(lines)


def _fixed_length(outcome: Outcome) -> int:
    return (
        _TOTAL_FRAME + len(format_number(outcome.total)) + (0 if outcome.success is None else _VERDICT_FRAME)
    )


def _piece_limit(lengths: list[int], room: int) -> int:
    """Return the length to cut pieces to so that all fit. Short pieces leave their room to long ones."""
    for done, length in enumerate(sorted(lengths)):
        limit = max(0, room) // (len(lengths) - done)
        if length > limit:
            return min(limit, _LONGEST_PIECE)
        room -= length
    return _LONGEST_PIECE


def _fit_total(
    program: Program, outcome: Outcome, breakdown: str, comparison: str, limit: int
) -> NotationTotal:
    # Show a few dice of every throw rather than cut off the later throws.
    if len(breakdown) > limit and 0 < len(outcome.landed) * _DIE_WIDTH < limit:
        breakdown = program.breakdown(outcome, limit // (_DIE_WIDTH * len(outcome.landed)))
    return NotationTotal(
        Markup(clip(breakdown, limit)), outcome.total, Markup(clip(comparison, limit)), outcome.success
    )
