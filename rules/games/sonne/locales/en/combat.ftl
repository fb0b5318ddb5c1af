event-attack-made = ⚔️ { $who } → { $target } · { $weapon }{ $move ->
        [burst] , a burst
        [charge] , charging
        [running] , on the run
        [throw] , thrown
       *[plain] {""}
    }{ $aim ->
        [none] {""}
       *[other] , aimed at the { $aim }
    }
event-cover-counted =
    .detail = { $armour_class ->
        [hidden] {""}
       *[other] Armour class { WORKED($armour_class) }
    }
event-attack-missed = { $fumble ->
        [yes] **A critical miss** ({ $face })!
       *[no] A miss ({ $face }).
    }
event-attack-hit = A hit to the { $location }{ $face ->
        [none] {""}
       *[other] {" "}({ $face })
    }.{ $critical ->
        [events] {" "}**Critical event!**
        [damage] {" "}**Critical damage!**
       *[none] {""}
    }
event-critical-chances =
    .detail = { $events ->
        [hidden] {""}
       *[other] Critical event chance { WORKED($events) }. Critical damage chance { WORKED($damage) }
    }
event-critical-power = { $cancelled ->
        [yes] The critical die shows 1: no extra damage.
       *[no] { $exploded ->
            [none] {""}
           *[other] 💥 Two tens in a row: power +{ $exploded }!
        }
    }
    .detail = { $power ->
        [hidden] {""}
       *[other] Critical power { WORKED($power) }
    }
event-damage-worked =
    .detail =
        Base damage { $base }. Attack power { WORKED($power) }
        Defence { WORKED($defence) }
        { $efficiency ->
            [hidden] Efficiency { $power } − { $defence } = ?%; base damage { $base } × (100% + efficiency) → { $damage }
           *[other] Efficiency { $efficiency }%; base damage { $base } × (100% + efficiency) → { $damage }
        }
event-soaked =
    .detail = { $amount ->
        [hidden] {""}
       *[other] Damage before defence { $amount }; defence { $defence }%: { PARTS($defence) }
    }
event-armour-worn = The armour is damaged{ $left ->
        [hidden] .
       *[other] : −{ $lost }, leaving { $left }.
    }
event-weapon-damaged = The blow catches the weapon: { $weapon }, efficiency −{ $lost }.
event-burst-spread = { $hits ->
        [0] The other bullets go wide.
        [one] Of the other bullets, { $hits } hits.
       *[other] Of the other bullets, { $hits } hit.
    }
    .detail = Bullets in the burst: { $bullets }. { $spread ->
        [hidden] {""}
       *[other] Spread { $spread }%: { PARTS($spread) }
    }
event-burst-landed = Burst damage **{ $damage }** · { $health }
event-rounds-fired = { $empty ->
        [yes] The magazine is empty.
       *[no] {""}
    }
    .detail = { $left ->
        [hidden] {""}
       *[other] Rounds left: { $left }
    }
event-recoil-felt = 📌 { $who }: Strength is too low for the recoil; the GM decides what happens.

## Chains

event-chain-shown =
    💥 **Critical events: { $location }**
    Armour class { $armour_class } · critical damage chance +{ $damage_chance } · event chance +{ $event_chance } · power +{ $power }
    The victim tests Endurance until they pass. The failures, in order:
    { LINES($steps) }
    Each further one penetrates: power +{ $penetration }, and another chance in ten to lose a point of { $loses }.
    Bleeding starts in any case.
sonne-chain-step = { $number }. { CAP($effects) }
sonne-chain-effect = { $condition ->
        [shock] shock (half AP next turn)
        [winded] winded (half AP until rested)
        [prone] a fall
        [disarmed] the weapon is dropped
        [stunned] stunned for a round
        [pain_shock] pain shock (skills −20, a test { sonne-every })
       *[unconscious] unconscious (a test { sonne-every })
    }
sonne-every = { $every ->
        [1] every turn
       *[other] every { $every } turns
    }
sonne-chain-limb = { $trauma } (+{ $percent }% limb damage)
sonne-chain-trauma = { $part ->
        [arm] a fracture
        [leg] a fracture
       *[other] severe trauma
    }
sonne-chain-inflicted = { $condition ->
        [prone] knocked down
        [unconscious] knocked out
       *[other] { $condition }
    }
sonne-chain-penetrated = penetration{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
event-chain-began = 💥 { $who }: a critical event to the { $location }
event-chain-suffered = { $effects ->
        [none] No further effect.
       *[other] { CAP($effects) }.
    }
    .detail = { COUNT($faces) ->
        [0] No Endurance test
        [1] Endurance test: rolled { $faces }
       *[other] Endurance tests: rolled { $faces }
    }; { $failures ->
        [0] no failures
        [one] { $failures } failure
       *[other] { $failures } failures
    }. { $endurance ->
        [hidden] {""}
       *[other] Target: { WORKED($endurance) }
    }
event-loss-tested = { $lost ->
        [yes] { $attributes }: −1 until the damage to the { $location } is fully healed.
       *[no] {""}
    }
    .detail = Attribute loss: d10 → { $face }, lost on { $penetrations } or less

## Movement and manoeuvres

event-points-returned =
    .detail = { $who }: the move was cut short, and { $points } AP are refunded
event-moved = 👣 { $who } { $gait ->
        [run] runs
        [crawl] crawls
       *[walk] walks
    } { $hexes } { $hexes ->
        [one] hex
       *[other] hexes
    }.
event-stance-taken = 🛡️ { $who } takes a stance: armour class +1 until their next turn.
event-foreseen = 🎯 { $who } will not evade the next attack.
event-tripped = ⚔️ { $who } → { $target } · a trip: { $fell ->
        [yes] the target **falls**.
       *[no] the target stays up.
    }
event-inspected = 🔍 { $who } → { $target }: health **{ $hp }** of { $max_hp }, { $weapons ->
        [none] unarmed
       *[other] armed with { $weapons }
    }.
event-gear-handled = { $act ->
        [reload] { $who } reloads: { $weapon }.
        [pick_up] { $who } picks the weapon up.
       *[backpack] { $who } digs in the backpack.
    }
event-recovered = { $who } { $recoveries }.
sonne-recovery = { $condition ->
        [pain_shock] gets over the pain shock
        [winded] is no longer winded
        [stunned] shakes off the stun
       *[unconscious] comes round
    }

## Refusals

sonne-disarmed = { $who } has dropped the weapon. Pick it up (`/act pick_up`) or use fists.
sonne-cannot-aim = { $who } shoots from the hip and cannot aim. Leave out the aim.
sonne-one-running-shot = { $who }: a shot on the run is allowed once a round, and only if a full turn's AP could pay for it.
sonne-wrong-weapon = "{ $weapon }" cannot be used for that: { $move ->
        [throw] only a melee or a throwing weapon can be thrown
        [charge] only a melee attack can be a charge
       *[other] only a gun can be used on the run
    }. Choose another weapon or move.
sonne-arm-destroyed = { $who } cannot use "{ $weapon }" with a destroyed arm. It takes surgery, or a one-handed weapon in the uninjured hand.
sonne-charge-length = A charge covers { $low } to { $high } hexes. Give them as the `distance`.
sonne-run-length = A shot on the run needs at least { $low } hexes. Raise the option `hexes`.
sonne-charge-span = A charge covers { $low } to { $high } hexes, and on the map this one would be { $hexes }.
sonne-charge-bent = A charge is a straight line, and something is in { $who }’s way.
sonne-run-span = A shot on the run needs at least { $low } hexes, and on the map this run would be { $hexes }.
sonne-run-blind = A shot on the run needs the target in sight all the way, and { $target } cannot be seen from { $cell }.
sonne-no-burst = "{ $weapon }" cannot fire bursts. If it should, give it the field `burst` on the sheet.
sonne-no-ammo = { $who }: "{ $weapon }" is empty. Reload with `/act reload`.
sonne-melee-distance = Distance does not count in melee. To run in and strike, choose the move "charge".
sonne-out-of-range = "{ $weapon }" does not reach that far: its range is { $range }.
sonne-cannot-run = { $who } cannot run: { $prone ->
        [yes] get up first (`/act stand`).
       *[no] an injury prevents it. `/act move` still works.
    }
sonne-overloaded = { $who } carries too much to run. Lower the load on the sheet, or walk.
sonne-no-stance = { $who } never defends, and cannot take a stance.
sonne-already = { $who } already has the condition "{ $condition }".
