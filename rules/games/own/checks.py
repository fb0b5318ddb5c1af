"""`/roll` of a stat, and `/crit` of a table."""

from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.checks import require_other
from rules.games.own.events import OwnRowRead
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.model import GameFile
from rules.games.own.file.play_parts import Row
from rules.games.own.file.steps import Roll
from rules.games.own.options import options_of
from rules.games.own.runtime import flow
from rules.games.own.runtime.state import Purpose
from rules.games.own.runtime.steps import Interpreter
from rules.games.own.runtime.success import check_can_fail
from rules.games.own.secrecy import TrackedNumber
from rules.games.own.sheet import UNARMED, Hero, OwnScene
from rules.games.own.terms import TABLE
from rules.text.phrases import Phrase, Refusal, Term, Wording, say

_BARE_FACES = "test"  # the purpose that `/roll` gives to faces with no name


def check_action(file: CheckedFile) -> Action[Hero]:
    """Build `/roll`. An opponent is the `target`, and rolls too unless the steps read their numbers."""
    rolled = [name for step in file.rules.own_steps("check") if isinstance(step, Roll) for name in step.roll]

    def carry_out(scene: OwnScene, order: Order) -> None:
        supplied = scene.dice_state.supplied
        if rolled and _BARE_FACES in supplied and _BARE_FACES not in rolled:
            supplied.setdefault(rolled[0], supplied.pop(_BARE_FACES))
        flow.note_unread(file, scene, "check", advantage=order.advantage)
        flow.play(flow.begin_check(file, scene, order))

    return Action(
        Verb.ROLL,
        "check",
        carry_out,
        require_other,
        target="optional",
        takes=("modifier", "advantage"),
        options=options_of(file.rules, "check", attacks=False),
        can_fail=check_can_fail(file),
    )


def crit_action(file: CheckedFile) -> Action[Hero]:
    """Build `/crit`. With a target it runs the row's steps; with no row it shows the whole table."""
    rules = file.rules

    def check(scene: OwnScene, order: Order) -> None:
        if order.target:
            require_alive(scene[order.target])
            if order.amount is None:
                raise Refusal("own-row-needed")

    def carry_out(scene: OwnScene, order: Order) -> None:
        name = order.location or rules.critical_tables[0]
        if order.amount is None:
            scene.note(say("own-lines", lines=tuple(table_lines(rules, name))))
        elif order.target:
            alone = Order(verb=order.verb, action=order.action, actor=order.target, weapon=UNARMED.name)
            interpreter = Interpreter(run := flow.begin(file, scene, Purpose.ROW, alone))
            interpreter.read_row(name, TrackedNumber(order.amount), order.target)
            flow.play(run, interpreter)
        else:
            span, row = rules.tables[name].row(order.amount)
            scene.tell(OwnRowRead(None, Term(TABLE, name), str(span), _text_with_blanks(row), critical=True))

    return Action(Verb.CRIT, "table", carry_out, check, target="optional", locations=rules.critical_tables)


def table_lines(rules: GameFile, name: str) -> list[Phrase]:
    rows = (
        say("own-row-line", row=str(span), text=_text_with_blanks(row))
        for span, row in rules.tables[name].ranges.rows
    )
    return [say("own-table-title", table=Term(TABLE, name)), *rows]


def _text_with_blanks(row: Row) -> Wording:
    return Wording({language: text.pieces(["…"] * len(text.formulas)) for language, text in row.text.items()})
