"""`/roll` of a stat, and `/crit` of a table."""

from dataclasses import replace

from rules.core.effects import sum_effects
from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.checks import opposing_order, require_other
from rules.engine.events import ContestEnded
from rules.games.own.actions import start_run
from rules.games.own.events import OwnChecked, OwnRowRead, OwnSummed
from rules.games.own.file.checking import VALUE
from rules.games.own.file.model import GameFile, Row
from rules.games.own.file.steps import Roll, Steps, walk
from rules.games.own.formulas import ACTOR, TARGET
from rules.games.own.run import Run
from rules.games.own.secrecy import Origin, TrackedNumber, secret_if_from_npc
from rules.games.own.sheet import UNARMED, Hero, OwnScene
from rules.games.own.success import build_check_success_test
from rules.games.own.terms import ATTRIBUTE, TABLE
from rules.text.phrases import Name, Phrase, Refusal, Sum, Term, Wording, say

_BARE_FACES = "test"  # the purpose that `/roll` gives to faces with no name


def check_action(rules: GameFile, steps: Steps) -> Action[Hero]:
    """Build `/roll`. An opponent is the `target`, and rolls too unless the steps read their numbers."""
    judge = build_check_success_test(steps)
    rolled = [name for step in walk(steps) if isinstance(step, Roll) for name in step.roll]

    def attempt(scene: OwnScene, order: Order) -> tuple[bool, Run]:
        run = start_run(rules, scene, order)
        name = _set_checked_value(rules, run, order.check or "")
        run.finish(steps)
        total = secret_if_from_npc(*run.totals[0]) if run.totals else None
        target, success = scene[order.target].who if order.target else None, bool(judge and judge(run))
        run.commit(OwnChecked(scene[order.actor].who, target, name, total, success))
        return success, run

    def carry_out(scene: OwnScene, order: Order) -> None:
        first_line, supplied = len(scene.events), scene.dice_state.supplied
        if rolled and _BARE_FACES in supplied and _BARE_FACES not in rolled:
            supplied.setdefault(rolled[0], supplied.pop(_BARE_FACES))
        won, run = attempt(scene, order)
        if not order.target or (TARGET in run.cast.consulted and not order.opposed_check):
            return
        lost, _ = attempt(scene, opposing_order(order))
        if judge:
            scene.tell(ContestEnded(None if won == lost else scene[order.actor if won else order.target].who))
        # The contest is a success only for its first roller, and only if they alone succeed.
        for index, event in enumerate(scene.events[first_line:], first_line):
            if isinstance(event, OwnChecked):
                scene.events[index] = replace(event, success=won and not lost)

    return Action(
        Verb.ROLL,
        "check",
        carry_out,
        require_other,
        target="optional",
        takes=("modifier", "advantage"),
        can_fail=judge is not None,
    )


def _set_checked_value(rules: GameFile, run: Run, check: str) -> Name:
    if check in rules.stats or check in rules.derived:
        run.names[VALUE] = run.cast.read(ACTOR, check)
        return Term(ATTRIBUTE, check)
    hero = run.cast[ACTOR].hero
    total = Sum.of(say("own-base"), hero.own_skills.get(check, 0)) + sum_effects(hero, check)
    if len(total.parts) > 1:
        run.events.append(OwnSummed(hero.who, check, hero.secret_if_npc(total)))
    run.names[VALUE] = TrackedNumber(total.total, Origin.NPC if hero.npc else Origin.OPEN)
    return check


def crit_action(rules: GameFile) -> Action[Hero]:
    """Build `/crit`. With a target it runs the row's steps; with no row it shows the whole table."""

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
            run = Run(rules, scene, scene[order.target], weapon=UNARMED)
            run.read_row(name, TrackedNumber(order.amount))
            run.finish()
            run.commit()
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
