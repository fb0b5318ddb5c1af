"""Running a service in a transaction or against a reader, and turning its refusal into a reply."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from bot.services.core.caller import Caller, Reply
from bot.services.core.context import CallContext
from bot.storage.database import Database
from bot.storage.transaction import Reader
from rules.text.phrases import Refusal

T = TypeVar("T")
Service: TypeAlias = Callable[[CallContext], Reply]

# Past this many waiting commands, a reply would come too late to be of use.
_MOST_WAITING = 1000


class ServiceRunner:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database, self.now = database, now

    async def change(self, caller: Caller, service: Service) -> Reply:
        """Run a service, committing state, journal and posts together. It must refuse before it stages."""
        if self.database.backlog >= _MOST_WAITING:
            raise Refusal("too-busy")
        serve = partial(self._serve, caller, service)
        return await self.database.write(serve, caller.channel_and_parent, caller.campaign)

    async def look(self, caller: Caller, service: Service) -> Reply:
        serve = partial(self._serve, caller, service)
        return await self.database.read(serve, caller.channel_and_parent, caller.campaign)

    async def query(self, caller: Caller, question: Callable[[CallContext], T]) -> T:
        """Read something other than a reply. A refusal is raised."""
        return await self.database.read(
            lambda store: question(CallContext(store, caller, self.now())),
            caller.channel_and_parent,
            caller.campaign,
        )

    def _serve(self, caller: Caller, service: Service, store: Reader) -> Reply:
        context = CallContext(store, caller, self.now())
        try:
            return service(context)
        except Refusal as refusal:
            return context.refuse(refusal)
