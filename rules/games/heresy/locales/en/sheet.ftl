heresy-sheet-title = { $part ->
        [health] Health
        [characteristics] Characteristics
        [skills] Skills
        [talents] Talents and traits
        [weapons] Weapons
       *[conditions] Conditions
    }
heresy-ailment = { $kind ->
        [critical] critical damage
        [fatigue] fatigue
        [insanity] insanity
       *[corruption] corruption
    } { $level }
heresy-sheet-wounds = Wounds **{ $wounds }** of { $maximum }{ $severity ->
        [light] {" "}· lightly wounded
        [heavy] {" "}· heavily wounded
        [critical] {" "}· critical damage **{ $critical }**
       *[unhurt] {""}
    }
heresy-sheet-fatigue = Fatigue **{ $levels }** · limit { $limit }
heresy-sheet-fate = Fate **{ $left }** of { $maximum }
heresy-sheet-armour = Armour{ $primitive ->
        [yes] {" "}(primitive)
       *[no] {""}
    }: head { $head }, body { $body }, arms { $right_arm }/{ $left_arm }, legs { $right_leg }/{ $left_leg }
heresy-sheet-pace = Movement: { $metres } m a half action
heresy-sheet-characteristic = { $name } **{ $value }** · bonus { $bonus }{ $unnatural ->
        [1] {""}
       *[other] {" "}(unnatural ×{ $unnatural })
    }{ $usual ->
        [none] {""}
       *[other] {" "}· { $usual } uninjured
    }
heresy-sheet-skill = { $skill } **{ $value }**
heresy-sheet-weapon = **{ $name }** { $damage } { $type }, pen { $pen } · { $notes }
heresy-sheet-talent = { $talent }{ $played ->
        [yes] {""}
       *[no] {" "}(not played)
    }
heresy-sheet-size = Size: { $size }
heresy-sheet-fear = Fear { $rating }
heresy-sheet-mind = Insanity **{ $insanity }** · corruption **{ $corruption }**
heresy-sheet-count = ×{ $count }
heresy-sheet-rate = rate { $rate }
heresy-sheet-range = { $metres } m
heresy-sheet-magazine = { $left } of { $size } shots
heresy-sheet-condition = { CAP($name) }{ $value ->
        [0] {""}
       *[other] {" "}{ $value }
    }{ $on ->
        [none] {""}
       *[other] {" "}({ $on })
    }{ $lasts }

heresy-remark = { $marks }
heresy-remark-fatigue = fatigue{ $levels ->
        [hidden] {""}
       *[other] {" "}{ $levels }
    }
heresy-remark-jammed = weapon jammed

# Each follows the name of an effect, and brings its own space.
heresy-for-rounds = {" "}for { span-rounds }
heresy-for-span = {" "}for { $span }
heresy-until = { $moment ->
        [permanent] {" "}for good
        [treated] {" "}until treated
        [healed] {" "}until the critical damage heals
        [snapped_out] {" "}until snapped out of
        [end_of_round] {" "}until the round ends
        [end_of_combat] {" "}until the fight ends
        [time_passes] {" "}until time passes
       *[none] {""}
    }

heresy-mastery = mastery
heresy-untrained = untrained

heresy-odd-mastery = { $skill }: a bonus of { $bonus }. Only the mastery bonus goes here: 0, 10 or 20.
heresy-idle-qualities = { $weapon }: the bot leaves these qualities to the GM: { $qualities }.
heresy-idle-talents = These talents are not played, and are left to the GM: { $talents }.
heresy-blast-unsized = { $weapon }: the blast has no radius, so it counts as { $metres } m. Write it as `blast 4`.

## Refusals

heresy-characteristics-missing = { $name }: characteristics are missing: { $missing }. Add them, as in `Strength 30`.
heresy-rate-malformed = { $weapon }: I cannot read the rate of fire “{ $text }”. Write it as `S/3/10` or `S/-/-`.
