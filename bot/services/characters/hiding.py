"""/gm hide and /gm reveal."""

from dataclasses import replace

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.secrecy import revealing
from rules.text.phrases import Refusal


def hide(context: CallContext, who: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    named = draft.roster().many(who)
    npcs = [one for one in named if one.npc]
    if not npcs or (npcs != named and "*" not in who):
        raise Refusal("hide-npcs-only", who=tuple(one.who for one in named if not one.npc))
    if hidden := [draft.scene.put(replace(one, hidden=True)) for one in npcs if not one.hidden]:
        draft.announce("hidden-now", who=tuple(one.who for one in hidden))
    return record(draft, Kind.GM)


def reveal(context: CallContext, who: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    revealing.reveal(draft.scene, *draft.roster().many(who))
    return record(draft, Kind.GM)
