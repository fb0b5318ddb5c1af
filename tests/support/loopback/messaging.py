"""Posting and editing messages, in a channel or in answer to an interaction."""

import time

from tests.support.loopback.limits import message_faults
from tests.support.loopback.models import (
    ATTACH_FILES,
    EMBED_LINKS,
    EPHEMERAL,
    LOADING,
    SEND_MESSAGES,
    Message,
    Refusal,
)

_MESSAGE, _THINKING, _UPDATE, _SUGGESTIONS, _FORM = 4, 5, 7, 8, 9


class Messaging:
    def __init__(self, discord):
        self._discord = discord
        self._nonces = {}

    def callback(self, reply, body, files):
        kind, data = body["type"], body.get("data") or {}
        if reply.acknowledged:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        if time.perf_counter() - reply.sent > self._discord.deadline:
            self._discord.faults.append(f"acknowledged after 3 s: {reply.payload['data']}")
            raise Refusal(404, 10062, "Unknown interaction")
        if kind == _MESSAGE:
            reply.original = self.post(reply.channel.id, data, files, reply)
        elif kind == _THINKING:
            viewer = reply.user.id if data.get("flags", 0) & EPHEMERAL else None
            reply.original = Message(reply.channel.id, {"flags": LOADING}, {}, viewer)
        elif kind == _UPDATE:
            self._edit(reply.original, data, files, reply)
        elif kind in (_SUGGESTIONS, _FORM):
            if len(data.get("choices", [])) > 25:
                self._discord.faults.append("over 25 autocomplete choices")
            reply.data = data
            reply.finish()
        reply.acknowledged = time.perf_counter()
        resource = {"type": kind} | (
            {"message": reply.original.json()} if kind in (_MESSAGE, _UPDATE) else {}
        )
        state = {"id": reply.payload["id"], "type": reply.payload["type"]}
        if reply.original:
            state["response_message_id"] = str(reply.original.id)
        return {"interaction": state, "resource": resource}

    def follow(self, reply, method, which, body, files):
        if not reply.acknowledged:
            raise Refusal(404, 10015, "Unknown Webhook")
        message = reply.original if which in (None, "@original") else self._discord.messages.get(int(which))
        thinking = message is not None and message.id not in self._discord.messages
        if method == "POST" and not thinking:
            return self.post(reply.channel.id, body, files, reply).json()
        if method == "DELETE" and message is reply.original:
            reply.original = None
        return self.on_message(message, "PATCH" if method == "POST" else method, body, files, reply)

    def as_allowed(self, channel_id, body, files):
        """What the bot's rights in a channel let through. An interaction's reply is not bound by them."""
        if channel_id in self._discord.direct:
            if not self._discord.allows_direct:
                raise Refusal(403, 50007, "Cannot send messages to this user")
            return body
        if (channel := self._discord.channels.get(channel_id)) is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if not channel.open_to_bot:
            raise Refusal(403, 50001, "Missing Access")
        if channel.locked:
            raise Refusal(403, 160005, "Thread is locked")
        denied = (channel.parent or channel).denied
        only_embeds = body.get("embeds") and not body.get("content")
        if denied & (SEND_MESSAGES | (ATTACH_FILES if files else 0) | (EMBED_LINKS if only_embeds else 0)):
            raise Refusal(403, 50013, "Missing Permissions")
        return body | {"embeds": []} if denied & EMBED_LINKS else body

    def post(self, channel_id, body, files, reply=None, *, webhook=False):
        if self._discord.drops_repeats and body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._nonces[body["nonce"]]
        private = reply and (body.get("flags") or 0) & EPHEMERAL
        message = self._edit(
            Message(channel_id, {}, {}, reply.user.id if private else None, webhook=webhook),
            body,
            files,
            reply,
        )
        self._nonces[body.get("nonce")] = message
        return message

    def history(self, channel_id, query):
        """A page of the public messages, newest first."""
        self.as_allowed(channel_id, {}, {})
        after, before = int(query.get("after", 0)), int(query.get("before", 1 << 64))
        limit, discord = int(query.get("limit", 50)), self._discord
        own = {
            message.id: message.json()
            for message in list(discord.messages.values())
            if message.channel_id == channel_id and message.viewer is None
        }
        found = [
            post
            for number, post in sorted((own | discord.posts).items())
            if post["channel_id"] == str(channel_id) and after < number < before
        ]
        return (found[:limit] if after else found[-limit:])[::-1]

    def on_message(self, message, method, body, files, reply=None):
        if message is None:
            raise Refusal(404, 10008, "Unknown Message")
        if method == "DELETE":
            self._discord.messages.pop(message.id, None)
            self._report("MESSAGE_DELETE", message)
            return None
        return (self._edit(message, body, files, reply) if method == "PATCH" else message).json()

    def _report(self, event, message):
        """The gateway tells the bot of its own acts too."""
        channel = self._discord.channels.get(message.channel_id)
        if channel and channel.open_to_bot and message.viewer is None:
            self._discord.dispatch(event, message.json() | {"guild_id": str(channel.guild_id)})

    def _edit(self, message, body, files, reply):
        if self._discord.outage:
            self._discord.refused_in_outage += 1
            raise Refusal(503, 0, "Service unavailable")
        if faults := list(message_faults(body)):
            self._discord.faults += faults
            raise Refusal(400, 50035, faults[0])
        message.body |= {"flags": 0} | body
        message.files = files if "attachments" in body else message.files | files
        self._report("MESSAGE_UPDATE" if message.id in self._discord.messages else "MESSAGE_CREATE", message)
        self._discord.messages[message.id] = message
        if reply:
            if not any(known is message for known in reply.messages):
                reply.messages.append(message)
            reply.finish()
        return message
