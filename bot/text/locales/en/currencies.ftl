# Names that a GM may give the money, with the forms that they take after a number. See `MONEY`.

money-undeclined = { $count } { $name }

currency-coins = coins
    .counted = { $count } { $count ->
        [one] coin
       *[other] coins
    }
currency-credits = credits
    .counted = { $count } { $count ->
        [one] credit
       *[other] credits
    }
currency-crowns = crowns
    .counted = { $count } { $count ->
        [one] crown
       *[other] crowns
    }
currency-dollars = dollars
    .counted = { $count } { $count ->
        [one] dollar
       *[other] dollars
    }
currency-ducats = ducats
    .counted = { $count } { $count ->
        [one] ducat
       *[other] ducats
    }
currency-florins = florins
    .counted = { $count } { $count ->
        [one] florin
       *[other] florins
    }
currency-gold = gold
    .counted = { $count } gold
currency-gold-pieces = gold pieces
    .counted = { $count } { $count ->
        [one] gold piece
       *[other] gold pieces
    }
currency-roubles = roubles
    .counted = { $count } { $count ->
        [one] rouble
       *[other] roubles
    }
currency-rounds = rounds
    .counted = { $count } { $count ->
        [one] round
       *[other] rounds
    }
currency-shillings = shillings
    .counted = { $count } { $count ->
        [one] shilling
       *[other] shillings
    }
currency-silver = silver
    .counted = { $count } silver
currency-thalers = thalers
    .counted = { $count } { $count ->
        [one] thaler
       *[other] thalers
    }
currency-tokens = tokens
    .counted = { $count } { $count ->
        [one] token
       *[other] tokens
    }
