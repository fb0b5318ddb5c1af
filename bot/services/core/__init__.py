"""The base of every service: the caller, a draft of the campaign, and committing it."""

from bot.services.core.caller import TIMER, Caller, NamedChannel, Reply
from bot.services.core.commit import record, stage
from bot.services.core.context import CallContext
from bot.services.core.draft import Announced, CampaignDraft
from bot.services.core.posting import PendingPost
from bot.services.core.roster import Roster, is_group
from bot.services.core.runner import Service, ServiceRunner

__all__ = [
    "TIMER",
    "Announced",
    "CallContext",
    "Caller",
    "CampaignDraft",
    "NamedChannel",
    "PendingPost",
    "Reply",
    "Roster",
    "Service",
    "ServiceRunner",
    "is_group",
    "record",
    "stage",
]
