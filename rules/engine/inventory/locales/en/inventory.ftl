lot = { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
effect-term = { $name } { SIGNED($amount) }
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
       *[other] , { $has } there
    }).
bag-full = { $who }: no more room under “{ $place }”, where { $limit } entries is the most. Nothing was moved.
bag-overflow = { $who }: no more than { $limit } of “{ $name }” can be held. Nothing was moved.
bag-no-place = This game's sheets have no place for that under “{ $place }”.
bag-natural = { $who } cannot part with “{ $weapon }”: it is a natural weapon. If it is not, set `natural: no` on the sheet.
bag-weapon-dropped = { $who } has dropped “{ $weapon }”. Pick it up first with `/act`.
bag-too-many-doses = No more than { $limit } at a time.
effect-malformed = I cannot read the effect “{ $text }”. Write it as `strength +2, agility -1`, or `tests -10` for all tests.
own-skill-taken = “{ $name }” is already in this game, as “{ $skill }”. Enter it there, not under own skills.
rads-not-in-this-game = “{ $name }”: there is no radiation in { $game }, so remove `rads`.
bag-money-weightless = “{ $name }” is the money, which weighs nothing. Leave out `weight`.
bag-nothing-to-loot = { $who }: there is nothing to loot.
bag-xp-remainder = { $xp } of the experience could not be shared evenly, and went to nobody.
bag-total = { $name } { $old } → { $new }
too-many-conditions = { $who } already has { $limit } conditions. Lift some first.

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
bag-weapon-not-used = “{ $weapon }” is a weapon, and is not used up. Strike with it by `/attack`, or be rid of it by `/bag drop`.
amount-too-large = { $dice } could come to more than { $limit }. Give smaller dice.

event-thing-worn = 🛡️ { $who } { $on ->
        [yes] puts on
       *[no] takes off
    } **{ $name }**
event-nothing-else-changed = It is used up, and changed nothing else.
bag-not-wearable = “{ $name }” cannot be worn: it has no armour, and gives nothing while worn.
bag-already-worn = { $who } already wears “{ $name }”. To take it off, use `/bag wear` with `remove`.
bag-not-worn = { $who } is not wearing “{ $name }”.
bag-ammunition-not-used = “{ $name }” is ammunition, and is not used up this way. Reload with `/act`, or be rid of it by `/bag drop`.
