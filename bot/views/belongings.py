"""What a character carries, and the party's pile with its menu."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from bot.storage.model.records import Campaign
from bot.text.cards import Button, Card, Menu, paginate, route
from bot.text.renderer import Renderer
from rules.catalogue.describing import describe_worn_numbers
from rules.core.effects import describe_item_effects
from rules.core.scene_state import PARTY
from rules.core.things.belongings import ITEMS, Pile, format_weight, money_name
from rules.engine.inventory.belongings import MONEY_KEY, NamedLot, carried_by, name_lots
from rules.engine.inventory.lots import weight_of
from rules.text.phrases import Phrase, Term, Value, say

# Begins each value of the menu, so that no item's name can pass for one of the menu's own.
PICK = "="


def bag_card(character: Any | None, campaign: Campaign, renderer: Renderer, page: int = 0) -> Card:
    """Show a character's bag and the party's pile, or the pile alone if there is no character."""
    pile = campaign.piles.get(PARTY, Pile())
    lines = [*_own_lines(character, campaign, renderer), ""] if character else []
    lines += [f"**{renderer('bag-pile')}**", *_lines(pile, None, campaign, renderer)]
    all_pages = paginate(lines)
    page = min(page, len(all_pages) - 1)
    rows: list[list[Button | Menu]] = [*take_rows(campaign, renderer, private=True)]
    if page + 1 < len(all_pages):
        further = route("bag", campaign.id, character.id if character else PARTY, page + 1)
        rows.append([Button(renderer("button-further"), further)])
    return Card("\n".join(all_pages[page]), rows=rows)


def take_rows(
    campaign: Campaign, renderer: Renderer, *, private: bool = False, start: int = 0
) -> list[list[Button | Menu]]:
    pile, plain = campaign.piles.get(PARTY, Pile()), replace(renderer, plain=True)
    options = (
        {MONEY_KEY: plain("money-amount", name=money_name(campaign.settings), count=pile.money)}
        if pile.money
        else {}
    )
    options |= {thing.key: plain.say(lot_label(thing)) for thing in name_lots(campaign.game, pile.lots)}
    menu = Menu(
        renderer("bag-menu"),
        route("take", campaign.id, int(private)),
        {PICK + key: label for key, label in options.items()},
        more=renderer("bag-menu-more"),
        start=start,
    )
    return [[menu]] if options else []


def lot_label(thing: NamedLot) -> Phrase:
    return say("lot", name=say("bag-numbered", name=thing.name, number=thing.number), count=thing.lot.count)


def _own_lines(character: Any, campaign: Campaign, renderer: Renderer) -> Iterator[str]:
    yield f"🎒 **{renderer.say(character.who)}**"
    if character.npc and not renderer.sees_secrets:
        yield renderer("bag-secret")
        return
    game, weight = campaign.game, weight_of(character, campaign.game.inventory_fields)
    load = game.describe_load(character, campaign.settings) or say("bag-weight", weight=format_weight(weight))
    money = money_name(campaign.settings)
    yield renderer("bag-summary", name=money, money=character.money, xp=character.xp, load=load)
    yield from _lines(replace(carried_by(game, character), money=0), character, campaign, renderer)


def _lines(things: Pile, owner: Any | None, campaign: Campaign, renderer: Renderer) -> list[str]:
    money = say("money-amount", name=money_name(campaign.settings), count=things.money)
    lines = [renderer("bag-line", thing=money, facts=())] if things.money else []
    for thing in name_lots(campaign.game, things.lots):
        facts = tuple(_facts(thing, owner, campaign))
        lines.append(renderer("bag-line", thing=lot_label(thing), facts=facts))
    return lines or [renderer("bag-empty")]


def _facts(thing: NamedLot, owner: Any | None, campaign: Campaign) -> Iterator[Value]:
    lot, game = thing.lot, campaign.game
    details: Mapping[str, Any] = lot.details
    if lot.place != ITEMS:
        yield say("bag-kind", place=Term("field", lot.place))
    if isinstance(weight := details.get("weight"), int | float):
        yield say("bag-each", weight=format_weight(weight), count=lot.count)
    if lot.worn:
        yield Term("field", "worn")
    if lot.fired:
        yield say("bag-fired", rounds=lot.fired)
    if lot.jammed:
        yield Term("field", "jammed")
    anyone = owner or next((member.character for member in campaign.members.values()), None)
    checks = game.checks(anyone) if anyone else ()
    yield from describe_item_effects(details, checks)
    if lot.place == ITEMS:
        yield from describe_worn_numbers(game, lot, checks)
    if note := details.get("note"):
        yield note
