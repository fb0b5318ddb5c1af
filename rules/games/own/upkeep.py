"""Run the automatic steps: at the end of a round, and for each day."""

from rules.core.character import DAY
from rules.core.fight import Fight
from rules.engine.events import ConditionsEnded
from rules.engine.turns import in_order
from rules.games.own.events import POSTED, OwnSaid, OwnTimeActed
from rules.games.own.file.checking import RESTING
from rules.games.own.file.model import GameFile
from rules.games.own.file.steps import Steps
from rules.games.own.limits import MAX_LINES
from rules.games.own.run import Run, Work
from rules.games.own.secrecy import TrackedNumber
from rules.games.own.sheet import Hero, OwnScene
from rules.text.phrases import Refusal


def end_round(rules: GameFile, scene: OwnScene, fight: Fight) -> None:
    work = Work()
    for member in in_order(scene, fight) if rules.round else ():
        if not member.dead:
            _run(rules, scene, member, rules.round, work, resting=False)


def pass_days(rules: GameFile, scene: OwnScene, hero: Hero, seconds: int, mode: str) -> None:
    """Run the day's steps for each full day on the character's clock, so two half days make one."""
    work, first = Work(), DAY - hero.clock % DAY
    for elapsed in range(first, seconds + 1, DAY) if rules.day else ():
        before, dice = _without_expired(scene, scene[hero.id], elapsed), len(scene.rolled)
        _run(rules, scene, before, rules.day, work, resting=mode == "rest")
        after = scene[hero.id]
        timed = any(condition.rounds or condition.seconds for condition in after.state.conditions)
        # A day that rolled and changed nothing would only be repeated.
        if after.dead or (after == before and len(scene.rolled) == dice and not timed):
            return
        if len(scene.events) + len(scene.rolled) > MAX_LINES:
            raise Refusal("own-too-many-days")


def _without_expired(scene: OwnScene, hero: Hero, elapsed: int) -> Hero:
    """Remove conditions that have expired by this day. The engine does so only after the whole span."""
    held = hero.state.conditions
    ended = [condition for condition in held if condition.rounds or (condition.seconds or elapsed) < elapsed]
    if not ended:
        return hero
    scene.tell(ConditionsEnded(hero.who, tuple(condition.name for condition in ended)))
    return scene.put(hero.with_conditions(tuple(condition for condition in held if condition not in ended)))


def _run(rules: GameFile, scene: OwnScene, hero: Hero, steps: Steps, work: Work, *, resting: bool) -> None:
    """Run the steps, and report them only if they rolled or posted something."""
    run = Run(rules, scene, hero, work=work)
    run.names[RESTING] = TrackedNumber(int(resting))
    run.finish(steps)
    if run.totals or any(isinstance(event, POSTED) for event in run.events):
        run.commit(OwnTimeActed(hero.who, any(isinstance(event, OwnSaid) for event in run.events)))
