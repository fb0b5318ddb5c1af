event-rounds-loaded = { $who } reloads: { $weapon }{ $rounds ->
        [hidden] .
       *[other] , +{ $rounds } ({ $ammo }: { $spare } left).
    }
event-drug-stated = The GM sets the drug's strength: { $heals }.
event-traded = 💰 { $buyer } buys **{ $goods }** from { $seller }{ $payment ->
        [none] {" "}for free.
       *[other] {" "}for **{ $payment }**.
    }
    .detail = { $markup ->
        [hidden] {""}
       *[other] Listed at { $listed }, markup { SIGNED($markup) }%
    }
sonne-ask-trade = 💰 { $seller } would sell { $goods } to { $buyer }, listed at { $listed } each{ $price ->
        [hidden] {""}
       *[other] : **{ $price }** in total, with the markup
    }. { $other ->
        [none] GM, is it a deal?
       *[other] { $other }, is it a deal?
    }

sonne-trade-needs-price = Give the price of one before the markup, as in `item=rope price=10`. For a gift, use `/bag give`.
sonne-no-spare-rounds = { $who } has no more rounds of { $ammo }. Find some, and add them with `/bag add`.
sonne-which-drug = None of the drugs heals. Name one in the options, with `item=`: { $names }.
sonne-drug-does-nothing = The drug “{ $name }” does nothing. Give it `heals`, `effect` or `rads`, or list it under `items`.
sonne-warn-level = There is enough experience for level { $level }. The GM grants it with `/gm level`.
