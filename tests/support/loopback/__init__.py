"""The real `rentgen run` process, against a stand-in for Discord on loopback."""

from tests.support.loopback.models import Channel, Message, Reply, User
from tests.support.loopback.process import Bot, free_port, until
from tests.support.loopback.server import Discord
from tests.support.loopback.table import Table

__all__ = ["Bot", "Channel", "Discord", "Message", "Reply", "Table", "User", "free_port", "until"]
