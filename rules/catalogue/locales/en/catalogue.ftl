catalogue-refused =
    The catalogue is unchanged. Correct this and send it again:
    { LINES($problems) }{ $more ->
        [yes] {"\u000A"}These are the first ten problems; there are more.
       *[no] {""}
    }
catalogue-totals = This looks like a row of totals, not an entry. Delete it.
catalogue-headings = A catalogue has the lists `things`, `creatures` and `kits`, and nothing else.
catalogue-full = A campaign's catalogue holds at most { $limit } entries of its own.
catalogue-name-twice = “{ $name }” is here twice.
catalogue-key-of-sheet = This belongs on a sheet, not in the catalogue.
catalogue-armour-without-numbers = Armour needs a number under `armour`, or what it gives under `worn`.
sheet-list-full = There is room for { $limit } entries under “{ $field }”, and no more.
worn-piece = { $name } ({ $field })
catalogue-file-empty = There is no entry in that. Write one to a line, such as `Lantern, price 5`, or use `/catalogue add` alone for a form.
catalogue-too-long-to-paste = Pasted text may have { $lines } lines of { $line } characters. Send a longer catalogue as YAML.
catalogue-near = “{ $name }” was saved as a plain thing. Did you mean “{ $suggestion }” from the catalogue?

## An entry

catalogue-line = • **{ $name }** · { $kind }{ $price ->
        [none] {""}
       *[other] {" "}· { $price }
    }{ $secret ->
        [yes] {" "}· 🔒
       *[no] {""}
    }
catalogue-title = {""}**{ $name }** · { $kind }{ $secret ->
        [yes] {" "}· 🔒 secret
       *[no] {""}
    }
catalogue-about = { $text }
catalogue-fact = • { $fact }
catalogue-price = Price: **{ MONEY($money, $price) }**
catalogue-fair-fight = { $count ->
        [0] Even one is too much for one new character.
       *[other] How many make a fair fight for one new character: { $count }.
    }
catalogue-also = Also called: { $names }
catalogue-house = The numbers are house-made, and in no rulebook.

## A shop

event-shop-opened = 🛒 **{ $who }** opens a shop, with prices in { $money }. Pick from the menu, or use `/shop buy` and `/shop sell`.{ $haggles ->
        [yes] {" "}Haggling changes these prices: you see your own before you pay.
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
event-shop-closed = 🛒 { $who } closes shop.
event-bought = 🛒 { $who } buys from { $trader }: **{ $things }**, for **{ MONEY($money, $paid) }**
event-sold = 🛒 { $who } sells to { $trader }: **{ $things }**, for **{ MONEY($money, $paid) }**
shop-npc-only = { $who } is a player's character. Only an NPC keeps a shop; players trade with `/bag give`.
shop-closed = This shop is closed.
shop-trader-down = { $who } is in no state to trade.
shop-own = { $who } keeps this shop, and cannot trade with it.
shop-in-fight = { $who } is in a fight. The shop must wait until it is over.
shop-sold-out = { $who } has nothing left to sell.
shop-lacks = { $who } has no “{ $name }” for sale.
shop-too-dear = That costs { MONEY($money, $cost) }, and { $who } has { MONEY($money, $has) }.
shop-no-price = “{ $name }” has no price in the catalogue, so the trader will not buy it.
shop-cannot-pay = { $affordable ->
        [0] { $who } has too little money left to buy that.
       *[other] { $who } has money for only { $affordable } of those.
    }
