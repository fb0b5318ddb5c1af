catalogue-refused =
    Каталог не изменился. Исправьте и пришлите снова:
    { LINES($problems) }{ $more ->
        [yes] {"\u000A"}Это первые десять ошибок; есть и другие.
       *[no] {""}
    }
catalogue-totals = Похоже, это строка итогов, а не запись. Удалите её.
catalogue-headings = В каталоге бывают только списки `вещи`, `существа` и `наборы`.
catalogue-full = Своих записей в каталоге кампании может быть не больше { $limit }.
catalogue-name-twice = «{ $name }» встречается дважды.
catalogue-key-of-sheet = Это пишут в листе, а не в каталоге.
catalogue-armour-without-numbers = Для брони нужно число в поле `броня` или эффект в поле `пока надето`.
sheet-list-full = В списке «{ $field }» больше нет места, предел — { $limit }.
worn-piece = { $name } ({ $field })
catalogue-file-empty = Здесь нет ни одной записи. Пишите по одной в строке, например `Фонарь, цена 5`, или вызовите `/каталог добавить` без параметров — откроется форма.
catalogue-too-long-to-paste = Вставленный текст — не больше { $lines } строк по { $line } знаков. Каталог подлиннее пришлите в YAML.
catalogue-near = «{ $name }» — такого названия в каталоге нет, поэтому вещь записана без свойств. Может быть, «{ $suggestion }»?

## An entry

catalogue-line = • **{ $name }** · { $kind }{ $price ->
        [none] {""}
       *[other] {" "}· { $price }
    }{ $secret ->
        [yes] {" "}· 🔒
       *[no] {""}
    }
catalogue-title = {""}**{ $name }** · { $kind }{ $secret ->
        [yes] {" "}· 🔒 тайна
       *[no] {""}
    }
catalogue-about = { $text }
catalogue-fact = • { $fact }
catalogue-price = Цена: **{ MONEY($money, $price) }**
catalogue-fair-fight = { $count ->
        [0] Новому персонажу не одолеть в одиночку даже одного.
       *[other] Сколько таких по силам одному новому персонажу: { $count }.
    }
catalogue-also = Другие названия: { $names }
catalogue-house = Числа домашние: в правилах их нет.

## A shop

event-shop-opened = 🛒 **{ $who }** открывает лавку (валюта — { $money }). Выбирайте из меню или командами `/лавка купить` и `/лавка продать`.{ $haggles ->
        [yes] {" "}Цена зависит от умения торговаться: свою вы увидите до оплаты.
       *[no] {""}
    }
event-ware-offered = • { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    } — **{ $price }**
shop-ware = { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    } — { $price }
event-shop-closed = 🛒 { $who } закрывает лавку.
event-bought = 🛒 { $who } покупает: **{ $things }**. Плата — **{ MONEY($money, $paid) }**. Продаёт { $trader }.
event-sold = 🛒 { $who } продаёт: **{ $things }**. Плата — **{ MONEY($money, $paid) }**. Покупает { $trader }.
shop-npc-only = { $who } — персонаж игрока. Лавку держит только НИП, а игроки меняются через `/сумка передать`.
shop-closed = Эта лавка закрыта.
shop-trader-down = { $who } сейчас не в состоянии торговать.
shop-own = { $who } держит эту лавку и не может в ней торговать.
shop-in-fight = { $who } сейчас в бою. Торговать можно будет после него.
shop-sold-out = { $who }: всё распродано.
shop-lacks = { $who }: «{ $name }» нет в продаже.
shop-too-dear = { $who }: не хватает денег — цена { MONEY($money, $cost) }, а в кошельке { MONEY($money, $has) }.
shop-no-price = У вещи «{ $name }» нет цены в каталоге, и торговец её не купит.
shop-cannot-pay = { $affordable ->
        [0] { $who }: на это у торговца уже не хватит денег.
       *[other] { $who }: денег у торговца хватит только на { $affordable } шт.
    }
