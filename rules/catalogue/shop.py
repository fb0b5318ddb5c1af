"""A shop: an NPC's things at the catalogue's prices. A trade only moves things and money."""

from typing import Any, NamedTuple

from rules.core.system import Scene
from rules.core.things.belongings import Lot, Pile, money_name
from rules.core.things.catalogue import Catalogue, CatalogueEntry, Shop
from rules.engine.inventory import belongings
from rules.engine.inventory.actions import is_natural, require_transferable
from rules.engine.inventory.plain_things import complete_plain_things
from rules.engine.perform import require_able
from rules.text.names import unknown_name_refusal
from rules.text.phrases import Event, Name, Phrase, Refusal, Who


class ShopOpened(Event):
    who: Who
    money: Name
    haggles: bool


class WareOffered(Event):
    key: str
    name: Name
    count: int
    price: int


class ShopClosed(Event):
    who: Who


class Bought(Event):
    who: Who
    trader: Who
    things: tuple[Phrase, ...]
    money: Name
    paid: int


class Sold(Event):
    who: Who
    trader: Who
    things: tuple[Phrase, ...]
    money: Name
    paid: int


class Ware(NamedTuple):
    """Something that a character carries, and that has a price."""

    thing: belongings.NamedLot
    entry: CatalogueEntry
    listed: int

    @property
    def buyback(self) -> int:
        """What a trader pays for one."""
        return self.listed // 2

    def price(self, markup: int) -> int:
        """Return what a trader asks for one: rounded up, and never less than they would pay."""
        return max(self.buyback, -(-self.listed * (100 + markup) // 100))


def wares_of(scene: Scene[Any], catalogue: Catalogue, holder: int) -> list[Ware]:
    things = belongings.name_lots(scene.system, belongings.inventory_of(scene, holder).lots)
    return [
        Ware(thing, entry, entry.price)
        for thing in things
        if (entry := catalogue.entry_of(thing.lot)) and entry.price is not None
        if not is_natural(scene[holder], thing.lot)
    ]


def markup_for(scene: Scene[Any], shop: Shop, customer: int) -> int:
    return shop.markup + scene.system.barter_markup(scene, scene[shop.trader], scene[customer])


def announce_opening(scene: Scene[Any], catalogue: Catalogue, shop: Shop) -> list[Ware]:
    """Tell what the trader offers, and return it."""
    trader = scene[shop.trader]
    if not trader.npc:
        raise Refusal("shop-npc-only", who=trader.who)
    require_trading(scene, shop)
    players = (character for character in scene.characters.values() if not character.npc)
    haggles = any(scene.system.barter_markup(scene, trader, player) for player in players)
    scene.tell(ShopOpened(trader.who, money_name(scene.settings), haggles))
    wares = wares_of(scene, catalogue, trader.id)
    scene.tell(*offers_of(wares, shop.markup))
    return wares


def offers_of(wares: list[Ware], markup: int) -> list[WareOffered]:
    """Describe the wares. Like weapons are one offer, though a sheet numbers them."""
    offers: dict[str, WareOffered] = {}
    for ware in wares:
        first = next(other for other in wares if _are_alike(other, ware)).thing
        count = ware.thing.lot.count + (offers[first.key].count if first.key in offers else 0)
        name = f"{first.lot.name}{first.suffix}" if first.suffix else first.name
        offers[first.key] = WareOffered(first.key, name, count, ware.price(markup))
    return list(offers.values())


def buy(scene: Scene[Any], catalogue: Catalogue, shop: Shop, customer: int, text: str, count: int) -> None:
    _require_can_trade(scene, shop, customer)
    wares = wares_of(scene, catalogue, shop.trader)
    if not (found := find_wares(scene, wares, text)):
        if not wares:
            raise Refusal("shop-sold-out", who=scene[shop.trader].who)
        if scene.catalogue.find(text):
            raise Refusal("shop-lacks", who=scene[shop.trader].who, name=text)
        raise unknown_name_refusal(
            "item", text, scene.system.glossary.index(ware.thing.name for ware in wares)
        )
    goods, cost = (
        _take(scene, shop.trader, found, count),
        found[0].price(markup_for(scene, shop, customer)) * count,
    )
    money = money_name(scene.settings)
    if cost > scene[customer].money:
        raise Refusal(
            "shop-too-dear", who=scene[customer].who, cost=cost, has=scene[customer].money, money=money
        )
    _exchange(scene, shop.trader, customer, goods, cost)
    things = belongings.describe_items(scene, goods)
    scene.tell(Bought(scene[customer].who, scene[shop.trader].who, things, money, cost))


def sell(scene: Scene[Any], catalogue: Catalogue, shop: Shop, customer: int, text: str, count: int) -> None:
    """Sell to the trader. `catalogue` is the seller's, so that a price cannot give away a secret entry."""
    _require_can_trade(scene, shop, customer)
    trader, named = scene[shop.trader], belongings.require_lots(scene, customer, text)
    require_transferable(scene, scene[customer], Pile(lots=(named[0],)))
    if not (found := find_wares(scene, wares_of(scene, catalogue, customer), text)):
        raise Refusal("shop-no-price", name=belongings.name_of(scene.system, named[0]))
    goods, payment = _take(scene, customer, found, count), found[0].buyback * count
    require_transferable(scene, scene[customer], goods)
    if payment > trader.money:
        raise Refusal("shop-cannot-pay", who=trader.who, affordable=trader.money // found[0].buyback)
    _exchange(scene, customer, trader.id, goods, payment)
    things = belongings.describe_items(scene, goods)
    scene.tell(Sold(scene[customer].who, trader.who, things, money_name(scene.settings), payment))


def find_wares(scene: Scene[Any], wares: list[Ware], text: str) -> list[Ware]:
    """List the wares that the text names, followed by any like weapons. All have one entry."""
    numbered = [ware for ware in wares if ware.thing.suffix and ware.thing.key == text]
    lots = belongings.find_held(scene, [ware.thing.lot for ware in wares], text)
    named = numbered or [ware for lot in lots for ware in wares if ware.thing.lot is lot]
    alike = [ware for ware in wares if named and ware not in named and _are_alike(ware, named[0])]
    return [ware for ware in (*named, *alike) if ware.entry is named[0].entry]


def require_trading(scene: Scene[Any], shop: Shop) -> None:
    trader = scene.characters.get(shop.trader)
    if trader is None or trader.hidden:
        raise Refusal("shop-closed")
    if scene.system.is_down(trader):
        raise Refusal("shop-trader-down", who=trader.who)


def _require_can_trade(scene: Scene[Any], shop: Shop, customer: int) -> None:
    require_trading(scene, shop)
    if customer == shop.trader:
        raise Refusal("shop-own", who=scene[customer].who)
    require_able(scene, scene[customer])
    if scene[customer].fighter:
        scene.refuse_unless_gm(Refusal("shop-in-fight", who=scene[customer].who))
    complete_plain_things(scene, customer)


def _are_alike(first: Ware, second: Ware) -> bool:
    lots = first.thing.lot, second.thing.lot
    return first.entry is second.entry and all(lot.unworn.details == lots[0].unworn.details for lot in lots)


def _take(scene: Scene[Any], holder: int, found: list[Ware], count: int) -> Pile:
    lots: list[Lot] = [ware.thing.lot for ware in found]
    if (has := sum(lot.count for lot in lots)) < count:
        raise Refusal("bag-too-few", who=scene[holder].who, name=found[0].thing.name, has=has, count=count)
    return Pile(lots=belongings.take_first(lots, count))


def _exchange(scene: Scene[Any], seller: int, buyer: int, goods: Pile, payment: int) -> None:
    with scene.transaction():
        belongings.move(scene, seller, buyer, goods)
        belongings.move(scene, buyer, seller, Pile(money=payment))
