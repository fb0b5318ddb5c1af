## Terms of the sums

heresy-qualified = { $term } { $detail }
heresy-unnatural = unnatural
heresy-off-hand = off hand
heresy-two-weapons = two weapons
heresy-ganging-up = ganging up
heresy-into-melee = shooting into melee
heresy-cover = cover
heresy-helpless = helpless target
heresy-not-shot-at = not shot at
heresy-degrees-of-failure = degrees of failure
event-ability-applied =
    .detail = { $who }: “{ $source }” applies
event-unnatural-degrees-added =
    .detail = { $who }: an unnatural characteristic adds { $degrees } { $degrees ->
        [one] degree
       *[other] degrees
    }

## Hits

event-circumstances-stated = Stated: { $claims }
heresy-claim = { $option ->
        [cover] cover { $value }
        [outnumber] { $value } to 1
        [into_melee] into melee
        [engaged] engaged in melee
        [unaware] the target is unaware
       *[modifier] modifier { SIGNED($value) }
    }
event-helpless-struck = { $who } is helpless, so the blow cannot miss
event-cover-struck = 🧱 { $who }: cover { $points }{ $left ->
        [none] {" "}stops the hit
        [0] {" "}is shot away
       *[other] {" "}→ { $left }
    }
event-shot-strayed = A shot strikes someone else in the melee.
event-instability-rolled = { $roll ->
        [1] The weapon loses power: half damage
        [10] The weapon surges: double damage
       *[other] {""}
    }
    .detail = Unstable: { $roll }
event-quality-resisted = { $who } { $passed ->
        [yes] { $quality ->
            [snare] slips the snare
            [flame] does not catch fire
            [toxic] resists the toxin
           *[shocking] withstands the shock
        }
       *[no] { $quality ->
            [snare] is **snared** and helpless
            [flame] **catches fire**
            [toxic] succumbs to the toxin
           *[shocking] is convulsed by the shock
        }
    } ({ $roll })
event-stunned-by-shock = { $who } is **stunned** for { span-rounds }
event-stun-resisted = { $who }: Iron Jaw { $passed ->
        [yes] shrugs off the stun
       *[no] does not help
    } ({ $roll })
event-power-field-met = { $destroyed ->
        [yes] ⚡ The power field destroys “{ $weapon }”
       *[no] “{ $weapon }” survives the power field
    } ({ $roll })
event-best-roll-kept =
    .detail = { $talent }: the best of { $rolls } counts
event-caught-fire = 🔥 { $who } catches fire

## Weapons that fail

event-reliability-rolled =
    .detail = Reliable: { $roll }, { $jammed ->
        [yes] it jams anyway
       *[no] no jam
    }
event-flamer-jammed = The weapon jams after this burst ({ $roll } on the damage die)
event-weapon-overheated = ♨️ “{ $weapon }” overheats ({ $attack }, then { $roll }){ $outcome ->
        [kept] : { $who } holds on, but it cannot fire for { span-rounds }
        [dropped] : { $who } drops it, and it cannot fire for { span-rounds }
        [scalds] : it burns { $who }, falls, and is too hot to touch for { span-rounds }
       *[destroyed] {" "}and **explodes**
    }
event-grenade-misfired = 💣 { $who }: “{ $weapon }” { $outcome ->
        [dud] is a dud
        [delay] has not gone off yet
       *[explodes] **explodes on its user**
    } ({ $roll })
heresy-ask-fuse = { $who }: “{ $weapon }” is live. { $timed ->
        [yes] The bot deals with it when the next round ends, or now if the GM says so.
       *[no] The GM says when a round has passed.
    }

## Areas

event-throw-scattered = It lands { $metres } m { $degrees ->
        [0] beyond the target
        [90] to the right
        [180] short
        [270] to the left
        [45] beyond and to the right
        [60] beyond and to the right
        [120] short and to the right
        [135] short and to the right
        [225] short and to the left
        [240] short and to the left
       *[other] beyond and to the left
    }{ $cell ->
        [none] {""}
       *[other] , on { $cell }
    }
event-flame-evaded = 🔥 { $who } { $passed ->
        [yes] leaps clear of the flame
       *[no] is caught by the flame
    } ({ $roll })
event-edge-too-far =
    .detail = { $who } is too far from the edge of the area to dodge
heresy-ask-blast = Who else was within { $metres } m of “{ $weapon }” when it burst { $off_by ->
        [0] on { $who }
       *[other] { $off_by } m from { $who }
    }?
heresy-ask-flame = Who else was in the flame, a cone of { $degrees }° { $metres ->
        [0] {""}
       *[other] and { $metres } m{" "}
    }towards { $who }?
heresy-ask-zone = Who else was under the suppressive fire, a cone of 45° { $metres ->
        [0] {""}
       *[other] and { $metres } m{" "}
    }towards { $who }?
heresy-ask-melee = Who was in melee with { $who }?

## Suppression

event-zone-swept = Hits on random targets in the zone: { $hits } ({ $roll })
event-pinning-tested = { $who } { $passed ->
        [yes] { $was_pinned ->
            [yes] is no longer pinned
           *[no] stands firm under fire
        }
       *[no] { $was_pinned ->
            [yes] is still pinned
           *[no] is **pinned**
        }
    } ({ $roll })
event-pinning-ended = { $who } is in melee, and no longer pinned
event-overwatch-begun = 👁️ { $who } is on overwatch · { $weapon }{ $toward ->
        [none] {""}
       *[other] {" "}· towards { $toward }
    }
heresy-ask-overwatch = { $watcher } is on overwatch. Does { $who } enter the zone?

## Grappling

event-hold-taken = 🤼 { $who } has { $held } in a hold
event-hold-ended = { $who } is out of the hold
event-strength-matched = 🤼 { $who } { $won ->
        [yes] { $aim ->
            [hurt] crushes { $other }
            [throw] throws { $other } to the ground
           *[escape] breaks away from { $other }
        }
       *[no] fails to overpower { $other }
    } ({ $roll } against { $against })

## Fear

event-fear-tested = 😱 { $who } { $passed ->
        [yes] masters the fear
       *[no] gives way to fear
    }{ $source ->
        [none] {""}
       *[other] {" "}of { $source }
    } ({ $roll })
event-shock-rolled =
    .detail = { $roll ->
        [hidden] {""}
       *[other] Shock: { WORKED($roll) }
    }
event-fright-taken = { $who }: { $effects }
heresy-fright = **{ $condition }**{ $lasts }
heresy-insanity-gained = insanity +{ $points }
heresy-willpower-lost = Willpower −{ $points } permanently
event-snap-out-tested = { $who } { $passed ->
        [yes] snaps out of it
       *[no] is still { $condition }
    } ({ $roll })

## Refusals

heresy-talent-needed = { $who } lacks the talent “{ $talent }”. Choose another move, or add it to `talents` with `/sheet edit`.
heresy-skill-too-low = { $who } needs a Weapon Skill of { $least } for that.
heresy-skill-lacking = { $who } has no skill “{ $skill }”. Name theirs after their name in `against`.
heresy-needs-two-weapons = { $who } needs two one-handed weapons for that. Name them in `weapon` and `options:second=…`.
heresy-targets-apart = The two targets must be within { $metres } m of each other.
heresy-cannot-call = A burst or a jet of flame cannot be aimed at one location. Leave `aim` empty.
heresy-no-room-to-charge = { $who } is next to the target already, with no room to charge. Choose another move.
heresy-draw-first = { $who } is not holding “{ $weapon }”. Drawing it is a half action, which leaves time only for a standard attack.
heresy-weapon-waiting = “{ $weapon }” { $state ->
        [recharging] is recharging: it cannot fire in the round after a shot
       *[overheated] has overheated, and must cool
    }. Choose another weapon.
heresy-option-idle = The option “{ $option }” makes no difference to “{ $weapon }”.
heresy-map-decides = The map decides these, so they were not used: { $options }.
heresy-no-automatic = Overwatch needs a weapon that fires on full auto, and { $who } has none.
heresy-overwatch-where = Name a cell to watch in `to`.
heresy-too-far = { $who } can cover no more than { $metres } m that way.
heresy-dares-not = { $who } { $condition ->
        [pinned] is pinned, and may only stay in cover, move towards it or, if there is none, back away
       *[other] is too frightened to go any nearer
    }.
heresy-restrained = { $who } is { $condition }, and can only use `/act`: { $allowed }.
heresy-must-flee = { $who } is routed, and must flee: `/act Run`.
heresy-half-actions-only = { $who } can take only half actions just now.
heresy-already-delaying = { $who } is already saving a half action.
heresy-already-grappling = { $who } is in a hold already.
heresy-throw-needs-hold = { $who } must take hold first. Leave out `throw`.
heresy-not-held = { $who } is neither snared nor in a hold.
heresy-nothing-to-fear = Name what is frightening in `target`, or give its Fear as `options:rating=1` (up to 4).
heresy-gm-frightens = Only the GM calls for someone else's Fear test.
heresy-quality-unnumbered = The quality “{ $quality }” takes no number. Only a radius does, as in `blast 4`.
