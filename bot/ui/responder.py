"""Answers interactions: in one round trip when it can, and with one handler for every error."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import TTLCache

from bot.services.calls import Reply
from bot.services.desk import Desk
from bot.storage.database import AlreadyApplied
from bot.text.cards import Card, Tone
from bot.text.voice import Voice
from bot.ui import messages
from bot.ui.callers import caller_of, language_of
from bot.ui.courier import Courier
from bot.ui.sending import SEND_FAILURES
from rules.core.phrases import Refusal

log = logging.getLogger(__name__)

# Discord allows three seconds. A defer fixes the reply's visibility, so it is a last resort.
_PATIENCE = 1.0
_REMEMBERED, _MINUTE = 5000, 60


class Responder:
    def __init__(self, desk: Desk, courier: Courier, commands_per_minute: int) -> None:
        self._desk, self._courier, self._limit = desk, courier, commands_per_minute
        self._seen: TTLCache[int, bool] = TTLCache(_REMEMBERED, _MINUTE)
        self._recent: TTLCache[int, deque[float]] = TTLCache(_REMEMBERED, _MINUTE)
        self._under_way: set[asyncio.Task[object]] = set()
        self._closing = False

    async def respond(
        self, interaction: discord.Interaction, work: Callable[[], Awaitable[Reply]], *, public: bool
    ) -> None:
        """`public` is what the reply will be if it is not a refusal."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = True
        if task := asyncio.current_task():
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)
        outcome = asyncio.ensure_future(self._outcome(interaction, work))
        await asyncio.wait([outcome], timeout=_PATIENCE)
        deferred = None if outcome.done() else await self._defer(interaction, public=public)
        await self._deliver(interaction, await outcome, deferred)

    async def apologise(self, interaction: discord.Interaction, error: BaseException) -> None:
        """For errors that arise before any service is reached."""
        if not interaction.response.is_done():
            await self._deliver(interaction, _apology(interaction, error), None)

    async def finish(self, seconds: float) -> None:
        """Turn new commands away, and wait for those that were begun."""
        self._closing = True
        if waiting := self._under_way - {asyncio.current_task()}:
            await asyncio.wait(waiting, timeout=seconds)

    async def _outcome(self, interaction: discord.Interaction, work: Callable[[], Awaitable[Reply]]) -> Reply:
        try:
            if turned_away := self._turn_away(interaction):
                return _private(turned_away)
            try:
                reply = await work()
            except Refusal as refusal:
                reason = refusal
                return await self._desk.look(caller_of(interaction), lambda visit: visit.refuse(reason))
        except AlreadyApplied:
            # A repeated interaction has had its answer, but a second tap is a new one.
            return (
                _private(Voice(language_of(interaction))("already-done")) if interaction.message else Reply()
            )
        except Exception as error:  # noqa: BLE001 - the one handler: it logs and apologises
            return _apology(interaction, error)
        if reply.post:
            self._courier.hold(reply.post)
        return reply

    def _turn_away(self, interaction: discord.Interaction) -> str | None:
        voice = Voice(language_of(interaction))
        if self._closing:
            return voice("too-busy")
        if not self._limit:
            return None
        now, times = time.monotonic(), self._recent.get(interaction.user.id) or deque(maxlen=self._limit)
        if len(times) == self._limit and now - times[0] < _MINUTE:
            return voice("too-fast", seconds=int(_MINUTE - (now - times[0])) + 1)
        times.append(now)
        self._recent[interaction.user.id] = times
        return None

    async def _defer(self, interaction: discord.Interaction, *, public: bool) -> bool:
        with suppress(*SEND_FAILURES):
            await interaction.response.defer(ephemeral=not public, thinking=True)
        return public

    async def _deliver(
        self, interaction: discord.Interaction, reply: Reply, deferred_public: bool | None
    ) -> None:
        sent = None
        try:
            if reply.form:
                await self._show_form(interaction, reply, deferred_public)
            elif first := reply.public or next(iter(reply.private), None):
                sent = await _first(interaction, first, reply, deferred_public)
                for card in reply.private if reply.public else reply.private[1:]:
                    await interaction.followup.send(ephemeral=True, **messages.message(card))
        except SEND_FAILURES as error:
            log.warning("Could not answer interaction %s: %s", interaction.id, error)
        finally:
            if reply.post:
                # The courier finds out whether a reply that seemed to fail had arrived after all.
                self._courier.release(reply.post, sent)
            if reply.wakes:
                self._courier.wake(reply.wakes)

    async def _show_form(
        self, interaction: discord.Interaction, reply: Reply, deferred_public: bool | None
    ) -> None:
        if reply.form and deferred_public is None:
            await interaction.response.send_modal(messages.modal(reply.form))
        else:
            late = _private(Voice(language_of(interaction))("too-busy"))
            await _first(interaction, late.private[0], late, deferred_public)


async def _first(
    interaction: discord.Interaction, card: Card, reply: Reply, deferred_public: bool | None
) -> int | None:
    """Send the first message of a reply, and return its id."""
    public = reply.public is not None
    if sum(map(len, card.files.values())) > interaction.filesize_limit:
        card = replace(card, text=Voice(language_of(interaction))("attachment-too-large"), files={})
    if deferred_public is None:
        if reply.in_place and interaction.message and interaction.message.flags.ephemeral:
            await interaction.response.edit_message(**messages.revision(card))
            return None
        return (
            await interaction.response.send_message(ephemeral=not public, **messages.message(card))
        ).message_id
    # An edit pings nobody, and a placeholder's visibility cannot change.
    if deferred_public == public and not card.pings:
        return (await interaction.edit_original_response(**messages.revision(card))).id
    await interaction.delete_original_response()
    sent: discord.WebhookMessage = await interaction.followup.send(
        ephemeral=not public, wait=True, **messages.message(card)
    )
    return sent.id


def _private(text: str) -> Reply:
    return Reply(private=[Card(text, tone=Tone.WAITING)])


def _apology(interaction: discord.Interaction, error: BaseException) -> Reply:
    incident = secrets.token_hex(4)
    log.error("Incident %s in interaction %s", incident, interaction.id, exc_info=error)
    return _private(Voice(language_of(interaction))("unexpected-error", incident=incident))
