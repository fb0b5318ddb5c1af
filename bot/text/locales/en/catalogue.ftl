command-catalogue = catalogue
    .description = The campaign's things, creatures and kits
command-catalogue-list = list
    .description = List the entries, with their prices
    .kind-description = Only entries of this kind
    .search-description = A part of the name
command-catalogue-show = show
    .description = Show an entry's numbers
    .name-description = Which entry
command-catalogue-add = add
    .description = Add or replace entries (GM). With no options, a form
    .text-description = Such as: Rapier, skill: fencing, damage 1d8, price 40
    .file-description = YAML, text, or a spreadsheet with a row for each entry
command-catalogue-delete = delete
    .description = Delete an entry, or hide one of the game's (GM)
    .name-description = Which entry

command-bag-wear = wear
    .description = Put on armour, or take it off
    .item-description = Which piece
    .remove-description = Take it off

command-gm-npc = npc
    .description = Make a monster in one line
    .name-description = Its name; several are numbered
    .hp-description = Its full health
    .attack-description = Its attack skill
    .damage-description = Its natural weapon's damage: a number, or dice such as 1d6+1
    .armour-description = Its armour
    .hidden-description = Players learn nothing of them until they act
    .more-description = Other fields of its sheet, separated by semicolons: strength 7; items: Knife

command-shop = shop
    .description = Buy from an NPC, and sell to them
command-shop-open = open
    .description = Post what an NPC has for sale (GM)
    .who-description = The trader
    .markup-description = Per cent on top of the catalogue's prices; below zero, a discount
command-shop-buy = buy
    .description = Buy from this channel's shop
    .item-description = Which thing; the list shows your price
command-shop-sell = sell
    .description = Sell to this channel's shop, for half the catalogue's price
    .item-description = Which thing; the list shows what the trader pays
command-shop-close = close
    .description = Close this channel's shop (GM)

catalogue-found = {""}**Catalogue:** { $count }{ $pages ->
        [1] {""}
       *[other] {" "}· page { $page } of { $pages }
    } · `/catalogue show` gives an entry's numbers
catalogue-button-back = Back
catalogue-nothing = The catalogue has nothing like that.{ $gm ->
        [yes] {" "}`/catalogue add` adds an entry.
       *[no] {""}
    }
catalogue-text-or-file = Give `text` or `file`, not both.
catalogue-added = 📚 { $secret ->
        [yes] In the catalogue, for the GM alone
       *[no] In the catalogue
    }{ $count ->
        [1] {""}
       *[other] {" "}({ $count })
    }: **{ $names }**
catalogue-deleted = 📚 Deleted from the catalogue: **{ $names }**
catalogue-written-in = ✍️ Added by the player without paying: { $things }
catalogue-priced = { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }{ $price ->
        [none] {""}
       *[other] {" "}(price { $price })
    }
catalogue-form-title = A new entry
catalogue-form-kind = Kind
catalogue-form-name = Name
catalogue-form-price = Price
catalogue-form-price-hint = For one item. Without a price it cannot be sold
catalogue-form-numbers = Numbers, as on a sheet
catalogue-form-secret = Secret
catalogue-form-secret-hint = Players do not learn of it until one of them gets it

shop-menu = Buy one…
shop-none = There is no shop in this channel. The GM opens one with `/shop open`.
shop-trader-hidden = { $who } is hidden from the players. Use `/gm reveal` first.
shop-nothing-priced = { $who } carries nothing with a price in the catalogue, so can only buy. `/gm award` gives stock and money.
shop-already-sold = That has been sold already. `/shop buy` suggests what is left.
shop-quote = {""}**{ $name }** costs { $who } **{ MONEY($money, $price) }**. They have { MONEY($money, $has) }.
shop-button-buy = Buy for { $price }
