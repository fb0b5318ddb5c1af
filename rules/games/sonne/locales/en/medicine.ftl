event-treatment-began = 🩹 { $who } → { $patient } · { $treatment }{ $part ->
        [none] {""}
       *[other] {" "}({ $part })
    }{ $span ->
        [none] {""}
       *[other] {" "}· { $span }
    }
event-healing-worked =
    .detail = { $amount ->
        [hidden] {""}
       *[other] Healing { WORKED($amount) }
    }
event-bleeding-stopped = The bleeding stops.
event-wound-treated = { CAP($location) }: { sonne-grade }{ $face ->
        [0] {""}
       *[other] {" "}({ $face })
    }, { $grade ->
        [fumble] the wound grows by **{ $change }**
        [failure] { $change ->
            [0] no change
           *[other] **{ $change }** bandaged
        }
       *[success] **{ $change }** restored
    }
event-mummified = { $who } is wrapped like a mummy: −10 to all skills while the bandages stay on.
event-wounds-treated = { CAP($health) }{ $bandaged ->
        [hidden] {""}
        [0] {""}
       *[other] {" "}· { $bandaged } under bandages
    } · { $span }{ $risk ->
        [none] {""}
       *[other] {" "}· mummification risk next time { $risk }%
    }
event-undressed = The bandages come off, and the wounds are open again.
event-wounds-bandaged = { $count ->
        [one] { $count } wound is bandaged.
       *[other] { $count } wounds are bandaged.
    }
event-poison-eased = { $removed ->
        [none] {""}
        [hidden] The poison weakens.
       *[other] The poison weakens: its ticks drop by **{ $removed }**.
    }
    .detail = { $bonus ->
        [hidden] {""}
       *[other] Poison resistance rises by { $bonus } for a day
    }
event-side-effect = { $condition ->
        [susceptible] Poison resistance is halved for a day.
       *[loosened] For a day the bandages do not hinder movement.
    }
event-drug-given = { CAP($drug) }: works at { $percent }%{ $delayed ->
        [yes] , half on each of the patient's next two turns
       *[no] {""}
    }.
    .detail = { $amount ->
        [hidden] {""}
       *[other] Healing { WORKED($amount) }
    }
event-overdosed = ⚠️ { $who }: an overdose. The GM decides what it does.
event-remedy-brewed = 🌿 { $who } brews a remedy{ $heals ->
        [hidden] {""}
       *[other] {" "}that heals **{ $heals }**
    }.
    .detail = { $heals ->
        [hidden] {""}
       *[other] { PARTS($heals) }
    }
event-cooked = 🍖 Ready: { $food }, { $pounds } lb{ $nutrition ->
        [hidden] {""}
       *[other] , nutrition **{ $nutrition }**
    }.
    .detail = { $nutrition ->
        [hidden] {""}
       *[other] { PARTS($nutrition) }
    }
event-ate = { $who } eats: { $food }.
    .detail = { $absorbed ->
        [hidden] {""}
       *[other] Absorbed { WORKED($absorbed) }
    }
event-overate = { $who } overeats: no benefit, and no more food for five hours.

sonne-ask-danger =
    ⚠️ { $who } → { $patient } · { $treatment }: { $dying ->
        [yes] the patient may die.
       *[no] the patient's health may fall to zero.
    }{ $odds ->
        [hidden] {""}
       *[other] {" "}{ $odds }
    } Proceed?
sonne-percent = { $percent }%
sonne-chances = { $tests ->
        [1] Success { $each }, risk { $whole }.{ $tenths }%.
       *[other] Success, wound by wound: { $each }. The total risk is { $whole }.{ $tenths }%.
    }
# In stored questions.
sonne-odds = Success { $success }%, risk { $whole }.{ $tenths }%.

## Refusals

sonne-not-a-machine = { $who } is not a machine. Choose another treatment.
sonne-needs-reviving = { $who } is dying: combat aid is not enough. Use "revive".
sonne-needs-no-aid = { $who } needs no combat aid. It ends pain shock, windedness, a stun or a faint.
sonne-not-bleeding = { $who } is not bleeding.
sonne-not-dying = { $who } is not dying, and needs no reviving.
sonne-no-wounds = { $who } { $location ->
        [none] has no wounds.
       *[other] has no wound to the { $location }. Choose another part.
    }
sonne-dressed-today = { $who }: each wound is treated once a day. The wait is { $wait }; the GM moves time with `/time advance`.
sonne-no-bandages = { $who } wears no bandages.
sonne-operated-lately = { $who } is still recovering from an operation. The wait is { $wait }; the GM moves time with `/time advance`.
sonne-limb-whole = { $who } { $location ->
        [none] has no damaged part.
       *[other] has no damage to the { $location }. Choose another part.
    }
sonne-not-poisoned = { $who } is not poisoned.
sonne-not-irradiated = { $who } is not irradiated.
sonne-unhurt = { $who } has no wounds to heal.
sonne-no-drugs = { $who } has no drugs, and cannot use the patient's. Add them to a sheet under `drugs`, or ask the GM, who may give a strength in the options: `heals=2d10`.
sonne-cannot-eat = { $who } cannot eat now: { $overfed ->
        [yes] overeating takes five hours to pass.
       *[no] they must come round first.
    }
sonne-cannot-cook-with = { $skill } cannot be used for cooking. Use Survival or a cook's hobby.
