"""The messages that answer one interaction, within Discord's rules on defers and follow-ups."""

import asyncio
import logging
from collections.abc import Awaitable
from dataclasses import replace
from typing import TypeVar

import discord

from bot.services.core import Reply
from bot.text.cards import Card, Tone
from bot.text.renderer import Renderer
from bot.ui import forms, messages
from bot.ui.callers import language_of
from bot.ui.permissions import with_lacking_permissions
from bot.ui.pictures import Pictures
from bot.ui.sending import SEND_FAILURES

log = logging.getLogger(__name__)

T = TypeVar("T")

# Also what a retry gets when the first attempt arrived and only its response was lost.
_ALREADY_ACKNOWLEDGED = 40060
_SMALL_UPLOAD = 8 << 10  # as quick to send as a long post


class Answer:
    def __init__(self, interaction: discord.Interaction, pictures: Pictures) -> None:
        self.interaction, self._pictures = interaction, pictures
        self.deferred = False
        self.public_message: int | None = None  # set once it is known to have arrived
        self.tried_public = False  # if not, no response of this interaction can show its post
        self._thinking = self._thinking_publicly = self._sent_any = False
        self._may_be_repeat = False  # then its first response may be a post, which must not be deleted

    async def defer(self, *, public: bool, only_if_first: bool = False) -> bool:
        """Defer, and return whether the interaction is still valid. `only_if_first` rejects a repeat."""
        # A private message that may yet be redrawn needs no placeholder beside it.
        thinking = public or not self._on_private_message
        try:
            await self.interaction.response.defer(ephemeral=not public, thinking=thinking)
        except SEND_FAILURES as error:
            if only_if_first or getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
                log.warning("Could not defer interaction %s: %s", self.interaction.id, error)
                return False
            self._may_be_repeat = True
        self.deferred, self._thinking, self._thinking_publicly = True, thinking, public
        return True

    async def defer_if_slow(self, work: Awaitable[T], *, patience: float, public: bool) -> T:
        """Await the work, and defer if it takes longer than `patience` seconds."""
        deferring: list[asyncio.Task[bool]] = []

        def begin() -> None:
            if not self.deferred:
                deferring.append(asyncio.create_task(self.defer(public=public)))

        timer = asyncio.get_running_loop().call_later(patience, begin)
        try:
            result = await work
        finally:
            timer.cancel()
        for task in deferring:
            await task
        return result

    async def send(self, reply: Reply) -> None:
        if reply.form and not self.deferred:
            await self.interaction.response.send_modal(forms.modal(reply.form))
            return
        if reply.form:
            await self._post(Card(self._renderer("too-busy"), tone=Tone.WAITING), public=False)
        redraws = reply.in_place and bool(reply.private) and self._on_private_message
        # Only the first response can redraw. The post sender then sends the post, and never twice.
        if reply.public and not (redraws and reply.post):
            self.tried_public = True
            await self._post(with_lacking_permissions(reply.public, self.interaction), public=True)
        for card in reply.private:
            await self._post(card, public=False, in_place=redraws)

    @property
    def _renderer(self) -> Renderer:
        return Renderer(language_of(self.interaction))

    @property
    def _on_private_message(self) -> bool:
        pressed = self.interaction.message
        return pressed is not None and pressed.flags.ephemeral

    async def _post(self, card: Card, *, public: bool, in_place: bool = False) -> None:
        if sum(map(len, card.files.values())) > self.interaction.filesize_limit:
            card = replace(card, text=self._renderer("attachment-too-large"), files={})
        is_slow = card.drawing or card.picture or messages.upload_size(card) > _SMALL_UPLOAD
        if is_slow and not (self.deferred or self._sent_any):
            await self.defer(public=public)
        card = await self._pictures.draw(
            card, self.interaction.channel_id or 0, language_of(self.interaction)
        )
        message: int | None
        if self._sent_any:
            message = await self._follow_up(card, public=public)
        elif self._thinking:
            message = await self._replace_placeholder(card, public=public)
        elif self.deferred and in_place:
            message = (await self.interaction.edit_original_response(**messages.edit_arguments(card))).id
        elif self.deferred:
            message = await self._follow_up(card, public=public)
        else:
            message = await self._respond(card, public=public, in_place=in_place)
        self._sent_any = True
        if public:
            self.public_message = message
            if self._thinking_publicly and card.pings:
                # An edit pings nobody.
                pings = messages.send_arguments(Card("", pings=card.pings), as_text=True)
                await self.interaction.followup.send(**pings)

    async def _respond(self, card: Card, *, public: bool, in_place: bool) -> int | None:
        response = self.interaction.response
        try:
            if in_place:
                await response.edit_message(**messages.edit_arguments(card))
                return None
            return (
                await response.send_message(ephemeral=not public, **messages.send_arguments(card))
            ).message_id
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            return None

    async def _replace_placeholder(self, card: Card, *, public: bool) -> int:
        if public == self._thinking_publicly:
            # After a crash the post sender finds an edited placeholder again, but never a follow-up.
            return (await self.interaction.edit_original_response(**messages.edit_arguments(card))).id
        # A placeholder's visibility cannot change.
        if not self._may_be_repeat or (await self.interaction.original_response()).flags.loading:
            await self.interaction.delete_original_response()
        self._sent_any = True
        return await self._follow_up(card, public=public)

    async def _follow_up(self, card: Card, *, public: bool) -> int:
        sent: discord.WebhookMessage = await self.interaction.followup.send(
            ephemeral=not public, wait=True, **messages.send_arguments(card)
        )
        return sent.id
