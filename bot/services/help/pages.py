"""/help: what this user can do here."""

from bot.services.core import CallContext, Reply
from bot.views.help import Audience, help_card


def show(context: CallContext, page: str, *, inline_rolls: bool) -> Reply:
    campaign = context.campaign
    own = context.roster().own() if campaign else []
    audience = Audience(campaign=campaign, is_gm=context.is_gm, has_character=bool(own), inline=inline_rolls)
    return Reply(private=[help_card(audience, page, context.renderer)], in_place=True)
