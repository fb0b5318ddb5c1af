"""The REST API, and the troubles that a test can put in its way."""

import asyncio
import json
import re
from dataclasses import dataclass

from aiohttp import web

from tests.support.loopback.limits import command_faults
from tests.support.loopback.messaging import Messaging
from tests.support.loopback.models import APP_ID, BOT, MANAGE_WEBHOOKS, Refusal, User, snowflake

_MESSAGE_CONTENT_ALLOWED = 1 << 19
_PIECE = 8 << 10


@dataclass
class Trouble:
    """Befalls the next `times` requests whose "METHOD /path" matches; the socket's is "CONNECT /gateway"."""

    pattern: str
    status: int | None = None
    code: int = 0
    times: float = 1
    held: bool = False  # the request waits until this is cleared
    served: bool = False  # the request takes effect, and only its response is lost
    met: int = 0


def _respond(data, status=200):
    # discord.py parses a body only if the content type has no charset, and obeys a 429 only if it has Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _content(request):
    body, files = {}, {}
    if request.content_type.startswith("multipart/"):
        async for part in await request.multipart():
            if part.name == "payload_json":
                body = json.loads(await part.text())
            else:
                files[part.filename] = bytes(await part.read())
    elif request.can_read_body:
        body = await request.json()
    return body, files


class Rest:
    def __init__(self, discord):
        self._discord, self._messaging = discord, Messaging(discord)
        self._hooks = {}
        self._uplink = asyncio.Lock()
        self.troubles = []

    async def serve(self, request):
        path = re.sub(r"^/api/v\d+", "", request.path)
        try:
            body, files = await _content(request)
        except ConnectionError:
            return web.Response(status=400)
        self._discord.requests.append((request.method, path, request.content.total_bytes))
        await self._travel(request.content.total_bytes)
        response = await self._answer(request, path, body, files)
        await self._travel(0)
        return response

    async def _travel(self, size):
        """Take as long as one way does. Requests share the uplink a piece at a time."""
        if uplink := self._discord.uplink:
            for sent in range(0, size, _PIECE):
                async with self._uplink:
                    await asyncio.sleep(min(_PIECE, size - sent) / uplink)
        if self._discord.round_trip:
            await asyncio.sleep(self._discord.round_trip / 2)

    async def _answer(self, request, path, body, files):
        trouble = await self.meet_trouble(f"{request.method} {path}")
        try:
            if request.headers.get("Authorization") not in (None, f"Bot {self._discord.token}"):
                raise Refusal(401, 0, "401: Unauthorized")
            if trouble.served or not trouble.status:
                data = self._route(request.method, path.strip("/").split("/"), request.query, body, files)
            if trouble.status:
                raise Refusal(trouble.status, trouble.code, "Trouble")
        except Refusal as refusal:
            status, code, reason = refusal.args
            return _respond({"code": code, "message": reason, "retry_after": 0.2}, status)
        return web.Response(status=204) if data is None else _respond(data)

    async def meet_trouble(self, line):
        for trouble in self.troubles:
            if trouble.met < trouble.times and re.search(trouble.pattern, line):
                trouble.met += 1
                while trouble.held:  # noqa: ASYNC110 - another thread clears it
                    await asyncio.sleep(0.01)
                return trouble
        return Trouble("")

    def _route(self, method, path, query, body, files):
        replies, messaging = self._discord.replies, self._messaging
        match path:
            case ["interactions", _, token, "callback"]:
                return messaging.callback(replies[token], body, files)
            case ["webhooks", _, token] if token in self._hooks:
                channel = int(query.get("thread_id", self._hooks[token]))
                return messaging.post(channel, body, files, webhook=True).json()
            case ["webhooks", _, token, *rest] if token in replies:
                return messaging.follow(replies[token], method, rest[1] if rest else None, body, files)
            case ["channels", channel, *rest]:
                return self._channel(method, int(channel), rest, query, body, files)
            case ["applications", _, *_, "commands"]:
                return self._commands(method, body)
        return self._account(path, body)

    def _account(self, path, body):
        discord = self._discord
        match path:
            case ["users", "@me"]:
                return BOT.json()
            case ["oauth2", "applications", "@me"] | ["applications", "@me"]:
                return {
                    "id": str(APP_ID),
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "bot_public": True,
                    "bot_require_code_grant": False,
                    "owner": BOT.json(),
                    "verify_key": "",
                    "flags": _MESSAGE_CONTENT_ALLOWED * discord.allows_message_content,
                    "integration_types_config": {"0": {}} | ({"1": {}} if discord.user_installs else {}),
                }
            case ["gateway", *_]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {
                    "url": discord.advertised_gateway,
                    "shards": discord.least_shards,
                    "session_start_limit": limit,
                }
            case ["users", "@me", "channels"]:
                user = User("dm", id=int(body["recipient_id"]))
                discord.direct.add(user.id)
                return {"id": str(user.id), "type": 1, "recipients": [user.json()]}
            case ["users", user]:
                return User("someone", id=int(user)).json()
            case ["guilds", _, "members", user]:
                return User("someone", id=int(user)).member()
        raise Refusal(404, 0, f"the stand-in has no {path}")

    def _commands(self, method, body):
        discord = self._discord
        if method == "PUT":
            if not discord.user_installs and any(
                1 in command.get("integration_types", ()) for command in body
            ):
                raise Refusal(400, 50035, "The application does not support user installs")
            discord.faults += [fault for c in body if c.get("type", 1) == 1 for fault in command_faults(c)]
            fixed = {"application_id": str(APP_ID), "version": "1"}
            discord.commands = [{"description": ""} | c | fixed | {"id": str(snowflake())} for c in body]
        return discord.commands

    def _channel(self, method, channel, path, query, body, files):
        messaging, known = self._messaging, self._discord.channels.get(channel)
        match path:
            case [] if known:
                if not known.open_to_bot:
                    raise Refusal(403, 50001, "Missing Access")
                if "archived" in body:
                    known.archived = body["archived"]
                    self._discord.dispatch("THREAD_UPDATE", known.json())
                return known.json()
            case ["webhooks"]:
                return self._webhooks(method, channel)
            case ["messages"] if method == "POST":
                return messaging.post(channel, messaging.as_allowed(channel, body, files), files).json()
            case ["messages"]:
                return messaging.history(channel, query)
            case ["messages", _] if known and known.archived and method == "PATCH":
                raise Refusal(400, 50083, "Thread is archived")
            case ["messages", message]:
                allowed = messaging.as_allowed(channel, body, files)
                return messaging.on_message(self._discord.messages.get(int(message)), method, allowed, files)
            case _ if {"pins", "typing", "reactions"} & set(path):
                return None
        raise Refusal(404, 10003, "Unknown Channel")

    def _webhooks(self, method, channel):
        if self._discord.channels[channel].denied & MANAGE_WEBHOOKS:
            raise Refusal(403, 50013, "Missing Permissions")
        if method == "POST":
            self._hooks[f"h{channel}"] = channel
        hook = {
            "id": str(channel),
            "type": 1,
            "token": f"h{channel}",
            "channel_id": str(channel),
            "name": "hook",
            "user": BOT.json(),
            "application_id": str(APP_ID),
        }
        return hook if method == "POST" else [hook] * (f"h{channel}" in self._hooks)
