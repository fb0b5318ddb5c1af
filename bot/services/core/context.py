"""The context of one service call: its caller, its campaign and its access to storage."""

from dataclasses import replace
from typing import Any

from propcache import cached_property

from bot.secrecy.visibility import may_read, visible_campaign
from bot.services.core.caller import TIMER, Caller, Reply
from bot.services.core.roster import Roster
from bot.storage.model.records import Campaign, Entry
from bot.storage.transaction import Reader, Transaction
from bot.text.cards import Card, Tone, rows_of
from bot.text.renderer import Renderer
from rules.core.system import System
from rules.text.phrases import Phrase, Refusal, Value


class CallContext:
    def __init__(self, store: Reader, caller: Caller, now: float) -> None:
        self.store, self.caller, self.now = store, caller, now

    @cached_property
    def campaign(self) -> Campaign | None:
        """The campaign here, open or closed."""
        if self.caller.campaign:
            return self.store.campaign(self.caller.guild, self.caller.campaign)
        return self.store.campaign_at(self.caller.guild, *self.caller.channel_and_parent)

    @cached_property
    def system(self) -> System[Any] | None:
        """The game whose catalogue translates the reply. A look-up in another game's tables overrides it."""
        return self.campaign.game if self.campaign else None

    @property
    def transaction(self) -> Transaction:
        if not isinstance(self.store, Transaction):
            raise TypeError("this context only reads")
        return self.store

    @property
    def is_gm(self) -> bool:
        return self.campaign is not None and self.caller.user in (*self.campaign.gms, TIMER)

    @property
    def in_play(self) -> bool:
        return self.campaign is not None and not self.campaign.closed

    @property
    def renderer(self) -> Renderer:
        """A renderer for text that only the caller will see."""
        return Renderer(self.caller.language, self.system, sees_secrets=self.is_gm)

    @property
    def plain_renderer(self) -> Renderer:
        return replace(self.renderer, plain=True)

    def seen_campaign(self) -> Campaign:
        """Return the campaign as the caller may see it."""
        return visible_campaign(self.require_campaign(), by_gm=self.is_gm)

    def may_read(self, entry: Entry) -> bool:
        return may_read(entry, self.caller.user, is_gm=self.is_gm)

    def entry_renderer(self, entry: Entry) -> Renderer:
        """Return a renderer for showing an entry to the caller alone."""
        return Renderer(self.caller.language, entry.game, sees_secrets=self.is_gm)

    def roster(self, *, with_archived: bool = False) -> Roster:
        campaign = self.require_campaign()
        return Roster(campaign, self.caller.user, is_gm=self.is_gm, with_archived=with_archived)

    def require_campaign(self) -> Campaign:
        if self.campaign is None:
            raise Refusal("no-campaign")
        return self.campaign

    def require_open(self) -> Campaign:
        if (campaign := self.require_campaign()).closed:
            raise Refusal("campaign-is-closed", name=campaign.name)
        return campaign

    def require_gm(self) -> Campaign:
        campaign = self.require_campaign()
        if not self.is_gm:
            raise Refusal("gm-only")
        return campaign

    def private_reply(self, key: str, /, **args: Value) -> Reply:
        """Build a private reply."""
        return Reply(private=[Card(self.renderer.say(Phrase(key, args)))])

    def refuse(self, refusal: Refusal) -> Reply:
        return Reply(
            private=[Card(self.renderer.say(refusal.phrase), tone=Tone.WAITING, rows=rows_of(refusal))]
        )
