sonne-die = d{ $sides }
sonne-dice = { $sides ->
        [none] { $count }
       *[other] { $count }d{ $sides }
    }
sonne-grade = { $grade ->
        [critical] critical success
        [success] success
        [fumble] critical failure
       *[failure] failure
    }
sonne-against = { $chance ->
        [hidden] {""}
       *[other] {" "}against { $chance }
    }
sonne-chance = { $chance ->
        [hidden] {""}
       *[other] Chance: { PARTS($chance) }
    }
event-tested =
    .detail = { $who } · { $check }: { sonne-die } → { $face }{ sonne-against } — { sonne-grade }. { sonne-chance }
event-checked = 🎲 { $who } · { $check }: { sonne-die } = **{ $face }**{ sonne-against } — { sonne-grade }
    .detail = { sonne-chance }
event-chip-failed = { $who }: the chip glitches, and { $skill } fails.
event-fate-tested = { $outcome ->
        [spared] The Charisma test succeeds: nothing worse happens.
        [mishap] ⚠️ Charisma fails: the GM picks a mishap.
       *[disaster] ☠️ The Charisma test fails badly: the GM picks a disaster.
    }
    .detail = Charisma test: rolled { $faces }, shift { $shift }, Charisma { $charisma }
event-flaw-struck = { $flaw ->
        [distracted] { $who } cannot concentrate, and the action is lost.
        [baffled] { $who } cannot work out how to fire the weapon.
        [dropped] { $who } drops the weapon.
        [fell] { $who } falls over.
        [shunned] 📌 { $who } puts people off at a glance: the GM decides whether they listen.
       *[misunderstood] 📌 { $who } is hard to follow: the GM decides what gets across.
    }
event-reminded = 📌 { $who } · { $of }: { $of ->
        [junkie] twice as likely to get hooked, but over it twice as fast.
        [rastaman] half as likely to get hooked.
        [radioactive] wounds close under radiation; the GM decides how far.
        [racer] vehicles go 25% faster.
       *[kama_sutra] the GM sets the bonus to skills.
    }

event-priced = 💰 { $seller } sells, { $buyer } buys. { $markup ->
        [hidden] The GM will name the price: the calculation is under Details.
       *[other] Markup **{ SIGNED($markup) }%**{ $price ->
            [none] {""}
           *[other] , price **{ $price }**
        }
    }
    .detail = { $skills ->
        [hidden] {""}
       *[other] The seller's and the buyer's Barter: { $skills }; discount { $discount }%
    }
event-pocket-picked = { $outcome ->
        [taken] The theft succeeds: { $target } notices nothing.
        [missed] The theft fails, but { $target } notices nothing.
       *[caught] The theft fails, and { $target } notices!
    }
event-spirits-answered = 📌 The spirits answer. The GM describes the curse or blessing on { $target }.

## Levels and learning

event-level-granted = ⭐ { $who }: { $level ->
        [hidden] level changed.
       *[other] level **{ $level }**, maximum health is now { $max_hp }. Unspent skill points: { $points }, perks: { $perks } — `/sheet level`
    }
event-skill-raised = { $source ->
        [synergy] Synergy
       *[other] 📈 { $who }
    } · { $skill }: { $points ->
        [hidden] the skill grows
       *[other] { $before } → **{ $after }** ({ sonne-points })
    }
sonne-points = { $points } { $points ->
        [one] point
       *[other] points
    }
event-perk-taken = ⭐ { $who } takes the perk { $perk }{ $rank ->
        [1] {""}
       *[other] , rank { $rank }
    }.
event-lesson-taken =
    .detail = { $points ->
        [hidden] {""}
       *[other] Lesson: { PARTS($points) }
    }
event-book-read = 📖 { $who } · { $skill }: { $lessons } { $lessons ->
        [one] lesson
       *[other] lessons
    } — { sonne-points }. The used pages are now useless to anyone else.
event-studied = 📖 { $who } · { $skill }: { $months } { $months ->
        [one] month
       *[other] months
    } of study{ $mentor ->
        [none] {""}
       *[other] {" "}under { $mentor }
    } — { sonne-points }.
    .detail = Each month gives a point on a d100 of 10 or less
event-trial-earned = 📌 { $who } is learning under extreme conditions: the GM may set a trial for the next tier.
sonne-level-left =
    { $who }: unspent skill points **{ $points }**, perks **{ $perks }**.
    { $open ->
        [none] No perk's requirements are met yet.
       *[other] Requirements are met for: { $open }.
    }
sonne-blank = { $blank ->
        [health] Health
        [armour] Armour, %
        [heavy_damage] Heavy laser: damage
        [corona_cost] Corona discharge: AP
       *[corona_accuracy] Corona discharge: accuracy (0 = no roll)
    }

## Refusals

sonne-day-or-night = Give only one of `day` and `night`.
sonne-not-in-a-fight = { $who } is in a fight, and this takes time. Wait until it is over.
sonne-level-range = { $who }: the level must stay between 1 and { $high }.
sonne-which-skill = Name the skill that the points should go to.
sonne-too-few-points = { $who }: not enough skill points ({ $needed } needed, { $left } unspent). More come with the next level.
sonne-skill-fixed = { $who }: the GM has fixed { $skill }, so points cannot change it. Choose another skill.
sonne-no-free-perk = { $who } has no perk to take. The next comes with a level: see `/rule levels`.
sonne-top-rank = { $who } already has { $perk } at its top rank. Choose another perk.
sonne-missed-too-much = Such a month does not count: at most { $limit } days may be missed.
sonne-mentor-too-weak = { $who } cannot be the mentor: their tier in { $skill } must be above the student's.
