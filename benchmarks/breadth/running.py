"""Play the scenes on a campaign, and note what each step costs."""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.breadth.meter import cpu_seconds_when_idle
from benchmarks.breadth.scenes import SCENES
from benchmarks.breadth.stage import Failure, Stage
from benchmarks.breadth.steps import Step, answer_bytes
from tests.support.loopback import Bot

_LONGEST_ANSWER = 60


@dataclass(frozen=True)
class Sample:
    name: str
    milliseconds: float
    size: int
    acknowledged: float  # seconds after it was sent


def scenes_with(game: str, texts: list[str]) -> dict[str, list[Step]]:
    """Choose a game's scenes whose name, or the name of any step, holds one of the texts."""
    scenes = {
        name: [step for step in steps if game in (step.only or (game,))] for name, steps in SCENES.items()
    }
    return {
        name: steps
        for name, steps in scenes.items()
        if not texts or any(text == name or text in step.name for text in texts for step in steps)
    }


def play(bot: Bot, stage: Stage, steps: list[Step]) -> Iterator[Sample]:
    """A step's time runs until the bot is idle, so it includes the tracker, pictures and other posts."""
    before = cpu_seconds_when_idle(bot.process.pid)
    for step in steps:
        try:
            if not (reply := step.send(stage)).done.wait(_LONGEST_ANSWER):
                raise Failure("no answer came")
            after = cpu_seconds_when_idle(bot.process.pid, bot.discord.round_trip)
            step.check(reply)
        except Failure as failure:
            raise Failure(f"{step.name}: {failure}") from None
        if step.timed:
            yield Sample(
                step.name, 1000 * (after - before), answer_bytes(reply), reply.acknowledged - reply.sent
            )
        stage.last, before = reply, after
    stage.discord.replies.clear()
