"""/say: find the speaker, and return the text to its author if it is refused."""

from dataclasses import dataclass, replace

from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.core.appearances import with_departures, with_speaker
from bot.services.core.exploring import waits_ended_by_post
from bot.services.core.waiting import end_wait
from bot.storage.model.records import Kind
from bot.text.cards import Card, Tone
from rules.secrecy.revealing import reveal
from rules.text.phrases import Refusal

# Discord's limit for a message. The option has the same, so nobody types more and loses it.
LONGEST_SPEECH = 2000


@dataclass(frozen=True)
class Speaker:
    name: str
    portrait: str | None
    hidden: bool = False  # speaking here changes who knows of them, where they are, or ends a wait


def speaker(context: CallContext, text: str, actor: str | None) -> Speaker:
    if not text.strip():
        raise Refusal("say-empty")
    if len(text) > LONGEST_SPEECH:
        raise Refusal("say-too-long", limit=LONGEST_SPEECH)
    context.require_open()
    character = context.roster().actor(actor)
    changes = with_speaker(context.viewer.anyone_here, character.id) is not context.campaign
    ends_wait = bool(waits_ended_by_post(context))
    return Speaker(character.name, character.portrait, changes or ends_wait or character.hidden)


def reveal_speaker(context: CallContext, name: str) -> Reply:
    """Record that a character has spoken here, and reveal one who was unknown."""
    draft = CampaignDraft(context)
    character, public = draft.roster().actor(name), draft.public
    if public.knows(character.id):
        return end_wait(context, with_speaker(public, character.id))
    draft.campaign = with_departures(draft.start, draft.start, draft.channel, [character.id])
    reveal(draft.scene, replace(character, hidden=True))
    return record(draft, Kind.GM)


def refuse_with_text(context: CallContext, refusal: Refusal, text: str) -> Reply:
    """Reply with the refusal, and with the text in a code block that keeps its Markdown for copying."""
    reply = context.refuse(refusal)
    if not text.strip():
        return reply
    block = text if "```" in text else f"```\n{text}\n```"
    card = Card(block, title=context.renderer("say-your-text"), tone=Tone.QUIET)
    return replace(reply, private=[*reply.private, card])
