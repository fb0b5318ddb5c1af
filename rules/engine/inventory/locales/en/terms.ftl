money-name = money
    .also = coins, cash
    .counted = { $count } { $count ->
        [one] coin
       *[other] coins
    }
setting-money = name of the money
    .also = money name, money_name, currency
    .help = What this table calls its money; “-” brings back the game's own word.

bag-give = Give
bag-drop = Drop
bag-take = Take
bag-use = Use
bag-wear = Put on
bag-take_off = Take off

effect-tests = all tests
    .also = test, rolls, all rolls

option-item = item
    .help = The name of the thing
kind-item = item

field-lasts = lasts
    .also = duration
field-rads = rads
field-built_in = natural
    .also = built in, built-in
