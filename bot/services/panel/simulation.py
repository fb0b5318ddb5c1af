"""/fight simulate: run the current fight in a worker, with its own dice and without changing anything."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.odds.simulations import forecast_chart, forecast_lines, simulate_fight
from bot.services.core import CallContext, Caller, Reply, ServiceRunner
from bot.storage.model.records import Campaign
from bot.text.cards import Card, paginate
from bot.text.renderer import Renderer
from bot.workers.pool import Workers
from rules.engine.map.boards import board_at
from rules.odds.simulation import FightSnapshot
from rules.text.phrases import Refusal

USUAL_RUNS, MOST_RUNS = 500, 10_000
MOST_FIGHTERS = 100


async def simulate(runner: ServiceRunner, workers: Workers, caller: Caller, runs: int) -> Reply:
    campaign, battle, renderer = await runner.query(caller, _prepare)
    forecast = await simulate_fight(workers, campaign.id, campaign.game, battle, runs)
    lines = map(renderer.say, forecast_lines(forecast, battle, runs))
    first, *rest = ("\n".join(page) for page in paginate(lines))
    return Reply(private=[Card(first, drawing=partial(forecast_chart, forecast)), *map(Card, rest)])


def _prepare(context: CallContext) -> tuple[Campaign, FightSnapshot[Any], Renderer]:
    campaign, channel = context.require_gm(), context.caller.channel
    if channel not in campaign.fights:
        raise Refusal("no-fight")
    fight = campaign.fights[channel].fight
    if len(fight.members) > MOST_FIGHTERS:
        raise Refusal("simulation-too-many", limit=MOST_FIGHTERS)
    fighters = tuple(campaign.members[number].character for number in fight.members)
    if len({member.npc for member in fighters if not campaign.game.is_down(member)}) <= 1:
        raise Refusal("simulation-one-side")
    questions = {
        number: asked.question
        for number, asked in campaign.questions.items()
        if asked.question.kind in campaign.game.answers and asked.question.asked_of in fight.members
    }
    # Both sides are played as if they knew the whole map.
    maps = {channel: replace(board_at(campaign, channel), fog=False)} if channel in campaign.maps else {}
    positions = {
        number: campaign.positions[number] for number in fight.members if number in campaign.positions
    }
    snapshot = FightSnapshot(fight, fighters, campaign.settings, questions, maps, positions, campaign.shared)
    return campaign, snapshot, context.renderer
