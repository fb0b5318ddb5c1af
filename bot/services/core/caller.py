"""The caller of a service, and its reply."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.secrecy.channels import Access
from bot.storage.model.records import Post
from bot.text.cards import Card, Form

TIMER = 0


@dataclass(frozen=True, kw_only=True)
class Caller:
    user: int
    guild: int = 0  # 0 outside a server
    channel: int = 0
    parent: int | None = None  # of a thread
    origin: str  # the interaction, message or timer
    language: str = "ru"
    manages_server: bool = False
    roles: frozenset[int] = frozenset()
    # Set where the campaign is not found by the channel, as for a button in the crit channel.
    campaign: int | None = None
    # Without it, who reads a channel is taken from the last command there.
    access: Access | None = field(default=None, repr=False, compare=False)
    # The interaction's. Without one, the post sender sends the post.
    token: str | None = field(default=None, repr=False)

    @property
    def channel_and_parent(self) -> tuple[int, ...]:
        return (self.channel, self.parent) if self.parent else (self.channel,)


@dataclass(frozen=True)
class NamedChannel:
    """A channel that a command names."""

    channel: int
    parent: int | None
    caller_may_post: bool


@dataclass(frozen=True, kw_only=True)
class Reply:
    public: Card | None = None
    private: Sequence[Card] = ()
    form: Form | None = None
    post: Post | None = None  # the outbox row that `public` fulfils
    wakes: int | None = None  # a campaign with more for the post sender to send
    in_place: bool = False  # the private card replaces the message whose button was pressed
