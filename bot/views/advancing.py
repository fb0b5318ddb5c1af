"""The messages of plain /sheet level."""

from dataclasses import replace
from hashlib import blake2b
from typing import Any

from bot.text.cards import Button, Card, Menu, paginate, route
from bot.text.renderer import Renderer
from bot.views.building import BuilderView, Position, capitalised, help_of, option_labels
from rules.core.creation import Levelling, Spending


def levelling_card(view: BuilderView, character: Any, levelling: Levelling, position: Position) -> Card:
    renderer, page = view.renderer, view.page_at(position) or view.pages[0]
    lines, rows = view.content(page, position)
    tabs = view.tabs(page.id, {})
    done = Button(view.plain("builder-done"), view.route("done"), prominent=True)
    return Card(
        "\n".join(paginate([*map(renderer.say, levelling.summary), *lines])[0]),
        title=f"{renderer.say(character.name)} · {capitalised(renderer, page.title)}",
        footer=view.plain("builder-level-footer"),
        rows=[*rows, *([tabs] if tabs else []), [done]],
    )


def spending_card(
    renderer: Renderer, campaign: int, character: Any, spending: Spending, position: Position | None = None
) -> Card:
    plain = replace(renderer, plain=True)
    menus = [
        Menu(
            plain.say(offers.prompt),
            route("advance", campaign, character.id, index),
            {option_digest(option): label for option, label in option_labels(plain, offers).items()},
            hints={option_digest(option): help_of(plain, name) for option, name in offers.options.items()},
            more=plain("builder-more"),
            start=position.start if position and position.index == index else 0,
        )
        for index, offers in enumerate(spending.lists)
        if offers.options
    ]
    return Card(
        renderer("builder-spending", xp=character.xp),
        title=renderer.say(character.name),
        rows=[[menu] for menu in menus],
    )


def option_digest(option: str) -> str:
    """Shorten an option's id, which may hold a user's words, so that a route can carry it."""
    return blake2b(option.encode(), digest_size=6).hexdigest()
