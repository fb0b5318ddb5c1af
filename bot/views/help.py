"""The pages of /help and /rule, made from what the game declares."""

from dataclasses import dataclass, replace
from typing import Any

from bot.storage.model.records import Campaign
from bot.text.cards import Button, Card, button_rows, paginate, route
from bot.text.renderer import Renderer
from bot.views.building import build_button
from rules.core.options import Option
from rules.core.orders import Choices, Verb
from rules.core.system import System, Topic
from rules.registry import NAMED_GAMES
from rules.text.phrases import Markup, Phrase, Term

START = "start"

_ACTION_PAGES = (Verb.ATTACK.value, Verb.HEAL.value, Verb.ACT.value)
_FOR_GMS = ("gm", "between", "own")
_BUTTONS_IN_ROW, _MOST_ROWS = 3, 5
_PLAIN_PAGES = ("turn", "dice", "map", "bag", "tables", "privacy", "between", "own")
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


def help_card(audience: Audience, page: str, renderer: Renderer) -> Card:
    offered = _pages_for(audience)
    page = page if page in offered else START
    buttons = [
        Button(renderer(f"help-title-{other}"), route("help", other)) for other in offered if other != page
    ]
    rows = [buttons[first : first + _BUTTONS_IN_ROW] for first in range(0, len(buttons), _BUTTONS_IN_ROW)]
    if page == START and audience.campaign and audience.game:
        make = build_button(
            audience.campaign.id, renderer, prominent=not (audience.has_character or audience.is_gm)
        )
        rows = [[make], *rows] if len(rows) < _MOST_ROWS else [[make, *rows[0]], *rows[1:]]
    return Card(
        _text(audience, page, renderer),
        title=renderer(f"help-title-{page}"),
        rows=rows,
    )


def topic_card(game: System[Any], topic: Topic, chosen: Choices | None, renderer: Renderer) -> Card:
    """Show a rule topic. `chosen` is None outside a campaign, where settings have their defaults."""
    settings = [setting for setting in game.settings if setting.id in topic.settings]
    lines = [_setting_line(setting, chosen or {}, renderer) for setting in settings]
    basis = tuple(Term("basis", source) for source in topic.basis)
    heading = renderer("topics-settings", here=chosen is not None)
    return Card(
        renderer.say(topic.text or Phrase(f"rule-{topic.id}")),
        title=f"{renderer.say(Term('system', game.id))} · {renderer.say(Term('topic', topic.id))}",
        fields=[(heading, "\n".join(page)) for page in paginate(lines, _FIELD_LENGTH) if page],
        footer=renderer("topics-basis", basis=basis) if basis else "",
    )


def term_card(game: System[Any], term: Term, renderer: Renderer) -> Card:
    """Explain a trait, a skill or the like, and offer the topic that covers it."""
    plain = replace(renderer, plain=True)
    buttons = [
        Button(plain("rule-read-topic", topic=Term("topic", topic.id)), route("rule", game.id, topic.id))
        for topic in game.topics
        if term in topic.covers or topic.id == f"{term.kind}s"
    ]
    return Card(
        renderer("rule-of-term", help=Markup(renderer.help(term).removesuffix("."))),
        title=f"{renderer.say(Term('system', game.id))} · {renderer.say(term)}",
        rows=button_rows(buttons),
    )


def _setting_line(setting: Option[Any], chosen: Choices, renderer: Renderer) -> str:
    term = Term("setting", setting.id)
    line = renderer("setting-line", setting=term, value=setting.show(setting.of(chosen)))
    return "\n".join(filter(None, (line, renderer.help(term))))


def _pages_for(audience: Audience) -> list[str]:
    if (game := audience.game) is None:
        return [START, "dice", "posts", "privacy", "own"]
    actions = [page for page in _ACTION_PAGES if game.actions_of(Verb(page))]
    for_players = [START, "turn", *actions, "fight", "map", "bag", "dice", "tables", "posts", "rules"]
    return [*for_players, "privacy", *(_FOR_GMS if audience.is_gm else ())]


def _text(audience: Audience, page: str, renderer: Renderer) -> str:
    if page in _PLAIN_PAGES:
        return renderer(f"help-{page}")
    if page == "posts":
        return renderer("help-posts", inline=audience.inline)
    if audience.game and page != START:
        return "\n".join(_game_page(audience.game, page, renderer))
    return _welcome(audience, renderer)


def _welcome(audience: Audience, renderer: Renderer) -> str:
    if (campaign := audience.campaign) is None:
        return renderer("help-no-campaign", games=tuple(Term("system", game) for game in NAMED_GAMES))
    if campaign.closed:
        return renderer("help-closed", name=campaign.name)
    heading = renderer("help-campaign", name=campaign.name, game=Term("system", campaign.system))
    if audience.is_gm:
        return f"{heading}\n{renderer('help-for-gm')}"
    first_step = [] if audience.has_character else [renderer("help-no-character")]
    return "\n".join([heading, *first_step, renderer("help-for-player")])


def _game_page(game: System[Any], page: str, renderer: Renderer) -> list[str]:
    if page == "rules":
        topics = " · ".join(renderer.say(Term("topic", topic.id)) for topic in game.topics)
        return [renderer("help-rules"), topics]
    if page == "fight":
        return [renderer("help-fight"), *([renderer("help-defence")] if game.defences else [])]
    if page == "gm":
        gm_actions = [_gm_action_line(action.id, renderer) for action in game.actions_of(Verb.GM)]
        return [*gm_actions, renderer("help-gm")]
    terms = [action.term for action in game.actions_of(Verb(page))]
    lines = [renderer("help-action", action=term, help=Markup(renderer.help(term))) for term in terms]
    return [renderer(f"help-{page}"), *lines]


def _gm_action_line(action: str, renderer: Renderer) -> str:
    key = f"command-gm-{action}"
    description = Markup(renderer.catalogue.format(key, None, "description"))
    command = Markup(f"{renderer('command-gm')} {renderer(key)}")
    return renderer("help-command", command=command, help=description)
