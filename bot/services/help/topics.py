"""/rule: a topic, a trait, an action or a thing of the campaign's game, or of any game outside one."""

from typing import Any

from bot.secrecy.catalogue import known_catalogue
from bot.services.autocomplete.choices import Suggestions, TypedOptions, suggest_matching
from bot.services.core import CallContext, Reply
from bot.text.cards import Button, Card, paginate, route
from bot.text.renderer import Renderer
from bot.text.terms import glossary
from bot.views.help import term_card, topic_card
from rules.catalogue.describing import describe_entry
from rules.core.orders import Verb
from rules.core.system import System
from rules.core.things.catalogue import THING
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES, id_of
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Name, Refusal, Term

_TOPIC = "topic"
_EXPLAINED_KINDS = ("trait", "perk", "talent", "feature", "skill", "attribute", "characteristic")
_EXPLAINED_VERBS = (Verb.ATTACK, Verb.HEAL, Verb.ACT)


def explain(context: CallContext, text: str) -> Reply:
    games, name = _games_and_topic(context, text)
    found = {game.id: terms for game in games if (terms := _terms_named(game, name))}
    things = _thing_cards(context, name)
    if not (found or things):
        spellings = {fold(thing): thing for thing in _thing_names(context)}
        raise unknown_name_refusal(
            _TOPIC, name, spellings | _names_by_spelling(games, context.caller.language)
        )
    if len(found) <= 1:
        cards = [_card(context, game, term) for game, terms in found.items() for term in terms]
        return Reply(private=[*cards, *things])
    buttons = [
        Button(context.plain_renderer.say(Term("system", game)), route("rule", game, term.id, term.kind))
        for game, (term, *_) in found.items()
    ]
    return Reply(private=[Card(context.renderer("topics-which-game"), rows=[buttons])])


def show(context: CallContext, game_id: str, term: Term) -> Reply:
    return Reply(private=[_card(context, game_id, term)], in_place=True)


def names(context: CallContext, typing: TypedOptions) -> Suggestions:
    if context.campaign:
        terms: list[Name] = [*_terms(context.campaign.game), *_thing_names(context, typing.text)]
        return suggest_matching(context, typing.text, terms)
    games, text = _games_and_topic(context, typing.text)
    found: Suggestions = []
    for game in games:
        context.system = game
        title = context.plain_renderer.say(Term("system", game.id))
        found += [(f"{title}: {name}",) * 2 for name, _ in suggest_matching(context, text, _terms(game))]
    return found


def _card(context: CallContext, game_id: str, term: Term) -> Card:
    campaign = context.campaign
    here = campaign is not None and campaign.system == game_id
    game = campaign.game if campaign and here else SYSTEMS.get(game_id)
    if game is None or term not in _terms(game):
        raise Refusal("button-outdated")
    renderer = Renderer(context.caller.language, game)
    if term.kind != _TOPIC:
        return term_card(game, term, renderer)
    topic = next(topic for topic in game.topics if topic.id == term.id)
    return topic_card(game, topic, campaign.settings if campaign and here else None, renderer)


def _thing_cards(context: CallContext, name: str) -> list[Card]:
    if (campaign := context.campaign) is None:
        return []
    catalogue, renderer = known_catalogue(context.viewer), context.renderer
    if (entry := catalogue.find(name)) is None:
        return []
    lines = describe_entry(campaign.game, catalogue, entry, renderer.language, campaign.settings)
    return [Card("\n".join(paginate(map(renderer.say, lines))[0]))]


def _thing_names(context: CallContext, text: str = "") -> list[str]:
    entries = known_catalogue(context.viewer).search(text) if context.campaign else []
    return [entry.name(context.caller.language) for entry in entries if entry.group == THING]


def _games_and_topic(context: CallContext, text: str) -> tuple[list[System[Any]], str]:
    """Split text into the games to search and a topic. Outside a campaign, `game:` may precede it."""
    if context.campaign:
        return [context.campaign.game], text
    title, _, rest = text.partition(":")
    named = glossary().index(Term("system", game) for game in SYSTEMS).get(fold(title))
    return ([SYSTEMS[id_of(named)]], rest.strip()) if named else (list(SYSTEMS.values()), text)


def _terms(game: System[Any]) -> list[Term]:
    """List the topics, and then the traits, skills and the like that have a line of help."""
    renderer = Renderer(LANGUAGES[0], game)
    terms = (Term(kind, name) for kind in _EXPLAINED_KINDS for name in game.glossary.ids(kind))
    explained = filter(renderer.help, [*terms, *_uncovered_actions(game)])
    return [*(Term(_TOPIC, topic.id) for topic in game.topics), *explained]


def _uncovered_actions(game: System[Any]) -> list[Term]:
    covered = {term for topic in game.topics for term in topic.covers}
    actions = (action.term for verb in _EXPLAINED_VERBS for action in game.actions_of(verb))
    return [term for term in actions if term not in covered]


def _terms_named(game: System[Any], name: str) -> list[Term]:
    """Find what a name stands for. An action may share its name with a skill or a topic."""
    covering = _covering_topics(game).get(fold(name))
    terms = [term for term in _terms(game) if fold(name) in game.glossary.spellings(term)]
    actions = set(_uncovered_actions(game))
    main = next((term for term in terms if term not in actions), covering)
    return [*filter(None, [main]), *(term for term in terms if term in actions)]


def _covering_topics(game: System[Any]) -> dict[str, Term]:
    """Index topics by the spellings of the terms that they cover."""
    return {
        spelling: Term(_TOPIC, topic.id)
        for topic in game.topics
        for spelling in game.glossary.index(topic.covers)
    }


def _topic_index(game: System[Any]) -> dict[str, Term]:
    """Index all that /rule explains by its spellings."""
    return _covering_topics(game) | {
        spelling: term for term in reversed(_terms(game)) for spelling in game.glossary.spellings(term)
    }


def _names_by_spelling(games: list[System[Any]], language: str) -> dict[str, Name]:
    """Translate the topics' names now, since a refusal outside a campaign has no game's catalogue."""
    return {
        spelling: game.glossary.name(term, language)
        for game in games
        for spelling, term in _topic_index(game).items()
    }
