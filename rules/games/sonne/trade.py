"""Trade: the price that Barter sets, and the goods and money that change hands at it."""

from rules.core.options import Flag, Number, Text
from rules.core.orders import NOBODY, Order, Verb
from rules.core.system import Action
from rules.core.things.belongings import MAX_COUNT, Pile
from rules.engine.checks import require_other
from rules.engine.inventory import belongings
from rules.engine.inventory.actions import require_receiver_in_reach, require_transferable
from rules.games.sonne.action_costs import HOUR_OPTIONS, backpack_cost
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.checks import RESPECTED, persuasion_bonus, social_stats, stats_toward
from rules.games.sonne.medicine.supplies import names
from rules.games.sonne.rolls import Hidden, SonneScene, stats_of
from rules.text.phrases import Event, Mark, Phrase, Refusal, Secret, Who, say

ITEM = Text(
    "item",
    suggest=lambda character: [
        *(thing.name for thing in (*character.items, *character.weapons)),
        *names(character.drugs + character.food),
    ],
)
COUNT = Number("count", 1, 1, MAX_COUNT)
PRICE = Number("price", 0, 1, 10**9)  # per item
DISCOUNT = Number("discount", 0, -1000, 100)
SELL = Flag("sell")


class Priced(Event):
    seller: Who
    buyer: Who
    markup: Hidden
    price: Hidden | None
    skills: tuple[int, int] | Secret[tuple[int, int]]
    discount: int

    def marks(self) -> Mark:
        return Mark.CALLS_GM if isinstance(self.markup, Secret) else Mark.NONE


class Traded(Event):
    seller: Who
    buyer: Who
    goods: tuple[Phrase, ...]
    payment: tuple[Phrase, ...]
    listed: Hidden
    markup: Hidden


def _seller_and_buyer(scene: SonneScene, order: Order) -> tuple[Stats, Stats]:
    """Return the stats of the seller and of the buyer."""
    actor, other = social_stats(scene, order), stats_of(scene, order.target)
    return (actor, other) if SELL.of(order.options) else (other, actor)


def _barter_skill(scene: SonneScene, trader: Stats, other: Stats) -> int:
    skill = stats_toward(trader, "barter", other.character).chance("barter").total
    return skill + persuasion_bonus(scene, "barter", other.character)


def barter_markup(scene: SonneScene, trader: Survivor, customer: Survivor) -> int:
    """Get the markup of a shop: the trader's Barter less the customer's."""
    selling, buying = stats_of(scene, trader.id), stats_of(scene, customer.id)
    return _barter_skill(scene, selling, buying) - _barter_skill(scene, buying, selling)


def _check(scene: SonneScene, order: Order) -> None:
    if not ITEM.of(order.options):
        require_other(scene, order)
        return
    require_receiver_in_reach(scene, order)
    if not PRICE.of(order.options):
        raise Refusal("sonne-trade-needs-price")
    seller = _seller_and_buyer(scene, order)[0].character
    # A refusal must not reveal what an NPC has, so their GM is asked first.
    if not seller.npc or scene.by_gm:
        _goods(scene, order, seller)


def _goods(scene: SonneScene, order: Order, seller: Survivor) -> Pile:
    goods = belongings.select(scene, seller.id, ITEM.of(order.options), COUNT.of(order.options))
    require_transferable(scene, seller, goods)
    return goods


def trade(scene: SonneScene, order: Order) -> None:
    """Quote a price or make the deal. The markup is the seller's skill less the buyer's."""
    selling, buying = _seller_and_buyer(scene, order)
    seller, buyer = selling.character, buying.character
    skills = _barter_skill(scene, selling, buying), _barter_skill(scene, buying, selling)
    discount, listed = DISCOUNT.of(order.options), PRICE.of(order.options) * COUNT.of(order.options)
    markup = max(-100, skills[0] - skills[1] - discount)
    price = listed * (100 + markup) // 100
    # With one's own skill known, the markup would give away an NPC's.
    secret = (seller if seller.npc else buyer).secret_if_npc
    if not ITEM.of(order.options):
        shown = secret(price) if listed else None
        scene.tell(Priced(seller.who, buyer.who, secret(markup), shown, secret(skills), discount))
    elif scene.by_gm or _confirm_price(scene, order, seller, buyer, secret(price)):
        goods = _goods(scene, order, seller)
        payment = belongings.select(scene, buyer.id, belongings.MONEY_KEY, price)
        belongings.move(scene, seller.id, buyer.id, goods)
        belongings.move(scene, buyer.id, seller.id, payment)
        things = (belongings.describe_items(scene, pile) for pile in (goods, payment))
        deal = Traded(seller.who, buyer.who, next(things), next(things), secret(listed), secret(markup))
        scene.events.append(buyer.secret_if_npc(deal) if seller.npc else deal)


def _confirm_price(scene: SonneScene, order: Order, seller: Survivor, buyer: Survivor, price: Hidden) -> bool:
    """Ask the other side to accept the price that a player has named."""
    other, options = scene[order.target], order.options
    prompt = say(
        "sonne-ask-trade",
        seller=seller.who,
        buyer=buyer.who,
        goods=say("lot", name=ITEM.of(options), count=COUNT.of(options)),
        listed=PRICE.of(options),
        price=price,
        other=None if other.npc else other.who,
    )
    return scene.confirm(order, prompt, asked_of=NOBODY if other.npc else other.id)


def _cost(scene: SonneScene, order: Order) -> int | None:
    """Charge action points when the offer is made, and not again when it is accepted."""
    return backpack_cost(scene, order) if ITEM.of(order.options) and not order.confirmed else None


_OPTIONS = (ITEM, COUNT, PRICE, SELL, DISCOUNT, RESPECTED, *HOUR_OPTIONS)
ACTIONS = (Action(Verb.ACT, "trade", trade, _check, _cost, options=_OPTIONS),)
