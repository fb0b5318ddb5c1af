event-hurt = { $cause ->
        [bullet] {""}
        [attack] Урон **{ $amount }** · { $health }
        [treatment] Урон **{ $amount }** · { $health }
        [bandaged] Урон **{ $amount }**, сразу перевязан · { $health }
        [bleeding] 🩸 { $who } теряет кровь: −{ $amount } · { $health }
        [poison] 🧪 { $who }: яд наносит урон **{ $amount }** · { $health }
       *[gm] 💢 { $who }: урон **{ $amount }** · { $health }
    }
event-healed = 💚 { $who }: **+{ $amount }** · { $health }
event-bandages-absorbed = { $who }: повязки принимают на себя урон ({ $absorbed }) и сползают; старые раны открываются снова ({ $reopened }).
event-limb-hurt = Повреждение { FORM($location, "of") }{ $percent ->
        [hidden] {""}
       *[other] {" "}{ $percent }%
    }{ $became ->
        [damaged] {" "}— **тяжёлое**
        [destroyed] {" "}— **увечье**
       *[none] {""}
    }.{ $fatal ->
        [yes] {" "}С таким почти не выживают: слово за мастером.
       *[no] {""}
    }
    .detail = { $gain ->
        [hidden] {""}
       *[other] Повреждение +{ $gain }%: { PARTS($gain) }
    }
event-footing-tested = { $stood ->
        [yes] { $who } удерживается на ногах.
       *[no] {""}
    }
    .detail = Устоять: d100 → { $face }{ sonne-against }
event-fainted = { $who } теряет сознание от боли.
event-rage-fed = { $who } в ярости: +{ $points } ОД.
event-fell-dying = 🆘 **{ $who } { $machine ->
        [yes] отключается.**
       *[no] без сознания и при смерти.**
    }
event-endurance-lost = { $who }: Выносливость −{ $lost }.
    .detail = { $total ->
        [hidden] {""}
       *[other] Всего потеряно Выносливости: { $total }
    }
event-died = 💀 **{ $who } { $machine ->
        [yes] выходит из строя.**
       *[no] погибает.**
    }
event-came-back = { $who } { $machine ->
        [yes] снова включается
       *[no] приходит в сознание
    }{ $weakened ->
        [yes] , но пока с половиной ОД
       *[no] {""}
    }.

event-irradiated = ☢️ { $who }: облучение { $rads } рад{ $total ->
        [hidden] {""}
       *[other] , усвоено **{ $dose }** · всего { $total }
    }
    .detail = { $resistance ->
        [hidden] {""}
       *[other] Сопротивление радиации { $resistance }%
    }
event-radiation-shed = ☢️ { $who }: { $total ->
        [hidden] радиации стало меньше
       *[other] **−{ $shed }** рад · осталось { $total }
    }
event-band-crossed = 📌 { $who }: при такой дозе — { $band }.
event-poisoned = 🧪 { $who }: отравление — урон { $damage } с интервалом { $every }{ $ticks ->
        [hidden] {""}
        [0] , но организм справляется сам
       *[other] , сработает **{ $ticks }** { $ticks ->
            [few] раза
           *[other] раз
        }
    }
    .detail = { $resistance ->
        [hidden] {""}
       *[other] Ударов яда без учёта сопротивления: { $dose }; сопротивление { $resistance }%
    }
event-poison-endured = 🧪 { $who }: урон от яда **{ $damage }**, восстановлено **{ $healed }** · { $health }
event-poison-ended = { $who }: яд больше не действует.

event-rested =
    .detail = { $rate ->
        [hidden] {""}
       *[other] { $who }: дней отдыха — { $days }; за день восстанавливается { $rate }, а под повязками — ещё ×{ $factor }
    }
event-limb-mended = { $who }: повреждение { FORM($location, "of") } { $after ->
        [hidden] уменьшилось
       *[other] { $before }% → **{ $after }%**
    }
event-endurance-regained = { $who }: Выносливость +{ $points }.
sonne-time-danger = { $who }: { $kind ->
        [bleeding] идёт кровь. Если продолжить, считаем, что её остановили за кадром.
        [poison] яд за это время может отнять всё здоровье.
       *[both] яд за это время может отнять всё здоровье; кровотечение считаем остановленным.
    }

sonne-machine = { $who } — машина: кровотечение, яды и лечение на неё не действуют. Для починки есть способ «ремонт».
sonne-list-full = { $who }: в этом списке уже { $limit } записей. Уберите лишнее с листа.
