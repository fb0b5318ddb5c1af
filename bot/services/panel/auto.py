"""/fight auto: the policy plays some turns, as one entry."""

from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.core.character import Stage
from rules.engine import policy
from rules.engine.turns import in_order, stage_of
from rules.text.phrases import Refusal, say


def play(context: CallContext, who: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    scene = draft.scene
    if (fight := scene.fights.get(draft.channel)) is None:
        raise Refusal("no-fight")
    members = in_order(scene, fight, Stage.ACTING, Stage.WAITING)
    if who:
        named = {one.id for one in draft.roster().living(who)}
        chosen = [one for one in members if one.id in named]
    else:
        # Acting would reveal the hidden, which is the GM's to decide.
        chosen = [one for one in members if one.npc and not one.hidden]
    if not (up := [one for one in chosen if stage_of(one) is Stage.ACTING]):
        raise Refusal("auto-nobody-up", named=bool(who), up=_names(in_order(scene, fight, Stage.ACTING)))
    if all(policy.awaits_answer(scene, one) for one in up):
        raise Refusal("auto-still-waiting")
    policy.play_turns(scene, [one.id for one in chosen])
    if any(policy.awaits_answer(scene, scene[one.id]) for one in chosen):
        scene.note(say("auto-waiting"))
    return record(draft, Kind.FIGHT, involved=[one.id for one in up])


def _names(characters: list[Any]) -> tuple[Any, ...]:
    return tuple(one.who for one in characters)
