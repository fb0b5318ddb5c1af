"""The pages of /help and /rule, made from what the game declares."""

from dataclasses import dataclass
from typing import Any

from bot.storage.records import Campaign
from bot.text.cards import Button, Card, pages, route
from bot.text.voice import Voice
from rules.core.options import Option
from rules.core.orders import Choices, Verb
from rules.core.phrases import Markup, Term
from rules.core.system import System, Topic
from rules.registry import SYSTEMS

START = "start"

_ACTION_PAGES = (Verb.ATTACK.value, Verb.HEAL.value, Verb.ACT.value)
_BUTTONS_IN_ROW = 3
_FIELD_LENGTH = 1000


@dataclass(frozen=True, kw_only=True)
class Audience:
    campaign: Campaign | None
    is_gm: bool
    has_character: bool
    inline: bool  # whether the host lets the bot read posts

    @property
    def game(self) -> System[Any] | None:
        """The game that can be played here now."""
        return self.campaign.game if self.campaign and not self.campaign.closed else None


def help_card(audience: Audience, page: str, voice: Voice) -> Card:
    offered = _pages_for(audience)
    page = page if page in offered else START
    buttons = [Button(voice(f"help-title-{one}"), route("help", one)) for one in offered if one != page]
    return Card(
        _text(audience, page, voice),
        title=voice(f"help-title-{page}"),
        rows=[buttons[first : first + _BUTTONS_IN_ROW] for first in range(0, len(buttons), _BUTTONS_IN_ROW)],
    )


def topic_card(game: System[Any], topic: Topic, chosen: Choices | None, voice: Voice) -> Card:
    """`chosen` is None outside a campaign, where the settings have their defaults."""
    lines = [_setting_line(one, chosen or {}, voice) for one in game.settings if one.id in topic.settings]
    heading = voice("topics-settings", here=chosen is not None)
    return Card(
        voice(f"rule-{topic.id}"),
        title=f"{voice.say(Term('system', game.id))} · {voice.say(Term('topic', topic.id))}",
        fields=[(heading, "\n".join(page)) for page in pages(lines, _FIELD_LENGTH) if page],
        footer=voice("topics-basis", basis=tuple(Term("basis", one) for one in topic.basis)),
    )


def _setting_line(setting: Option[Any], chosen: Choices, voice: Voice) -> str:
    term = Term("setting", setting.id)
    line = voice("setting-line", setting=term, value=setting.show(setting.of(chosen)))
    return "\n".join(filter(None, (line, voice.help(term))))


def _pages_for(audience: Audience) -> list[str]:
    if (game := audience.game) is None:
        return [START, "dice", "posts"]
    actions = [page for page in _ACTION_PAGES if game.actions_of(Verb(page))]
    return [START, *actions, "fight", "dice", "posts", "rules", *(["gm"] if audience.is_gm else [])]


def _text(audience: Audience, page: str, voice: Voice) -> str:
    if page == "dice":
        return voice("help-dice")
    if page == "posts":
        return voice("help-posts", inline=audience.inline)
    if audience.game and page != START:
        return "\n".join(_game_page(audience.game, page, voice))
    return _welcome(audience, voice)


def _welcome(audience: Audience, voice: Voice) -> str:
    if (campaign := audience.campaign) is None:
        return voice("help-no-campaign", games=tuple(Term("system", game) for game in SYSTEMS))
    if campaign.closed:
        return voice("help-closed", name=campaign.name)
    heading = voice("help-campaign", name=campaign.name, game=Term("system", campaign.system))
    if audience.is_gm:
        return f"{heading}\n{voice('help-for-gm')}"
    first_step = [] if audience.has_character else [voice("help-no-character")]
    return "\n".join([heading, *first_step, voice("help-for-player")])


def _game_page(game: System[Any], page: str, voice: Voice) -> list[str]:
    if page == "rules":
        return [voice("help-rules"), " · ".join(voice.say(Term("topic", topic.id)) for topic in game.topics)]
    if page == "fight":
        return [voice("help-fight"), *([voice("help-defence")] if game.defences else [])]
    if page == "gm":
        decrees = [_decree_line(action.id, voice) for action in game.actions_of(Verb.GM)]
        return [*decrees, voice("help-gm")]
    terms = [action.term for action in game.actions_of(Verb(page))]
    lines = [voice("help-action", action=term, help=Markup(voice.help(term))) for term in terms]
    return [voice(f"help-{page}"), *lines]


def _decree_line(action: str, voice: Voice) -> str:
    key = f"command-gm-{action}"
    description = Markup(voice.catalogue.format(key, None, "description"))
    return voice("help-command", command=Markup(f"{voice('command-gm')} {voice(key)}"), help=description)
