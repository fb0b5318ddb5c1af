"""A stand-in for Discord, written from its documentation and never compared with the live service.

It serves from a thread of its own, so that tests are plain synchronous code.
"""

import asyncio
import threading
from collections import deque
from typing import Any

from aiohttp import web

from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import Json
from tests.support.loopback.models import APP_ID, MEMBER_PERMISSIONS, Channel, Message, Reply, User, snowflake
from tests.support.loopback.rest import Rest, Trouble


class Discord:
    """One application. `faults` lists what the real service would have refused."""

    def __init__(self, guilds: int = 2) -> None:
        first = snowflake()
        # Neighbours in the list fall on different shards.
        self.guilds = [first + (number << 22) for number in range(guilds)]
        self.token = "stand-in.token-of-the-bot"
        self.commands: list[Json] = []
        self.channels: dict[int, Channel] = {}
        self.direct: set[int] = set()  # a private channel has its user's id
        self.messages: dict[int, Message] = {}
        self.replies: dict[str, Reply] = {}
        self.faults: list[str] = []
        self.outage, self.refused_in_outage = False, 0
        self.allows_message_content = self.allows_direct = self.drops_repeats = True
        self.installed_by: set[int] = set()  # users whose commands come through their own install alone
        self.cuts_downloads = False
        self.least_shards = 1
        self.deadline: float = 3  # for the first response
        self.round_trip: float = 0  # seconds
        self.uplink = 0  # bytes a second, which all requests share; 0 is no limit
        self.user_installs = True
        self.requests: deque[tuple[str, str, int]] = deque(maxlen=10_000)  # method, path and size
        self.posts: dict[int, Json] = {}  # people's own
        self.held_up = 0  # seconds that interactions seem to have spent on their way
        self.gateway, self._rest = Gateway(self), Rest(self)
        self._uploads: dict[str, bytes] = {}
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.port = self._soon(self._listen()).result()
        self.api_url = f"http://127.0.0.1:{self.port}/api/v10"
        self.gateway_url = self.advertised_gateway = f"ws://127.0.0.1:{self.port}/gateway"

    def close(self) -> None:
        self._soon(self._runner.cleanup()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)

    @property
    def connections(self) -> int:
        return self.gateway.connections

    def channel(self, guild: int = 0, parent: Channel | None = None) -> Channel:
        """A new text channel, or a thread of `parent`."""
        channel = Channel(parent.guild_id if parent else self.guilds[guild], parent)
        self.channels[channel.id] = channel
        self.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel.json())
        return channel

    def private_thread(self, parent: Channel) -> Channel:
        """The bot hears nothing of it until it is let in."""
        thread = Channel(parent.guild_id, parent, private=True)
        self.channels[thread.id] = thread
        return thread

    def let_in(self, thread: Channel) -> None:
        """What mentioning the bot there does."""
        thread.joined = True
        self.dispatch("THREAD_CREATE", thread.json())

    def seen_by(self, user: User, channel: Channel) -> list[Message]:
        return [
            m
            for m in list(self.messages.values())
            if m.channel_id == channel.id and m.viewer in (None, user.id)
        ]

    def slash(self, user: User, channel: Channel, path: str, options: Json, focused: str = "") -> Reply:
        """Send a slash command, or an autocomplete request if an option is `focused`."""
        name, *subcommands = path.split()
        command = node = self._child({"options": self.commands}, name, path)
        data: Json = {"id": command["id"], "name": name, "type": 1, "resolved": {}}
        level = data
        for word in subcommands:
            node = self._child(node, word, path)
            level["options"] = [{"name": word, "type": node["type"]}]
            level = level["options"][0]
        missing = [
            o["name"] for o in node.get("options", []) if o.get("required") and o["name"] not in options
        ]
        assert focused or not missing, f"/{path} requires {missing}"
        level["options"] = [
            self._option(self._child(node, key, path), value, data["resolved"], key == focused)
            for key, value in options.items()
        ]
        return self._interact(user, channel, 4 if focused else 2, data)

    def click(self, user: User, message: Message, custom_id: str) -> Reply:
        data = {"custom_id": custom_id, "component_type": 2}
        return self._interact(user, self.channels[message.channel_id], 3, data, message)

    def select(self, user: User, message: Message, custom_id: str, *values: str) -> Reply:
        data = {"custom_id": custom_id, "component_type": 3, "values": values}
        return self._interact(user, self.channels[message.channel_id], 3, data, message)

    def message_menu(self, user: User, channel: Channel, name: str, post: Json) -> Reply:
        command = next(one for one in self.commands if one["name"] == name)
        data = {"id": command["id"], "name": name, "type": 3, "target_id": post["id"]}
        return self._interact(user, channel, 2, data | {"resolved": {"messages": {post["id"]: post}}})

    def say(self, user: User, channel: Channel, text: str) -> Json:
        message = Message(channel.id, {"content": text}, {})
        author = {"guild_id": str(channel.guild_id), "author": user.json(), "member": user.member()}
        self.posts[message.id] = post = message.json() | author
        self.dispatch("MESSAGE_CREATE", post)
        return post

    def dispatch(self, event: str, data: Json) -> None:
        self._soon(self.gateway.broadcast(event, data))

    def forget(self) -> None:
        """A long run would slow down with all that it has posted."""
        self.messages.clear()
        self.posts.clear()
        self.channels.clear()

    # Faults.

    def trouble(self, pattern: str, status: int | None = None, **details: Any) -> Trouble:
        self._rest.troubles.append(trouble := Trouble(pattern, status, **details))
        return trouble

    def calm(self) -> None:
        for trouble in self._rest.troubles:
            trouble.held = False
        self._rest.troubles, self.outage, self.allows_direct, self.held_up = [], False, True, 0
        self.cuts_downloads, self.drops_repeats = False, True

    def repeat(self, reply: Reply) -> None:
        reply.repeated = True
        self.dispatch("INTERACTION_CREATE", reply.payload)

    def drop_gateway(self, code: int = 4000) -> None:
        self._soon(self.gateway.drop(code)).result()

    def delete(self, channel: Channel) -> None:
        del self.channels[channel.id]
        self.dispatch("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel.json())

    def deny(self, channel: Channel, permissions: int) -> None:
        channel.denied = permissions
        self.dispatch("CHANNEL_UPDATE", channel.json())

    # Interactions.

    @staticmethod
    def _child(node: Json, name: str, path: str) -> Json:
        found = [child for child in node.get("options", []) if child["name"] == name]
        assert found, f"/{path}: `{name}` is not registered"
        return found[0]

    def _option(self, spec: Json, value: Any, resolved: Json, focused: bool) -> Json:
        if isinstance(value, User):
            resolved.setdefault("users", {})[str(value.id)] = value.json()
            resolved.setdefault("members", {})[str(value.id)] = value.member()
            value = str(value.id)
        elif isinstance(value, Channel):
            resolved.setdefault("channels", {})[str(value.id)] = value.json() | {
                "permissions": str(MEMBER_PERMISSIONS)
            }
            value = str(value.id)
        elif isinstance(value, tuple):
            (filename, content), value = value, str(snowflake())
            self._uploads[value] = content
            url = f"http://127.0.0.1:{self.port}/cdn/{value}"
            resolved.setdefault("attachments", {})[value] = {
                "id": value,
                "filename": filename,
                "size": len(content),
                "url": url,
                "proxy_url": url,
            }
        elif spec["type"] == 3:
            value = str(value)
        for choice in spec.get("choices", []):
            if str(value).lower() in (
                name.lower() for name in [choice["name"], *(choice.get("name_localizations") or {}).values()]
            ):
                value = choice["value"]
        allowed = [choice["value"] for choice in spec.get("choices", [])]
        assert not allowed or value in allowed, f"{spec['name']}: {value!r} is not among {allowed}"
        return {"name": spec["name"], "type": spec["type"], "value": value} | (
            {"focused": True} if focused else {}
        )

    def _interact(
        self, user: User, channel: Channel, kind: int, data: Json, message: Message | None = None
    ) -> Reply:
        number = str(snowflake(self.held_up))
        payload = {
            "id": number,
            "token": f"interaction-token-{number}",
            "application_id": str(APP_ID),
            "type": kind,
            "version": 1,
            "guild_id": str(channel.guild_id),
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "member": user.member(),
            "locale": user.locale,
            "guild_locale": "ru",
            "context": 0,
            "app_permissions": str(channel.app_permissions),
            "attachment_size_limit": 10 << 20,
            "entitlements": [],
            "authorizing_integration_owners": {"0": str(channel.guild_id)},
            "data": data,
        }
        if user.id in self.installed_by:
            payload["authorizing_integration_owners"] = {"1": str(user.id)}
        if message:
            payload["message"] = message.json()
        reply = self.replies[payload["token"]] = Reply(payload, user, channel, original=message)
        self.dispatch("INTERACTION_CREATE", payload)
        return reply

    # Serving.

    def _soon(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        if status := (await self._rest.meet_trouble("CONNECT /gateway")).status:
            return web.Response(status=status)
        return await self.gateway.serve(request)

    async def _download(self, request: web.Request) -> web.StreamResponse:
        content = self._uploads[request.match_info["id"]]
        if not self.cuts_downloads:
            return web.Response(body=content)
        response = web.StreamResponse(headers={"Content-Length": str(len(content))})
        await response.prepare(request)
        await response.write(content[: len(content) // 2])
        request.transport.close()
        return response

    async def _listen(self) -> int:
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway{tail:/?}", self._connect)
        app.router.add_get("/cdn/{id}", self._download)
        app.router.add_route("*", "/api/{tail:.*}", self._rest.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return self._runner.addresses[0][1]
