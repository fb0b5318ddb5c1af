heresy-table = { CAP($type) } damage · { $location }
heresy-quote = > { $text }
heresy-bullet = • { CAP($effect) }
heresy-and = { $others ->
        [none] { $last }
       *[other] { $others } and { $last }
    }

event-critical-row-read =
    💥 **{ $table } · { $row }**
    { LINES($descriptions) }
event-critical-effects-listed = { LINES($effects) }
event-critical-effects-suffered = { $who }: { $effects }
event-bystanders-threatened = ⚠️ { CAP($effect) }

## Branches

heresy-row-test = { $check } test (failure: { $failed }{ $passed ->
        [none] {""}
       *[other] ; success: { $passed }
    })
heresy-row-tested = { $check } test { $passed ->
        [yes] passed
       *[no] failed
    }{ $roll ->
        [none] {""}
       *[other] {" "}({ $roll })
    }
heresy-row-fork = { $then ->
        [none] { $case ->
            [helmet] with no helmet
           *[body_armour] with no body armour
        }: { $otherwise }
       *[other] { heresy-row-case }: { $then }{ $otherwise ->
            [none] {""}
           *[other] ; otherwise: { $otherwise }
        }
    }
heresy-row-case = { $case ->
        [helmet] with a helmet
        [body_armour] with body armour
        [carries_ammo] if carrying ammunition
        [carries_grenades] if carrying grenades or missiles
        [carries_powered_weapon] if carrying a power or chain weapon
        [holds_explosive] if the hand held an explosive
        [holds_ranged_weapon] if the hand held a ranged weapon
        [hits_obstacle] if something solid is in the way
        [melee_attack] after a melee attack
       *[ranged_attack] after a shot
    }
heresy-row-chance = { $happened ->
        [yes] { $of ->
            [cook_off] the ammunition explodes
           *[misfire] the weapon goes off
        }
       *[no] { $of ->
            [cook_off] the ammunition does not explode
           *[misfire] the weapon does not go off
        }
    } ({ $roll } against { $percent }%)
heresy-row-area = { $reach ->
        [nearby] everyone nearby
        [path] everyone in the body's path
       *[other] everyone within { $reach } m
    }: { $effects }
heresy-row-risk = a { $percent }% risk each turn of { $damage ->
        [none] death
       *[other] { $damage } more damage
    } unless { $risk ->
        [loose_ribs] lying still
       *[open_belly] holding the wound
    } (`/act Keep still`), until a medic helps
heresy-row-armour-holds = the armour holds

## Harms

heresy-harm-dies = death
heresy-harm-fatigue = fatigue +{ $amount }
heresy-harm-damage = { $amount } { $what ->
        [none] damage
       *[other] { $what } damage
    }
heresy-harm-stunned = stunned{ $lasts }
heresy-harm-blind = blind{ $lasts }
heresy-harm-deaf = deaf{ $lasts }
heresy-harm-half_actions = half actions only{ $lasts }
heresy-harm-move_halved = movement halved{ $lasts }
heresy-harm-flee = flees from the attacker{ $lasts }
heresy-harm-blood_loss = blood loss
heresy-harm-on_fire = catches fire
heresy-harm-prone = falls prone
heresy-harm-stand_up = getting up takes a { $what ->
        [full_action] full action
       *[stand_action] half action
    }
heresy-harm-knockback = thrown { $amount } m{ $what ->
        [stops_at_obstacle] {" "}or into whatever is in the way
       *[none] {""}
    }{ $fatigue ->
        [0] {""}
       *[other] , fatigue +{ $fatigue }
    }
heresy-harm-limb_useless = the limb is useless{ $lasts }
heresy-harm-limb_broken = the limb is broken, and useless until it heals
heresy-harm-lose = loses { $what ->
        [eye] an eye
        [ear] an ear
        [hair] all hair
       *[other] the { $what }
    }
heresy-fingers = { $amount } { $amount ->
        [one] finger
       *[other] fingers
    }
heresy-harm-lose_fingers = loses { heresy-fingers }
heresy-harm-break_fingers = breaks { heresy-fingers }
heresy-harm-break_ribs = breaks { $amount } { $amount ->
        [one] rib
       *[other] ribs
    }
heresy-harm-slurred_speech = slurred speech
heresy-harm-penalty = { $amount } to { $stats ->
        [none] tests with that arm
       *[other] { $spared ->
            [none] { $stats }
           *[other] all tests but { $spared }
        }
    }{ $lasts }
heresy-harm-halve = { $stats } halved{ $lasts }
heresy-harm-reduce = { $stats } −{ $amount }{ $lasts }
heresy-harm-set = { $stats } falls to { $amount } permanently, if it was above { $above }
heresy-held = { $weapons ->
        [none] whatever the hand held
       *[other] the weapon ({ $weapons })
    }
heresy-harm-drop_held = drops { heresy-held }
heresy-harm-destroy_held = { heresy-held } is destroyed
heresy-harm-reduce_armour = the armour there loses { $amount }
heresy-harm-destroy_armour = the armour there is destroyed
heresy-harm-detonate = { $what ->
        [grenades] every grenade goes off
       *[held_explosive] the explosive in the hand goes off
    }{ $delayed ->
        [yes] {" "}a round later
       *[no] {""}
    }{ $weapons ->
        [none] {""}
       *[other] {" "}({ $weapons })
    }
heresy-harm-slippery = the ground { $amount ->
        [0] on this spot
       *[other] within { $amount } m
    } is slippery{ $lasts }: whoever { $what ->
        [run_or_charge] runs or charges over
       *[move_through] crosses
    } it tests Agility or falls (`/act Cross slippery ground`)
heresy-harm-speech_drowned = speech cannot be heard within { $amount } m{ $lasts }
heresy-harm-extra_attack = the attacker may at once use the same weapon on { $what ->
        [in_reach] anyone in reach
       *[directly_behind] whoever stands right behind the target
    }
heresy-harm-stray_shot = a stray shot hits a random target within { $amount } m
heresy-harm-corpse_runs = the body runs in a random direction
heresy-harm-head_flies = the head lands { $amount } m away

## Questions

heresy-ask-bystanders = Who was { $reach ->
        [nearby] nearby
        [path] in the body's path
       *[other] within { $reach } m
    } when { $who } was struck?
heresy-ask-obstacle = { $who } is thrown back. Is a wall or anything else solid in the way?

## A GM's own texts

heresy-texts-missing = { $table }: { $rows ->
        [none] the whole table
       *[other] { $rows }
    }

## Refusals

heresy-row-needed = Name the row in `value`: the accumulated critical damage, from 1 up, or dice such as `1d10`.
heresy-type-needed = Name the `type` of damage: energy, impact, explosive or rending.
heresy-texts-unreadable = I found no tables in the file. It needs headings such as “Rending damage - Arm”, each followed by rows that begin with their numbers. See `/rule Your own table texts`.
heresy-text-too-long = { $table }, row { $row }: the text is over { $limit } characters. Shorten it, or check that it has not merged with the next row.
