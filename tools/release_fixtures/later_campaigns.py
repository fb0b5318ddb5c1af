"""Campaigns that hold what has been stored and posted since 0.3.0."""

from tests.support.cast import CASSIA, FOX, NAIL
from tests.support.loopback import Table
from tests.support.releases import THREAD
from tools.release_fixtures.recording import Presses, find, post, record

CATALOGUE = """
things:
  - {name: Светильник, price: 10, weight: 1, also: [коптилка]}
  - {name: Кираса, kind: armour, armour: 15, price: 90}
  - {name: Чёрный ключ, secret: true}
creatures:
  - {name: Упырь, fixed: {max_hp: 21}}
kits:
  - {name: Копатель, items: [Светильник], money: 20}
"""
PLAN = """\
###########
#@..#...#.#
#...+.1.L.#
#...#...S.#
###########
1: Гудит генератор.
"""
GAME = """\
game: Счёты
words:
  colour: [red, green, blue, black, white, grey]
stats: {might: {name: Мощь, default: 2}}
pools:
  life: {name: Жизнь, max: 100}
  luck: {name: Удача, max: 50}
shared:
  alarm: {name: Тревога, max: 9, counts: up}
health: life
attack:
  strike:
    name: Удар
    steps:
      - roll: {damage: 1d6}
      - change: {shared.alarm: 1}
      - ask: defence
        who: target
        text: Чем платить?
        default: blood
        choices:
          blood: {name: Кровью, steps: [{hurt: damage + actor.might}]}
          fortune: {name: Удачей, steps: [{change: {target.luck: -damage}}]}
act:
  wager:
    name: Ставка
    steps:
      - {ask: stake, text: "Сколько ставить?", number: {min: 0, max: actor.luck}}
      - change: {actor.luck: -stake}
  paint:
    name: Окраска
    steps:
      - {ask: paint, of: colour, text: "В какой цвет?"}
      - say: "Выбран цвет {paint}."
"""


def open_vault(table: Table) -> None:
    post(table, "campaign create", name="Склеп", system="sonne", language="ru")
    table.add(NAIL | {"money": 100, "armour": 0}, owner=table.player)
    table.add(FOX, owner=table.other)


def play_vault(table: Table, presses: Presses) -> None:
    """Play on after a restore, which marks the buttons of later entries."""
    post(table, "roll", by=table.player, dice="Выживание")
    presses.keep(table, table.player, "details")
    post(table, "verify reveal")
    _trade(table, presses)
    _build(table, presses)
    _leave_forms_refused(table, presses)
    _explore(table, presses)
    _prepare_in_private(table, presses)
    table.do("privacy forget", by=table.other)
    presses.keep(table, table.other, "forget")


def _trade(table: Table, presses: Presses) -> None:
    record(table, "catalogue add", file=("catalogue.yaml", CATALOGUE.encode()))
    table.do("catalogue list", by=table.player)
    presses.keep(table, table.player, "catalogue")
    for item in ("Кираса", "Чёрный ключ"):
        post(table, "gm award", who="Гвоздь", item=item)
    post(table, "bag wear", by=table.player, item="Кираса")
    post(table, "gm npc", name="Торговец", hp=20, attack=30, damage=2, more="items: Светильник ×3")
    post(table, "shop open", who="Торговец", markup=100)
    presses.keep(table, table.player, "shop")
    # Haggling gives the buyer a price of his own, with a button to pay it.
    find(table, table.player, "shop").send(table.discord)
    presses.keep(table, table.player, "shop-buy")


def _explore(table: Table, presses: Presses) -> None:
    """Go through a trap and a door, and stop at the sight of a ghoul."""
    post(table, "map new", file=("plan.txt", PLAN.encode()))
    record(table, "map draw", kind="trap", area="D3 G4", dice="2", text="Дротик!")
    record(table, "map draw", kind="locked", area="I3", key="Чёрный ключ")
    record(table, "map draw", kind="gm_note", area="J3", text="Здесь тайник.")
    record(table, "gm spawn", template="Упырь")
    record(table, "map place", who="Упырь-1", at_="H2")
    post(table, "map place", who="Гвоздь, Лиса", at_="@")
    for cell in ("D3", "E3"):
        post(table, "act", by=table.player, action="move", to=cell)
    presses.keep(table, table.gm, "answer", name="go-on")
    table.do("turn", by=table.player)
    presses.keep(table, table.player, "panel", "Искать", name="explore")


def _prepare_in_private(table: Table, presses: Presses) -> None:
    channel, table.channel = table.channel, table.discord.channels[THREAD]
    post(table, "gm npc", name="Предатель", hp=14, attack=60, damage=5)
    post(table, "map new", size="5x4")
    post(table, "map place", who="Предатель", at_="C2")
    table.do("map save", name="Логово")
    post(table, "roll", by=table.other, dice="1d1+76 # заговор")
    post(table, "gm ask", check="1d1+87", who="Лиса")
    presses.keep(table, table.other, "requested")
    table.do("say", by=table.other, text="Я отойду.")  # by this she leaves the map
    table.channel = channel


def _build(table: Table, presses: Presses) -> None:
    discord, player = table.discord, table.player
    presses.keep(table, player, "build")
    post(table, "gm level", target="Лиса")
    table.do("sheet level", by=table.other)
    find(table, table.other, "build-stat", "Наука").send(discord)
    find(table, table.other, "build-choose", "37").send(discord)
    presses.keep(table, table.other, "build-done", name="level-done")

    table.do("sheet build", by=player, name="Ворон")
    find(table, player, "build-kit", "Копатель").send(discord)
    for kind in ("build-rename", "build-done"):
        presses.keep(table, player, kind)
    presses.keep(table, player, "build-page", "Особенности")
    find(table, player, "build-page", "Характеристики").send(discord)
    presses.keep(table, player, "build-stat", "Сила")
    find(table, player, "build-stat", "Сила").send(discord)
    presses.keep(table, player, "build-choose", "Сила 4")

    table.do("sheet build", by=player, name="Грач")
    presses.keep(table, player, "build-kit", "Медик")
    presses.keep(table, player, "build-random")

    # Each of these traits has a page, and so many pages go into a menu.
    table.do("sheet build", by=player, name="Сыч")
    page = find(table, player, "build-page", "Особенности").send(discord).messages[0]
    traits = [find(table, player, "build-choose", name) for name in ("Специалист", "Очкарик")]
    discord.select(player, page, traits[0].route, *(trait.value for trait in traits)).wait()
    presses.keep(table, player, "build-pages", "Очкарик")


def _leave_forms_refused(table: Table, presses: Presses) -> None:
    discord, gm = table.discord, table.gm
    discord.submit(find(table, table.player, "build").send(discord), "Лиса")
    presses.keep(table, table.player, "build-name-again")
    discord.submit(table.do("catalogue add"), "item", "Лом", "много")
    presses.keep(table, gm, "catalogue-again")
    discord.submit(table.do("map new"), "#@?#")
    presses.keep(table, gm, "map-plan-again")


def play_acolytes(table: Table, presses: Presses) -> None:
    """Leave a draft that has dice, and an advance that costs experience."""
    discord, player = table.discord, table.player
    post(table, "campaign create", name="Аколиты", system="heresy", language="ru")
    table.add(CASSIA, owner=player)
    post(table, "gm award", who="Кассия", xp=300)
    table.do("sheet level", by=player)
    presses.keep(table, player, "advance", "Сила")
    discord.submit(find(table, player, "advance", "Сила").send(discord), "9000")
    presses.keep(table, player, "advance-again")
    table.do("sheet build", by=table.other, name="Новичок")
    find(table, table.other, "build-page").send(discord)
    presses.keep(table, table.other, "build-roll")
    post(table, "verify reveal", hidden=True)


def play_asking(table: Table, presses: Presses) -> None:
    """Leave a game file waiting at each kind of `ask`."""
    rules = ("game.yaml", GAME.encode())
    post(table, "campaign create", name="Счёты", system="own", language="ru", rules=rules)
    post(table, "roll", dice="2d6")
    post(table, "verify reveal")
    table.add({"name": "Ида"}, owner=table.player)
    table.add({"name": "Ян"}, owner=table.other)
    table.add({"name": "Враг", "npc": True})
    post(table, "attack", as_="Враг", target="Ида", faces="damage=4")
    presses.keep(table, table.player, "answer", "Кровью")
    post(table, "act", by=table.other, action="wager")
    presses.keep(table, table.other, "amount")
    post(table, "act", by=table.other, action="paint")
    presses.keep(table, table.other, "answer-menu", "grey")


def play_ready(table: Table, presses: Presses) -> None:
    post(table, "campaign create", name="Подземелье", system="fantasy", language="ru")
    table.do("sheet build", by=table.player, name="Грач")
    find(table, table.player, "build-done").send(table.discord)
    post(table, "roll", by=table.player, dice="Сила")
    post(table, "verify reveal")
    post(table, "gm spawn", template="Гоблин")
    post(table, "fight start")
    post(table, "fight add", who="*", faces="initiative=14,9")
    post(table, "attack", as_="Гоблин-1", target="Грач", faces="test=19 damage=3")
    table.do("turn", by=table.player)
    presses.keep(table, table.player, "panel", "Атаковать")
