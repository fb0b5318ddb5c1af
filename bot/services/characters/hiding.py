"""/gm hide and /gm reveal."""

from dataclasses import replace

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.model.records import Kind
from rules.secrecy import revealing
from rules.text.phrases import Refusal


def hide(context: CallContext, who: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    named = draft.roster().many(who)
    npcs = [character for character in named if character.npc]
    if not npcs or (npcs != named and "*" not in who):
        raise Refusal("hide-npcs-only", who=tuple(character.who for character in named if not character.npc))
    if hidden := [npc for npc in npcs if not npc.hidden]:
        draft.put_members(replace(npc, hidden=True) for npc in hidden)
        draft.announce("hidden-now", who=tuple(character.who for character in hidden))
    return record(draft, Kind.GM)


def reveal(context: CallContext, who: str) -> Reply:
    draft = CampaignDraft.of_gm(context)
    public = draft.public
    unknown = [character for character in draft.roster().many(who) if not public.knows(character.id)]
    revealing.reveal(draft.scene, *(replace(character, hidden=True) for character in unknown))
    return record(draft, Kind.GM)
