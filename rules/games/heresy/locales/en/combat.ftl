## Tests

heresy-result = { $passed ->
        [yes] success
       *[no] failure
    }{ $degrees ->
        [0] {""}
        [hidden] {""}
        [one] {" "}by { $degrees } degree
       *[other] {" "}by { $degrees } degrees
    }
event-percentile-tested =
    .detail = { $who } · { $check }: { $roll }{ $chance ->
        [hidden] {""}
       *[other] {" "}against { WORKED($chance) }
    } · { $result }
event-degrees-rolled = 🎲 { $who } · { $check }{ $chance ->
        [hidden] {""}
       *[other] {" "}{ $chance }
    }: d100 = **{ $roll }** · { $result }
event-degrees-compared = { $winner ->
        [none] Neither prevails.
       *[other] **{ $winner }** prevails.
    }
heresy-fatigue = fatigue
heresy-modifier = modifier

## Attacks

event-attack-begun = ⚔️ { $who } → { $target } · { $weapon }{ $move ->
        [standard] {""}
       *[other] {" "}· { LOWER($move) }
    }
event-hits-scored = { $hits ->
        [1] A hit to the { $location }
       *[other] { $hits } hits, the first to the { $location }
    } ({ $roll })
    .detail = { $digits ->
        [none] {""}
       *[other] The roll reversed: { $digits }, the { $location }
    }
event-attack-fell-wide = { $jammed ->
        [yes] The weapon jams!
       *[no] A miss
    } ({ $roll })
event-shots-fired =
    .detail = { $weapon }: { $shots } fired, { $left } left
event-reaction-taken = 🛡️ { $who }: the { $reaction } { $avoided ->
        [0] fails ({ $roll })
       *[other] succeeds ({ $roll }){ $of ->
            [1] {""}
           *[other] {" "}· { $avoided } of { $of } avoided
        }
    }
event-reaction-unavailable = { $dead ->
        [yes] { $who } is already out of the fight, so the attack changes nothing.
       *[no] { $who } can no longer react.
    }
heresy-ask-defence = { $who } is hit ({ $weapon }{ $hits ->
        [1] {""}
       *[other] , { $hits } hits
    }). Use a reaction?

## Damage

event-weapon-damage-rolled =
    .detail = Damage roll: { WORKED($damage) }
event-righteous-fury-tested = { $confirmed ->
        [yes] ⚡ **Righteous Fury!** ({ $roll }) Damage +{ $extra }
       *[no] Righteous Fury is not confirmed ({ $roll })
    }
event-wounds-lost = { $amount ->
        [0] { $who }: **0** damage to the { $location }, all of it soaked
       *[other] 🩸 { $who }: **{ $amount }** damage to the { $location } · { $outcome }
    }
    .detail = { $soak ->
        [0] {""}
       *[other] Soak: { WORKED($soak) }
    }
heresy-wounds-change = Wounds { $before } → { $after }
heresy-critical-change = critical damage { $critical_before } → { $critical }
heresy-health-change = { $totals ->
        [hidden] { $standing }
       *[other] { $totals }
    }
heresy-totals-change = { $critical_changed ->
        [no] { heresy-wounds-change }
       *[yes] { $wounds_changed ->
            [yes] { heresy-wounds-change } · { heresy-critical-change }
           *[no] { heresy-critical-change }
        }
    }
heresy-die = d{ $sides }
heresy-weapon = weapon
heresy-armour = armour
heresy-against-primitive = against primitive
heresy-penetration = penetration

event-fatigue-overcame = 💤 { $who } collapses from fatigue{ $span ->
        [hidden] {""}
       *[other] {" "}for { $span } (fatigue { $levels }, limit { $limit })
    }
event-life-ended = ☠️ **{ $who } dies**

## Turns

points-left = { $points ->
        [0] no actions
        [1] a half action
        [hidden] ?
       *[other] a full action
    }
out-of-points = { $who } { $left ->
        [0] has no actions left this turn. End it with `/fight done`.
       *[other] does not have enough actions left for that. Choose a half action, or end the turn with `/fight done`.
    }
event-points-spent =
    .detail = { $who }: half actions spent: { $cost }, left: { $left }
event-initiative-drawn = { $who }: initiative **{ $score }** (the die shows { $roll })
event-panic-tested = 🔥 { $who } is burning{ $passed ->
        [yes] , but stays in control
       *[no] , and loses the turn to panic
    } ({ $roll })
event-flames-bit = 🔥 { $who } burns ({ $roll }): fatigue +1
event-fire-burned-out = { $who } is no longer on fire.
event-peril-rolled = { $who }: { $peril }, a { $percent }% risk — { $struck ->
        [yes] **out of luck**
       *[no] safe for now
    } ({ $roll })
heresy-time-danger = { $who }: { $perils }. The bot will play it out round by round, which is likely to be fatal.

event-deed-done = { $who } { $act ->
        [aim] takes aim: +{ $amount } on the next attack
        [move] moves{ $amount ->
            [hidden] {""}
           *[other] {" "}(up to { $amount } m)
        }
        [run] runs{ $amount ->
            [hidden] {""}
           *[other] {" "}(up to { $amount } m)
        }
        [disengage] backs out of melee{ $amount ->
            [hidden] {""}
           *[other] {" "}(up to { $amount } m)
        }
        [delay] keeps a half action for later in the round
        [stand] stands up
        [ready] readies a weapon: { $weapon }
        [reload] reloads: { $weapon }
       *[keep_still] keeps still and nurses the wound
    }
event-deed-tested = { $who } { $passed ->
        [yes] { $act ->
            [unjam] clears the jam
            [grapple] grabs the opponent
            [escape] breaks free
            [extinguish] rolls on the ground and smothers the flames
           *[cross] stays upright
        }
       *[no] { $act ->
            [unjam] fails to clear the jam
            [grapple] fails to grab
            [escape] fails to break free
            [extinguish] rolls on the ground but goes on burning
           *[cross] slips and falls
        }
    } ({ $roll })

## Refusals

heresy-skill-untrained = { $skill } is an advanced skill, and { $who } is not trained in it. Add it with `/sheet edit`, or ask the GM to roll.
heresy-target-dying = { $who } is about to die. The question about Fate must be answered first: `/fight show` lists it, and the GM can answer with `/gm resolve`.
heresy-aim-needed = A called shot needs a location in `aim`.
heresy-wrong-weapon = “{ $weapon }” cannot be used for “{ $move }”. Choose another `weapon` or another `move`.
heresy-distance-idle = Distance makes no difference to a melee attack.
heresy-out-of-range = “{ $weapon }” reaches no further than { $metres } m. Get closer, or choose another weapon.
heresy-weapon-dropped = “{ $weapon }” is on the ground. Pick it up with `/act Ready a weapon`.
heresy-weapon-jammed = “{ $weapon }” is jammed. Use `/act Clear a jam`.
heresy-weapon-empty = “{ $weapon }” is empty. Use `/act Reload`.
heresy-arm-useless = { $who } cannot wield “{ $weapon }” with a useless arm. Choose a one-handed weapon, or fight unarmed.
heresy-cannot-charge = { $who } cannot run or charge without standing on two working legs.
heresy-already-attacked = { $who } has already attacked this turn. Spend the half action on something else, or end the turn with `/fight done`.
heresy-nothing-to-nurse = { $who } has no wound that moving would worsen.
heresy-too-late-to-rest = { $who } has already acted this turn, and can keep still from the next one.
heresy-no-weapon-for = { $who } has no such weapon { $act ->
        [ready] that is not already in hand
        [reload] that needs reloading
       *[unjam] that is jammed
    }. `/sheet show` lists them all.
