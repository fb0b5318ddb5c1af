"""Answers interactions: in one round trip when it can, and with one handler for every error."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import cast

import discord
from cachetools import LRUCache, TTLCache

from bot.services.core import Reply, ServiceRunner
from bot.storage.database import AlreadyApplied
from bot.text.cards import Card, Tone
from bot.text.renderer import Renderer
from bot.ui.answering import Answer
from bot.ui.callers import caller_of, language_of
from bot.ui.channels import is_outside_thread
from bot.ui.failures import cancel_and_wait, is_database_unavailable, is_disk_full
from bot.ui.lateness import LatenessDetector
from bot.ui.pictures import Pictures
from bot.ui.post_sender import PostSender
from bot.ui.sending import SEND_FAILURES, is_malformed
from rules.text.phrases import Markup, Refusal

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[Reply]]

# People wait about a second for a sign of life. A defer fixes the reply's visibility, so it is a last resort.
_DEFER_AFTER = 0.7
_CACHE_SIZE, _MINUTE, _HOUR = 5000, 60, 3600


class Responder:
    def __init__(
        self, runner: ServiceRunner, sender: PostSender, pictures: Pictures, commands_per_minute: int
    ) -> None:
        self._pictures = pictures
        self._runner, self._sender, self._limit = runner, sender, commands_per_minute
        self._seen: LRUCache[int, bool] = LRUCache(_CACHE_SIZE)
        self._command_times: TTLCache[int, deque[float]] = TTLCache(_CACHE_SIZE, _MINUTE)
        self._asked_in: TTLCache[tuple[int, int | None], bool] = TTLCache(_CACHE_SIZE, _HOUR)
        self._running: set[asyncio.Task[object]] = set()
        self._closing = False
        self.lateness = LatenessDetector()
        self.on_answer: Callable[[str, float], None] = lambda _outcome, _seconds: None

    async def respond(self, interaction: discord.Interaction, work: Work, *, public: bool) -> None:
        """Run the work and send its reply. `public` is the reply's visibility unless it is a refusal."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = True
        self._running.add(task := cast("asyncio.Task[object]", asyncio.current_task()))
        began = time.perf_counter()
        try:
            outcome = await self._serve(Answer(interaction, self._pictures), work, public=public)
        finally:
            self._running.discard(task)
        seconds = time.perf_counter() - began
        log.debug("Interaction %s: %s in %.3f s", interaction.id, outcome, seconds)
        self.on_answer(outcome, seconds)

    async def report_error(self, interaction: discord.Interaction, error: BaseException) -> None:
        """Report an error that arose before any service was reached."""
        reply = _error_reply(interaction, error)
        if not interaction.response.is_done():
            await self._deliver(Answer(interaction, self._pictures), reply)

    def rejection_for(self, user: int, language: str) -> str | None:
        """Return why this user's command is rejected now, or else count it towards their rate limit."""
        if self._closing:
            return Renderer(language)("restarting")
        if not self._limit:
            return None
        now, times = time.monotonic(), self._command_times.get(user) or deque(maxlen=self._limit)
        if len(times) == self._limit and now - times[0] < _MINUTE:
            return Renderer(language)("too-fast", seconds=int(_MINUTE - (now - times[0])) + 1)
        times.append(now)
        self._command_times[user] = times
        return None

    async def finish(self, seconds: float) -> None:
        """Reject new commands, and wait for running ones. One that is cancelled leaves its post stored."""
        self._closing = True
        if waiting := self._running - {asyncio.current_task()}:
            await asyncio.wait(waiting, timeout=seconds)
            await cancel_and_wait(waiting)

    async def _serve(self, answer: Answer, work: Work, *, public: bool) -> str:
        interaction = answer.interaction
        # Whoever was told that the bot did not respond has typed the command again.
        if self.lateness.may_have_expired(interaction):
            if not await answer.defer(public=public, only_if_first=True):
                return "expired"
            self.lateness.reset_baseline(interaction)
        with self._sender.followups.answering(interaction) as followup:
            working = self._outcome(interaction, work)
            outcome, reply = await answer.defer_if_slow(working, patience=_DEFER_AFTER, public=public)
            if not await self._deliver(answer, reply):
                return "unanswered"
            # A user's own install has no campaign, and few follow-ups.
            followup.usable = bool(caller_of(interaction).guild and (reply.public or reply.private))
        if reply.post and isinstance(interaction.channel, discord.Thread):
            await self._ask_for_thread_invitation(answer)
        return outcome

    async def _ask_for_thread_invitation(self, answer: Answer) -> None:
        interaction = answer.interaction
        asked = (interaction.user.id, interaction.channel_id)
        with suppress(*SEND_FAILURES):
            if asked not in self._asked_in and await is_outside_thread(interaction):
                self._asked_in[asked] = True
                renderer, bot = Renderer(language_of(interaction)), Markup(f"<@{interaction.application_id}>")
                await answer.send(_private(renderer("thread-private", bot=bot)))

    async def _outcome(self, interaction: discord.Interaction, work: Work) -> tuple[str, Reply]:
        language = language_of(interaction)
        if rejection := self.rejection_for(interaction.user.id, language):
            return "turned_away", _private(rejection)
        try:
            reply = await self._reply_or_refusal(interaction, work)
        except AlreadyApplied:
            # A repeated interaction has had its answer, but a second tap is a new one.
            done = _private(Renderer(language)("already-done"))
            return "repeated", done if interaction.message else Reply()
        except Exception as error:  # noqa: BLE001 - the one handler: it logs and apologises
            return "failed", _error_reply(interaction, error)
        if reply.post:
            self._sender.hold(reply.post)
        return "answered", reply

    async def _reply_or_refusal(self, interaction: discord.Interaction, work: Work) -> Reply:
        try:
            return await work()
        except Refusal as refusal:
            reason = refusal
            return await self._runner.look(caller_of(interaction), lambda context: context.refuse(reason))

    async def _deliver(self, answer: Answer, reply: Reply) -> bool:
        try:
            await answer.send(reply)
        except Exception as error:  # noqa: BLE001 - logged either way
            if isinstance(error, SEND_FAILURES) and not is_malformed(error):
                log.warning("Could not answer interaction %s: %s", answer.interaction.id, error)
            else:
                with suppress(*SEND_FAILURES):
                    await answer.send(_error_reply(answer.interaction, error))
            return False
        finally:
            if reply.post:
                # The post sender finds out whether a reply that seemed to fail had arrived after all.
                self._sender.release(reply.post, answer.public_message, tried=answer.tried_public)
            if reply.wakes:
                self._sender.wake(reply.wakes)
        return True


def _private(text: str) -> Reply:
    return Reply(private=[Card(text, tone=Tone.WAITING)])


def _error_reply(interaction: discord.Interaction, error: BaseException) -> Reply:
    renderer = Renderer(language_of(interaction))
    if is_disk_full(error):
        log.error("The disk is full: interaction %s was not stored", interaction.id)
        return _private(renderer("disk-full"))
    if is_database_unavailable(error):
        log.error("The database is away: interaction %s may not be stored", interaction.id)
        return _private(renderer("database-away"))
    incident = secrets.token_hex(4)
    log.error("Incident %s in interaction %s", incident, interaction.id, exc_info=error)
    return _private(renderer("unexpected-error", incident=incident))
