event-hurt = { $cause ->
        [bullet] {""}
        [attack] Damage **{ $amount }** · { $health }
        [treatment] Damage **{ $amount }** · { $health }
        [bandaged] Damage **{ $amount }**, bandaged at once · { $health }
        [bleeding] 🩸 { $who } bleeds: −{ $amount } · { $health }
        [poison] 🧪 { $who }: poison deals **{ $amount }** · { $health }
       *[gm] 💢 { $who }: damage **{ $amount }** · { $health }
    }
event-healed = 💚 { $who }: **+{ $amount }** · { $health }
event-bandages-absorbed = { $who }: the bandages absorb { $absorbed } damage and slip; old wounds reopen by { $reopened }.
event-limb-hurt = Injury to the { $location }{ $percent ->
        [hidden] {""}
       *[other] : { $percent }%
    }{ $became ->
        [damaged] {" "}— **crippled**
        [destroyed] {" "}— **destroyed**
       *[none] {""}
    }.{ $fatal ->
        [yes] {" "}Few survive that: the GM decides.
       *[no] {""}
    }
    .detail = { $gain ->
        [hidden] {""}
       *[other] Limb damage +{ $gain }%: { PARTS($gain) }
    }
event-footing-tested = { $stood ->
        [yes] { $who } stays upright.
       *[no] {""}
    }
    .detail = Footing: d100 → { $face }{ sonne-against }
event-fainted = { $who } faints from the pain.
event-rage-fed = { $who } rages: +{ $points } AP.
event-fell-dying = 🆘 **{ $who } { $machine ->
        [yes] shuts down.**
       *[no] is unconscious and dying.**
    }
event-endurance-lost = { $who }: Endurance −{ $lost }.
    .detail = { $total ->
        [hidden] {""}
       *[other] Total Endurance lost: { $total }
    }
event-died = 💀 **{ $who } { $machine ->
        [yes] is destroyed.**
       *[no] dies.**
    }
event-came-back = { $who } { $machine ->
        [yes] starts up again
       *[no] comes round
    }{ $weakened ->
        [yes] , at half AP for now
       *[no] {""}
    }.

event-irradiated = ☢️ { $who }: exposed to { $rads } rad{ $total ->
        [hidden] {""}
       *[other] , absorbs **{ $dose }** · { $total } in total
    }
    .detail = { $resistance ->
        [hidden] {""}
       *[other] Radiation resistance { $resistance }%
    }
event-radiation-shed = ☢️ { $who }: { $total ->
        [hidden] less radiation
       *[other] **−{ $shed }** rad · { $total } left
    }
event-band-crossed = 📌 { $who }, at this dose: { $band }.
event-poisoned = 🧪 { $who }: poisoned, { $damage } damage every { $every }{ $ticks ->
        [hidden] {""}
        [0] , but the body shrugs it off
       *[other] , **{ $ticks }** { $ticks ->
            [one] time
           *[other] times
        }
    }
    .detail = { $resistance ->
        [hidden] {""}
       *[other] Ticks before resistance: { $dose }; resistance { $resistance }%
    }
event-poison-endured = 🧪 { $who }: **{ $damage }** poison damage, **{ $healed }** healed · { $health }
event-poison-ended = { $who }: the poison is gone.

event-rested =
    .detail = { $rate ->
        [hidden] {""}
       *[other] { $who }: days of rest: { $days }; heals { $rate } a day, and ×{ $factor } more under bandages
    }
event-limb-mended = { $who }: damage to the { $location } { $after ->
        [hidden] has lessened
       *[other] { $before }% → **{ $after }%**
    }
event-endurance-regained = { $who }: Endurance +{ $points }.
sonne-time-danger = { $who }: { $kind ->
        [bleeding] bleeding. If you proceed, it counts as stopped.
        [poison] poison may take all their health in that time.
       *[both] poison may take all their health in that time; the bleeding counts as stopped.
    }

sonne-machine = { $who } is a machine: blood, poison and medicine do not apply. Use the treatment "repair".
sonne-list-full = { $who }: that list already has { $limit } entries. Remove some from the sheet.
