"""/help: what this user can do here."""

from bot.services.calls import Reply
from bot.services.roster import Roster
from bot.services.visit import Visit
from bot.views.help import Audience, help_card


def show(visit: Visit, page: str, *, inline_rolls: bool) -> Reply:
    campaign = visit.campaign
    own = Roster(campaign, visit.caller.user, is_gm=visit.is_gm).own() if campaign else []
    audience = Audience(campaign=campaign, is_gm=visit.is_gm, has_character=bool(own), inline=inline_rolls)
    return Reply(private=[help_card(audience, page, visit.voice)], in_place=True)
