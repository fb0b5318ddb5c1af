## Medicine and rest

event-medicae-applied = ⚕️ { $who } → { $patient } · { LOWER($treatment) }: { $result } ({ $roll })
event-wounds-regained = 💚 { $who }: { $amount ->
        [hidden] {""}
       *[other] **{ $amount }** healed ·{" "}
    }{ $outcome }
event-injuries-mended = { $who } recovers from: { $injuries }
event-aid-botched = 🩸 { $who }: the aid does more harm than good, **1** damage · { $outcome }
event-shock-tested = { $who }: Toughness test { $passed ->
        [yes] passed
       *[no] failed
    } ({ $roll })
event-care-begun = { $who } is under care, and heals { $passed ->
        [yes] twice as fast
       *[no] as usual
    } { $daily ->
        [yes] today
       *[no] this week
    }.
event-fatigue-eased = { $who }: fatigue { $before } → { $after }

heresy-unhurt = { $who } has nothing that this would heal.
heresy-already-aided = { $who } has had first aid since that wound. Extended care and rest will help from here.
heresy-not-bleeding = { $who } is not losing blood. `/heal` with no treatment shows what applies.
heresy-already-in-care = { $who } is already under care. The next test comes after a day of healing, or a week for worse wounds (`/time advance`).
heresy-care-in-fight = Extended care cannot be given in a fight. First aid can.

## Fate

event-fate-spent = ✨ { $who } spends a Fate point{ $left ->
        [hidden] {""}
       *[other] {" "}({ $left } left)
    }: { $use ->
        [fate_reroll] the failed test may be repeated
        [fate_degree] the next success gains a degree
        [fate_initiative] the initiative die counts as 10
        [fate_heal] the wound is not as bad as it looked
       *[fate_rally] the stun is over
    }.
event-fate-readied = ✨ { $who } { $ready ->
        [yes] will spend a Fate point to reroll the next failure.
       *[no] will no longer spend a Fate point on a reroll.
    }
event-failure-rerolled = ✨ { $who } spends a Fate point to reroll a failure ({ $roll })
event-fate-refreshed = ✨ { $who }: Fate is refreshed{ $points ->
        [hidden] {""}
       *[other] {" "}to { $points }
    }.
event-death-loomed = ⚰️ **{ $who } is about to die**
heresy-ask-fate = { $who } will die unless a Fate point is burned permanently ({ $fate } in total). Burn one?
event-fate-burned = ✨ **{ $who } burns a Fate point and survives** ({ $left } left), unconscious for an hour. The injuries stay.

heresy-no-fate = { $who } has no Fate points left. The GM can refresh them.
heresy-degree-waiting = { $who } already has a degree waiting for the next success. Take a test first.
heresy-initiative-idle = That would gain nothing: it needs a fight by initiative in which your die showed less than 10.
heresy-gm-refreshes = Only the GM refreshes Fate. Ask them to.
heresy-fate-full = { $who } has spent no Fate.
