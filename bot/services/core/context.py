"""The context of one service call: its caller, its campaign and its access to storage."""

from dataclasses import replace
from typing import Any

from propcache import cached_property

from bot.secrecy.channels import with_audiences_in_play
from bot.secrecy.viewer import Viewer
from bot.services.core.caller import TIMER, Caller, Reply
from bot.services.core.roster import Roster
from bot.storage.model.records import Campaign, Entry
from bot.storage.model.restores import entry_referred_to
from bot.storage.transaction import Reader, Transaction
from bot.text.cards import Card, Tone, rows_of
from bot.text.renderer import Renderer
from bot.views.building import build_button
from rules.core.system import System
from rules.text.names import shorten_input
from rules.text.phrases import Phrase, Refusal, Value


class CallContext:
    def __init__(self, store: Reader, caller: Caller, now: float) -> None:
        self.store, self.caller, self.now = store, caller, now
        self._viewer: Viewer | None = None

    @cached_property
    def campaign(self) -> Campaign | None:
        """The campaign here, open or closed."""
        caller = self.caller
        if caller.campaign:
            found = self.store.campaign(caller.guild, caller.campaign)
        else:
            found = self.store.campaign_at(caller.guild, *caller.channel_and_parent)
        return found and with_audiences_in_play(found, caller.channel, caller.access)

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

    @property
    def viewer(self) -> Viewer:
        """The caller, in this channel."""
        caller, campaign = self.caller, self.require_campaign()
        if self._viewer is None or self._viewer.campaign is not campaign:
            self._viewer = Viewer(
                campaign=campaign,
                channel=caller.channel,
                language=caller.language,
                user=caller.user,
                is_gm=self.is_gm,
                access=caller.access,
            )
        return self._viewer

    def seen_campaign(self) -> Campaign:
        """Return the campaign as the caller may see it."""
        return self.viewer.seen

    def entry_renderer(self, entry: Entry) -> Renderer:
        """Return a renderer for showing an entry to the caller alone."""
        return self.viewer.renderer(entry.game)

    def roster(self, *, with_archived: bool = False) -> Roster:
        return Roster(self.viewer, with_archived=with_archived)

    def entry_number(self, label: str) -> int:
        """Find the stored number of an entry by the one that people see, such as `12` or `s3`."""
        campaign = self.require_campaign()
        if (number := campaign.entry_numbers.find(label, campaign.last_entry)) is None:
            raise Refusal("no-such-entry", entry=shorten_input(label.strip().removeprefix("#")))
        return number

    def entry_on_button(self, reference: int) -> int:
        """Find the stored number of the entry that a button names. Refuse if a restore lost that entry."""
        if (number := entry_referred_to(reference, self.require_campaign().restores)) is None:
            raise Refusal("button-outdated")
        return number

    def entry_label(self, number: int) -> str:
        return self.require_campaign().entry_numbers.label(number)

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
        rows = rows_of(refusal)
        if refusal.phrase.key == "no-character" and self.campaign and self.in_play:
            rows.append([build_button(self.campaign.id, self.plain_renderer)])
        return Reply(private=[Card(self.renderer.say(refusal.phrase), tone=Tone.WAITING, rows=rows)])
