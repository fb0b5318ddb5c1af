"""/shop: opening and closing one, buying and selling."""

from dataclasses import replace
from typing import Any

from bot.secrecy.catalogue import ENTRY, known_catalogue
from bot.services.autocomplete.choices import MAX_CHOICES, Suggestions, TypedOptions
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.core.replay import is_elsewhere
from bot.storage.model.records import Kind
from bot.text.cards import Button, Card, Picked, route
from bot.views.shops import digest_of, ware_menu
from rules.catalogue import shop as trading
from rules.catalogue.starter import number_of
from rules.core.things.belongings import money_name
from rules.core.things.catalogue import MIN_MARKUP, Catalogue, Shop
from rules.text.names import fold
from rules.text.phrases import Refusal, say


def open_shop(context: CallContext, who: str, markup: int) -> Reply:
    """Open a shop in this channel, in place of any other."""
    draft = CampaignDraft.of_gm(context)
    trader = draft.roster().one(who)
    if trader.hidden:
        raise Refusal("shop-trader-hidden", who=trader.who)
    draft.introduce([trader.id])
    shop = Shop(trader=trader.id, markup=markup, opened=draft.number)
    wares = trading.announce_opening(draft.scene, _sold_from(draft), shop)
    for ware in wares:
        draft.show(ENTRY, number_of(ware.entry))
    carried = trading.wares_of(draft.scene, draft.start.catalogue, trader.id)
    if secret := tuple(ware.thing.name for ware in carried if ware not in wares):
        draft.scene.note(say("shop-secret-left-out", things=secret))
    elif not wares:
        draft.scene.note(say("shop-nothing-priced", who=trader.who))
    draft.update(shops={**draft.start.shops, draft.channel: shop})
    return record(draft, Kind.GM, involved=[trader.id])


def close_shop(context: CallContext) -> Reply:
    draft = CampaignDraft.of_gm(context)
    trader = draft.start.members.get(_shop_here(draft).trader)
    draft.update(
        shops={channel: shop for channel, shop in draft.start.shops.items() if channel != draft.channel}
    )
    if trader:
        draft.scene.tell(trading.ShopClosed(trader.character.who))
    return record(draft, Kind.GM)


def buy(context: CallContext, item: str, count: int, actor: str | None) -> Reply:
    draft = CampaignDraft(context)
    shop = _shop_here(draft)
    return _buy(draft, shop, _customer(draft, shop, actor), *_name_and_count(draft, item, count))


def sell(context: CallContext, item: str, count: int, actor: str | None) -> Reply:
    draft = CampaignDraft(context)
    shop = _shop_here(draft)
    customer = _customer(draft, shop, actor)
    item, count = _name_and_count(draft, item, count)
    trading.sell(draft.scene, known_catalogue(context.viewer), shop, customer.id, item, count)
    return record(draft, Kind.ACT, involved=[customer.id, shop.trader])


def buy_picked(context: CallContext, opened: int, picked: Picked) -> Reply:
    """Buy one from a menu or a button, unless the buyer's own price is not the one that it showed."""
    draft = CampaignDraft(context)
    shop = _shop_here(draft, opened)
    customer, (digest, _, shown) = _customer(draft, shop, None), "".join(picked.values[:1]).partition("/")
    offer = next((offer for offer in _offers(draft, shop, customer) if digest_of(offer.key) == digest), None)
    if offer is None:
        raise Refusal("shop-already-sold")
    if str(offer.price) == shown:
        return _buy(draft, shop, customer, offer.key, 1)
    render, money = context.renderer, money_name(draft.scene.settings)
    text = render(
        "shop-quote", who=customer.who, name=offer.name, price=offer.price, money=money, has=customer.money
    )
    accept = route("shop-buy", draft.start.id, opened, f"{digest}/{offer.price}")
    button = Button(render("shop-button-buy", price=offer.price), accept, prominent=True)
    return Reply(private=[Card(text, rows=[[button]])])


def menu_page(context: CallContext, opened: int, start: int, *, in_place: bool) -> Reply:
    """Show a later page privately, so that the post's menu stays the same for everyone else."""
    draft = CampaignDraft(context)
    shop = _shop_here(draft, opened)
    offers = [offer.phrase() for offer in _offers(draft, shop, draft.roster().active())]
    if not offers:
        raise Refusal("shop-already-sold")
    menu = ware_menu(draft.start.id, opened, offers, context.renderer, private=True)
    card = Card(context.renderer("shop-menu"), rows=[[replace(menu, start=start)]])
    return Reply(private=[card], in_place=in_place)


def for_sale(context: CallContext, typing: TypedOptions) -> Suggestions:
    """Suggest the trader's wares, each with the buyer's own price."""
    draft = CampaignDraft(context)
    shop = _shop_here(draft)
    return _matching(context, typing, _offers(draft, shop, _customer(draft, shop, typing.other("as"))))


def saleable(context: CallContext, typing: TypedOptions) -> Suggestions:
    """Suggest the seller's things, each with what the trader would pay."""
    draft = CampaignDraft(context)
    seller = _customer(draft, _shop_here(draft), typing.other("as"))
    wares = trading.wares_of(draft.scene, known_catalogue(context.viewer), seller.id)
    return _matching(context, typing, trading.offers_of(wares, MIN_MARKUP))


def _matching(context: CallContext, typing: TypedOptions, offers: list[trading.WareOffered]) -> Suggestions:
    render = context.plain_renderer
    found = [offer for offer in offers if fold(typing.text) in fold(render.say(offer.name))]
    return [(render("shop-ware", **vars(offer)), offer.key) for offer in found[:MAX_CHOICES]]


def _buy(draft: CampaignDraft, shop: Shop, customer: Any, item: str, count: int) -> Reply:
    trading.buy(draft.scene, _sold_from(draft), shop, customer.id, item, count)
    return record(draft, Kind.ACT, involved=[customer.id, shop.trader])


def _offers(draft: CampaignDraft, shop: Shop, customer: Any | None) -> list[trading.WareOffered]:
    trading.require_trading(draft.scene, shop)
    markup = trading.markup_for(draft.scene, shop, customer.id) if customer else shop.markup
    return trading.offers_of(trading.wares_of(draft.scene, _sold_from(draft), shop.trader), markup)


def _sold_from(draft: CampaignDraft) -> Catalogue:
    """Return the entries that a shop may offer: all but the secret ones that this channel does not know."""
    catalogue, known = draft.start.catalogue, draft.scene.catalogue
    if not catalogue.has_secrets:
        return catalogue
    return catalogue.only(lambda entry: not entry.secret or known.find(entry.name("")) == entry)


def _name_and_count(draft: CampaignDraft, item: str, count: int) -> tuple[str, int]:
    """Take the count from the front of the name, as in «30 патронов 9мм», unless one was given."""
    name, typed = draft.scene.catalogue.split_count(item.strip())
    return (name, typed) if typed and count == 1 else (item, count)


def _shop_here(draft: CampaignDraft, opened: int | None = None) -> Shop:
    """Return this channel's shop. A menu gives `opened`, and works only for the shop that posted it."""
    shop = draft.start.shops.get(draft.channel)
    if shop is None or opened not in (None, draft.start.entry_reference(shop.opened)):
        raise Refusal("shop-none" if opened is None else "shop-closed")
    return shop


def _customer(draft: CampaignDraft, shop: Shop, name: str | None) -> Any:
    """Find a character whom the caller owns: a delegate may not spend or sell what is another's."""
    roster = draft.roster()
    if not roster.owns(customer := roster.actor(name)):
        raise Refusal("not-your-character", who=customer.who)
    trading.require_trading(draft.scene, shop)
    if is_elsewhere(draft.public, customer.id, shop.trader):
        draft.scene.refuse_unless_gm(Refusal("in-another-channel", who=draft.scene[shop.trader].who))
    return customer
