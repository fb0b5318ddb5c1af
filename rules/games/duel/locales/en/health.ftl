## Damage

duel-best-of = { $dice }, the better of { $rolls }
duel-maximum-of = the maximum of { $dice }
event-damage-taken = { $who }: { $amount ->
        [0] no damage gets through
       *[other] **{ $amount }** { $type } damage · { $health }
    }
    .detail = Damage: { $working ->
        [hidden] { PARTS($dealt) } − ? (absorbed) → { $amount }
       *[other] { PARTS($working) } → { $amount }
    }
event-seriously-wounded = 🩸 { $who } has a serious wound: every action is hindered.
event-knocked-out = 💫 { $who } is unconscious for { $span }.
event-left-dying = 🆘 **{ $who } is dying.** First aid must come within { $span }.
event-died = 💀 **{ $who } dies.**
duel-ask-finish = { $who } is dying, and this blow may be the last. The GM decides.

## Medicine

event-aid-tried = 🩹 { $who } → { $patient } · first aid: { $roll }{ $passed ->
        [yes] {""}
       *[no] . Only another medic can try again.
    }
event-aid-helped = Healed **{ $points }** · { $health }{ $saved ->
        [yes] . { $who } will live.
       *[no] {""}
    }
    .detail = Healing: { $dice } → { $points }
event-waking-hastened = { $who } will come round in { $span }.
event-care-began = 🩺 { $who } → { $patient } · care until they are well: { $edge ->
        [1] an advantage
       *[other] two advantages
    } on each day of rest.

## Time

duel-danger-dying = { $who } is dying, and without first aid will die ({ $span } left).
event-woke = { $who } comes round{ $health ->
        [none] .
       *[other] {" "}· { $health }
    }
event-day-rested =
    .detail = Day { $day }: { $points } recovered{ $dice ->
        [none] {""}
       *[other] {" "}({ $dice })
    }
event-recovered = 🛏️ { $who } rests for { $span } · { $health }{ $whole ->
        [yes] . Fully recovered.
       *[no] {""}
    }
event-rest-needed = { $who } does not recover: wounds heal only in the mode “rest”.

## Refusals

duel-wound-follows-health = The serious wound ends by itself once { $who } has more than a third of their health. To change health, use `/gm set`.
duel-unhurt = { $who } needs no treatment.
duel-aid-given = { $who } has already had first aid. Only rest and care will help now.
duel-aid-late = { $who } was wounded over { $span } ago, too long for first aid. Rest and care will help.
duel-aid-tried = { $who } has already tried to help { $patient } with this injury. It needs another medic.
duel-care-dying = { $who } is dying, and needs first aid before anything else.
duel-care-in-fight = Nobody can be nursed in the middle of a fight. Give first aid, or wait until it ends.
duel-care-needs-doctor = Care must come from someone else, who has the Medicine skill.
