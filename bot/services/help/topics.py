"""/rule: a topic of the campaign's game, or of any game where there is no campaign."""

from typing import Any

from bot.services.autocomplete.choices import Suggestions, TypedOptions, suggest_matching
from bot.services.core import CallContext, Reply
from bot.text.cards import Button, Card, route
from bot.text.renderer import Renderer
from bot.text.terms import glossary
from bot.views.help import topic_card
from rules.core.system import System
from rules.registry import SYSTEMS
from rules.text.glossary import id_of
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Name, Refusal, Term


def explain(context: CallContext, text: str) -> Reply:
    games, name = _games_and_topic(context, text)
    indexes = {game.id: _topic_index(game) for game in games}
    found = {game: id_of(index[fold(name)]) for game, index in indexes.items() if fold(name) in index}
    if not found:
        raise unknown_name_refusal("topic", name, _names_by_spelling(games, context.caller.language))
    if len(found) == 1:
        return show(context, *found.popitem())
    buttons = [
        Button(context.plain_renderer.say(Term("system", game)), route("rule", game, topic))
        for game, topic in found.items()
    ]
    return Reply(private=[Card(context.renderer("topics-which-game"), rows=[buttons])])


def show(context: CallContext, game_id: str, topic_id: str) -> Reply:
    campaign = context.campaign
    here = campaign is not None and campaign.system == game_id
    game = campaign.game if campaign and here else SYSTEMS.get(game_id)
    topic = next((topic for topic in game.topics if topic.id == topic_id), None) if game else None
    if game is None or topic is None:
        raise Refusal("button-outdated")
    chosen = campaign.settings if campaign and here else None
    card = topic_card(game, topic, chosen, Renderer(context.caller.language, game))
    return Reply(private=[card], in_place=True)


def names(context: CallContext, typing: TypedOptions) -> Suggestions:
    if context.campaign:
        return suggest_matching(context, typing.text, _terms(context.campaign.game))
    games, text = _games_and_topic(context, typing.text)
    found: Suggestions = []
    for game in games:
        context.system = game
        title = context.plain_renderer.say(Term("system", game.id))
        found += [(f"{title}: {name}",) * 2 for name, _ in suggest_matching(context, text, _terms(game))]
    return found


def _games_and_topic(context: CallContext, text: str) -> tuple[list[System[Any]], str]:
    """Split text into the games to search and a topic. Outside a campaign, `game:` may precede it."""
    if context.campaign:
        return [context.campaign.game], text
    title, _, rest = text.partition(":")
    named = glossary().index(Term("system", game) for game in SYSTEMS).get(fold(title))
    return ([SYSTEMS[id_of(named)]], rest.strip()) if named else (list(SYSTEMS.values()), text)


def _terms(game: System[Any]) -> list[Term]:
    return [Term("topic", topic.id) for topic in game.topics]


def _topic_index(game: System[Any]) -> dict[str, Name]:
    """Index the topics by their own spellings, and then by those of the terms that they cover."""
    covered = {
        spelling: Term("topic", topic.id)
        for topic in game.topics
        for spelling in game.glossary.index(topic.covers)
    }
    return covered | game.glossary.index(_terms(game))


def _names_by_spelling(games: list[System[Any]], language: str) -> dict[str, Name]:
    """Translate the topics' names now, since a refusal outside a campaign has no game's catalogue."""
    return {
        spelling: game.glossary.name(term, language)
        for game in games
        for spelling, term in _topic_index(game).items()
    }
