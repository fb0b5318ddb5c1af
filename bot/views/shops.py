"""A shop's menu."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b

from bot.storage.model.records import Campaign, Entry
from bot.text.cards import Button, Menu, route
from bot.text.renderer import Renderer
from rules.catalogue.shop import WareOffered
from rules.text.phrases import Phrase, event_key_and_fields


def shop_rows(entry: Entry, campaign: Campaign, renderer: Renderer) -> list[list[Button | Menu]]:
    """Return the menu of a post that opened a shop, and nothing for any other."""
    key = event_key_and_fields(WareOffered)[0]
    offers = [line for line in entry.lines if isinstance(line, Phrase) and line.key == key]
    if entry.undone_by or not offers:
        return []
    return [[ware_menu(campaign.id, campaign.entry_reference(entry.number), offers, renderer)]]


def ware_menu(
    campaign: int, opened: int, offers: Sequence[Phrase], renderer: Renderer, *, private: bool = False
) -> Menu:
    """Build a menu whose values hold the price that it shows, so that nobody pays another unawares."""
    plain = replace(renderer, plain=True)
    options = {
        f"{digest_of(str(offer.args['key']))}/{offer.args['price']}": plain("shop-ware", **offer.args)
        for offer in offers
    }
    menu_route = route("shop", campaign, opened, int(private))
    return Menu(renderer("shop-menu"), menu_route, options, more=renderer("bag-menu-more"))


def digest_of(key: str) -> str:
    """Shorten a thing's name to fit in a route."""
    return blake2b(key.encode(), digest_size=6).hexdigest()
