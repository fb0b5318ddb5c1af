lot = { KIND($name) ->
        [money] { money-amount }
       *[other] { $name }{ $count ->
            [1] {""}
           *[other] {" "}×{ $count }
        }
    }
effect-for-word = { $name } ({ $word })
effect-term = { KIND($name) ->
        [money] { MONEY($name, SIGNED($amount)) }
       *[other] { $name } { SIGNED($amount) }
    }
bag-pile = The party's pile

event-things-moved = 🎒 { $action ->
        [give] { $who } gives { $target }:
        [drop] { $who } puts in the party's pile:
       *[take] { $who } takes from the party's pile:
    } **{ $things }**
event-things-used = 🎒 { $who } uses **{ $things }**
event-effect-began = ✨ { $who }: **{ $name }**{ $effect ->
        [none] {""}
        [hidden] {""}
       *[other] {" "}({ $effect })
    }{ $length ->
        [none] {""}
       *[other] {" "}· { $length }
    }
event-amount-rolled = 🎲 { $who ->
        [none] {""}
       *[other] { $who }:{" "}
    }{ $dice } → { $added ->
        [none] **{ $total }**
       *[other] { $rolled } { SIGNED($added) } → **{ $total }**
    }

bag-too-few = { $who }: not enough of “{ $name }” ({ $count } needed{ $has ->
        [hidden] {""}
       *[other] , { $has } available
    }).
bag-full = { $who }: the list “{ $place }” is full, at { $limit } entries. Nothing was moved.
bag-overflow = { $who }: the limit for “{ $name }” is { large-limit }. Nothing was moved.
bag-no-place = In this game, that cannot be listed under “{ $place }”.
bag-natural = { $who } cannot give away or drop “{ $weapon }”: it is a natural weapon. If it is not, set `natural: no` on the sheet.
bag-weapon-dropped = { $who } has dropped “{ $weapon }”. Pick it up first with `/act`.
bag-too-many-doses = No more than { $limit } at a time.
effect-malformed = I cannot read the effect “{ $text }”. Write it as `strength +2, agility -1`, or `tests -10` for all tests.
own-skill-taken = “{ $name }” is already in this game, as “{ $skill }”. Enter it there, not under own skills.
rads-not-in-this-game = “{ $name }”: there is no radiation in { $game }, so remove `rads`.
bag-money-weightless = “{ $name }” is the money, which weighs nothing. Leave out `weight`.
bag-nothing-to-loot = { $who }: there is nothing to loot.
bag-xp-remainder = { $xp } of the experience could not be shared evenly, and went to nobody.
bag-total = { $name } { $old } → { $new }
too-many-conditions = { $who } already has { $limit } conditions. Remove some first.

event-looted = 💰 Loot from { $who } goes to the party's pile: **{ $things }**
event-awarded = 🎁 { $who }: **{ $changes }**
    .detail = { $totals ->
        [none] {""}
        [hidden] {""}
       *[other] { $totals }
    }
event-remainder-piled = The remainder, in the party's pile: { $changes }
event-level-reached = ⭐ { $who } has the experience for level **{ $level }**. The GM grants it with `/gm level`.

event-stated = ✍️ { $who } states: { $terms }
stated-term = { $name }{ $value ->
        [none] {""}
       *[other] {" "}= { $value }
    }
bag-weapon-not-used = “{ $weapon }” is a weapon, and is not used up. Attack with it using `/attack`, or drop it with `/bag drop`.
amount-too-large = { $dice } could roll more than { large-limit }. Use smaller dice.

event-thing-worn = 🛡️ { $who } { $on ->
        [yes] puts on
       *[no] takes off
    } **{ $name }**
event-nothing-else-changed = The item is used up; nothing else changes.
bag-not-wearable = “{ $name }” cannot be worn: it has no armour, and gives nothing while worn.
bag-already-worn = { $who } already wears “{ $name }”. To take it off, use `/bag wear` with `remove`.
bag-not-worn = { $who } is not wearing “{ $name }”.
bag-ammunition-not-used = “{ $name }” is ammunition, and is not used up this way. Reload with `/act`, or drop it with `/bag drop`.
money-amount = { MONEY($name, $count) }
