command-bag = bag
    .description = What is carried: items, money and the party's pile
command-bag-show = show
    .description = Everything carried, and the party's pile
command-bag-add = add
    .description = Add an item to the sheet
    .item-description = Its name; “money” adds money
command-bag-give = give
    .description = Give an item, a weapon or money to someone
    .target-description = To whom
command-bag-drop = drop
    .description = Put something in the party's pile
command-bag-take = take
    .description = Take something from the party's pile
command-bag-use = use
    .description = Use something up: an item, a drug or food
command-gm-loot = loot
    .description = Move all that these NPCs carry to the party's pile
command-gm-award = award
    .description = Give or take away experience, money or an item
    .who-description = Names separated by commas; * is the whole party
    .count-description = How many of the item; a negative number takes them away

parameter-item = item
    .description = Which thing; “money” for money
parameter-weight = weight
    .description = The weight of one item
parameter-xp = xp
    .description = Experience; a negative number takes it away
parameter-money = money
    .description = Money; a negative number takes it away
parameter-split = split
    .description = Share it out instead of giving it to each
parameter-effect = effect
    .description = For a condition of your own: strength +2, tests -10; or - for a plain label

bag-added = 🎒 { $who } adds to the bag: **{ $things }**
bag-summary = { CAP($name) }: **{ $money }** · Experience: **{ $xp }** · { $load }
bag-weight = Weight: { $weight }
bag-secret = Only the GM knows what an NPC carries.
bag-empty = Nothing.
bag-line = • { $thing }{ $facts ->
        [none] {""}
       *[other] {" "}— { $facts }
    }
bag-numbered = { $name }{ $number ->
        [1] {""}
       *[other] {" "}#{ $number }
    }
bag-kind = { $place ->
        [weapons] weapon
        [drugs] drug
       *[other] { LOWER($place) }
    }
bag-each = weight { $weight }{ $count ->
        [1] {""}
       *[other] {" "}each
    }
bag-fired = { $rounds } fired
bag-menu = Take from the party's pile…
bag-menu-more = More things…
bag-already-taken = That has been taken already. `/bag show` lists what is left.
bag-loot-npcs-only = { $who } is a player's character, and alive. To move their things, use `/bag give` or `/bag drop` with `as`.
bag-award-empty = Say what to award: `xp`, `money` or `item`.
bag-award-count = `count` is how many of the `item`: name the item, and give a number other than 0.

condition-effect = ↳ { $effect }
condition-not-remembered = The campaign remembers { $limit } conditions of its own, and no more. Give this one's effect again next time.
amount-needed = Give an `amount`, `dice`, or both.

help-title-bag = Belongings
help-bag =
    {""}`/bag show` lists what you carry, your money and experience, and the party's pile. Only you see it.
    {""}`/bag add` adds an item to your sheet. `/bag give` hands over an item, a weapon, a drug or `money`.
    {""}`/bag drop` and `/bag take` go to and from the pile. `/bag use` uses a thing up and applies its effect.
    {""}`/bag wear` puts armour on. A name from `/catalogue list` gets its statistics automatically. `/shop buy` and `/shop sell` trade in this channel's shop.
    In a fight, giving, taking and using cost what the game says. On a map, give to someone next to you.

    {""}**The GM:** `/gm loot` moves what NPCs carry to the pile, with a menu to take from. `/gm award` gives experience, money or an item, and `split` shares it out. `/campaign set option:money` renames the money.
    {""}`/catalogue add` adds your own things, creatures and kits. `/gm npc` makes a monster in one line, and `/shop open` puts an NPC's things on sale.
    {""}`/gm condition target:… name:Hungover effect:tests -10` makes a condition of your own; next time the name is enough.
