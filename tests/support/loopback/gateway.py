"""The gateway: sessions by shard, which can be dropped and resumed."""

from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.support.loopback.models import APP_ID, BOT, BOT_PERMISSIONS, snowflake

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_MESSAGE_CONTENT = 1 << 15
_SHARDING_REQUIRED, _DISALLOWED_INTENTS = 4011, 4014


@dataclass
class Session:
    guilds: set[int]
    socket: web.WebSocketResponse | None
    sequence: int = 0
    missed: list = field(default_factory=list)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._sessions = {}
        self.identified = self.resumed = 0

    @property
    def connections(self):
        return sum(session.socket is not None for session in list(self._sessions.values()))

    async def broadcast(self, event, data):
        for session in list(self._sessions.values()):
            if int(data["guild_id"]) in session.guilds:
                await self._emit(session, event, data)

    async def drop(self, code):
        """Close every connection. What is dispatched meanwhile is replayed to a session that resumes."""
        for session in list(self._sessions.values()):
            if socket := session.socket:
                session.socket = None
                await socket.close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                packet = frame.json() if frame.type == WSMsgType.TEXT else {"op": None}
                if packet["op"] == _HEARTBEAT:
                    await socket.send_json({"op": _HEARTBEAT_ACK})
                elif packet["op"] == _IDENTIFY:
                    await self._identify(socket, packet["d"])
                elif packet["op"] == _RESUME:
                    await self._resume(socket, packet["d"]["session_id"])
        except ConnectionError:
            pass
        finally:
            self._sessions = {
                name: kept for name, kept in self._sessions.items() if kept.socket is not socket
            }
        return socket

    async def _emit(self, session, event, data):
        if session.socket is None:
            session.missed.append((event, data))
            return
        session.sequence += 1
        with suppress(ConnectionError):
            await session.socket.send_json({"op": _DISPATCH, "s": session.sequence, "t": event, "d": data})

    async def _identify(self, socket, hello):
        discord, (shard, count) = self._discord, hello.get("shard") or [0, 1]
        self.identified += 1
        if hello["intents"] & _MESSAGE_CONTENT and not discord.allows_message_content:
            await socket.close(code=_DISALLOWED_INTENTS)
            return
        if count < discord.least_shards:
            await socket.close(code=_SHARDING_REQUIRED)
            return
        name = str(snowflake())
        session = Session({guild for guild in discord.guilds if (guild >> 22) % count == shard}, socket)
        ready = {
            "v": 10,
            "user": BOT.json(),
            "session_id": name,
            "shard": [shard, count],
            "application": {"id": str(APP_ID), "flags": 0},
            "resume_gateway_url": discord.gateway_url,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in session.guilds],
        }
        await self._emit(session, "READY", ready)
        for guild in session.guilds:
            await self._emit(session, "GUILD_CREATE", self._guild(guild))
        self._sessions[name] = session

    async def _resume(self, socket, name):
        if (session := self._sessions.get(name)) is None:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
            return
        session.socket = socket
        while session.missed:
            await self._emit(session, *session.missed.pop(0))
        await self._emit(session, "RESUMED", {})
        self.resumed += 1

    def _guild(self, guild_id):
        here = [channel for channel in list(self._discord.channels.values()) if channel.guild_id == guild_id]
        everyone = {
            "id": str(guild_id),
            "name": "@everyone",
            "permissions": str(BOT_PERMISSIONS),
            "position": 0,
            "color": 0,
            "hoist": False,
            "managed": False,
            "mentionable": False,
        }
        return {
            "id": str(guild_id),
            "name": "server",
            "owner_id": "1",
            "preferred_locale": "ru",
            "unavailable": False,
            "member_count": 1,
            "roles": [everyone],
            "members": [BOT.member()],
            "features": [],
            "channels": [c.json() for c in here if not c.parent],
            "threads": [c.json() for c in here if c.parent and c.open_to_bot and not c.archived],
        }
