"""/fight simulate: the present fight, as a job for a worker. It changes nothing and has dice of its own."""

from typing import Any

from bot.odds.forecasts import foresee
from bot.odds.worker import Workers
from bot.services.core import CallContext, Caller, Reply, ServiceRunner
from bot.storage.records import Campaign
from bot.text.cards import Card, pages
from bot.text.renderer import Renderer
from rules.core.phrases import Refusal
from rules.odds.simulation import Battle

USUAL_RUNS, MOST_RUNS = 500, 10_000


async def simulate(runner: ServiceRunner, workers: Workers, caller: Caller, runs: int | None) -> Reply:
    campaign, battle, renderer = await runner.query(caller, _prepare)
    game = campaign.game
    report = await workers.run(foresee, game.id, game.source, battle, runs or USUAL_RUNS, table=campaign.id)
    first, *rest = ("\n".join(page) for page in pages(map(renderer.say, report.lines)))
    return Reply(private=[Card(first, picture=report.chart), *map(Card, rest)])


def _prepare(context: CallContext) -> tuple[Campaign, Battle[Any], Renderer]:
    campaign, channel = context.require_gm(), context.caller.channel
    if channel not in campaign.fights:
        raise Refusal("no-fight")
    fight = campaign.fights[channel].fight
    fighters = tuple(campaign.members[one].character for one in fight.members)
    if len({one.npc for one in fighters if not campaign.game.is_down(one)}) <= 1:
        raise Refusal("simulation-one-side")
    questions = {
        number: asked.question
        for number, asked in campaign.questions.items()
        if asked.question.kind in campaign.game.answers and asked.question.asked_of in fight.members
    }
    maps = {channel: campaign.maps[channel]} if channel in campaign.maps else {}
    positions = {one: campaign.positions[one] for one in fight.members if one in campaign.positions}
    return campaign, Battle(fight, fighters, campaign.settings, questions, maps, positions), context.renderer
