event-attack-made = ⚔️ { $who } → { $target } · { $weapon }{ $move ->
        [burst] , очередь
        [charge] , с разбега
        [running] , на бегу
        [throw] , бросок
       *[plain] {""}
    }{ $aim ->
        [none] {""}
       *[other] , прицельно { FORM($aim, "into") }
    }
event-cover-counted =
    .detail = { $armour_class ->
        [hidden] {""}
       *[other] Класс защиты { WORKED($armour_class) }
    }
event-attack-missed = { $fumble ->
        [yes] **Критический промах** ({ $face })!
       *[no] Промах ({ $face }).
    }
event-attack-hit = Попадание { FORM($location, "into") }{ $face ->
        [none] {""}
       *[other] {" "}({ $face })
    }.{ $critical ->
        [events] {" "}**Критическое событие!**
        [damage] {" "}**Критический урон!**
       *[none] {""}
    }
event-critical-chances =
    .detail = { $events ->
        [hidden] {""}
       *[other] Шанс критических событий { WORKED($events) }. Шанс критического урона { WORKED($damage) }
    }
event-critical-power = { $cancelled ->
        [yes] На кубике крита единица: лишнего урона нет.
       *[no] { $exploded ->
            [none] {""}
           *[other] 💥 Две десятки подряд: мощность +{ $exploded }!
        }
    }
    .detail = { $power ->
        [hidden] {""}
       *[other] Мощность крита { WORKED($power) }
    }
event-damage-worked =
    .detail =
        Базовый урон { $base }. Сила атаки { WORKED($power) }
        Сила защиты { WORKED($defence) }
        { $efficiency ->
            [hidden] Эффективность { $power } − { $defence } = ?%; базовый урон { $base } × (100% + эффективность) → { $damage }
           *[other] Эффективность { $efficiency }%; базовый урон { $base } × (100% + эффективность) → { $damage }
        }
event-soaked =
    .detail = { $amount ->
        [hidden] {""}
       *[other] Урон до защиты { $amount }; защита { $defence }%: { PARTS($defence) }
    }
event-armour-worn = Броня повреждена{ $left ->
        [hidden] .
       *[other] : −{ $lost }, осталось { $left }.
    }
event-weapon-damaged = Удар пришёлся по оружию: { $weapon }, эффективность −{ $lost }.
event-burst-spread = { $hits ->
        [0] Остальные пули уходят мимо.
        [one] Из остальных пуль в цель попадает { $hits }.
       *[other] Из остальных пуль в цель попадают { $hits }.
    }
    .detail = Пуль в очереди: { $bullets }. { $spread ->
        [hidden] {""}
       *[other] Рассеивание { $spread }%: { PARTS($spread) }
    }
event-burst-landed = Урон очереди **{ $damage }** · { $health }
event-rounds-fired = { $empty ->
        [yes] Магазин пуст.
       *[no] {""}
    }
    .detail = { $left ->
        [hidden] {""}
       *[other] Патронов осталось: { $left }
    }
event-recoil-felt = 📌 { $who }: не хватает Силы удержать отдачу; чем это кончится, решает мастер.

## Chains

event-chain-shown =
    💥 **Критические события: { $location }**
    Класс защиты { $armour_class } · шанс критического урона +{ $damage_chance } · шанс событий +{ $event_chance } · мощность +{ $power }
    Жертва проверяет Выносливость до первого успеха. Провалы по порядку:
    { LINES($steps) }
    Каждый следующий — проникающий урон: мощность +{ $penetration } и ещё один шанс из десяти потерять по единице характеристик ({ $loses }).
    Кровотечение начинается в любом случае.
sonne-chain-step = { $number }. { CAP($effects) }
sonne-chain-effect = { $condition ->
        [shock] шок (половина ОД на следующий ход)
        [winded] одышка (половина ОД, пока не отдышится)
        [prone] падение
        [disarmed] потеря оружия
        [stunned] оглушение на раунд
        [pain_shock] болевой шок (навыки −20, проверка { sonne-every })
       *[unconscious] потеря сознания (проверка { sonne-every })
    }
sonne-every = { $every ->
        [1] каждый ход
       [few] раз в { $every } хода
       *[other] раз в { $every } ходов
    }
sonne-chain-limb = { $trauma } (повреждение +{ $percent }%)
sonne-chain-trauma = { $part ->
        [arm] перелом
        [leg] перелом
       *[other] тяжёлая травма
    }
sonne-chain-inflicted = { $condition ->
        [prone] падение
        [disarmed] потеря оружия
        [unconscious] потеря сознания
       *[other] { $condition }
    }
sonne-chain-penetrated = проникающий урон{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
event-chain-began = 💥 { $who }: критическое событие, удар { FORM($location, "into") }
event-chain-suffered = { $effects ->
        [none] Обошлось без последствий.
       *[other] { CAP($effects) }.
    }
    .detail = { COUNT($faces) ->
        [0] Выносливость не проверялась
        [1] Проверка Выносливости: выпало { $faces }
       *[other] Проверки Выносливости: выпало { $faces }
    }; { $failures ->
        [0] провалов нет
        [one] { $failures } провал
        [few] { $failures } провала
       *[many] { $failures } провалов
    }. { $endurance ->
        [hidden] {""}
       *[other] Порог: { WORKED($endurance) }
    }
event-loss-tested = { $lost ->
        [yes] { $attributes }: −1 до полного излечения { FORM($location, "of") }.
       *[no] {""}
    }
    .detail = Потеря характеристик: d10 → { $face }, теряются при { $penetrations } и меньше

## Movement and manoeuvres

event-points-returned =
    .detail = { $who }: движение прервано, возвращено { $points } ОД
event-moved = 👣 { $who } { $gait ->
        [run] пробегает
        [crawl] проползает
       *[walk] проходит
    } { $hexes } { $hexes ->
        [one] гекс
        [few] гекса
       *[other] гексов
    }.
event-stance-taken = 🛡️ { $who } встаёт в стойку: класс защиты +1 до следующего хода.
event-foreseen = 🎯 { $who } не уклонится от следующей атаки.
event-tripped = ⚔️ { $who } → { $target } · подсечка: { $fell ->
        [yes] цель **падает**.
       *[no] цель остаётся на ногах.
    }
event-inspected = 🔍 { $who } → { $target }: здоровье **{ $hp }** из { $max_hp }, { $weapons ->
        [none] без оружия
       *[other] оружие: { $weapons }
    }.
event-gear-handled = { $act ->
        [reload] { $who } перезаряжает оружие: { $weapon }.
        [pick_up] { $who } подбирает оружие.
       *[backpack] { $who } лезет в рюкзак.
    }
event-recovered = { $who } { $recoveries }.
sonne-recovery = { $condition ->
        [pain_shock] справляется с болевым шоком
        [winded] переводит дух
        [stunned] оправляется от оглушения
       *[unconscious] приходит в сознание
    }

## Refusals

sonne-disarmed = { $who } без оружия. Подберите его (`/действие подобрать`) или бейте кулаками.
sonne-cannot-aim = { $who } стреляет навскидку и не умеет целиться. Уберите прицел.
sonne-one-running-shot = { $who }: на бегу стреляют раз в раунд и только если на выстрел хватило бы полного запаса ОД.
sonne-wrong-weapon = Оружие «{ $weapon }» не годится: { $move ->
        [throw] метнуть можно только холодное или метательное
        [charge] с разбега бьют только в ближнем бою
       *[other] на бегу можно только стрелять
    }. Выберите другое оружие или приём.
sonne-arm-destroyed = { $who }: рука не работает, и оружие «{ $weapon }» не удержать. Нужна операция или одноручное оружие в здоровой руке.
sonne-charge-length = Для разбега нужно от { $low } до { $high } гексов. Укажите их в поле `дистанция`.
sonne-run-length = Для стрельбы на бегу нужно не меньше { $low } гексов. Исправьте параметр `гексы`.
sonne-charge-span = Для разбега нужно от { $low } до { $high } гексов, а на карте получается { $hexes }.
sonne-charge-bent = { $who } не может разбежаться по прямой: на пути препятствие.
sonne-run-span = Для стрельбы на бегу нужно не меньше { $low } гексов, а на карте получается { $hexes }.
sonne-run-blind = На бегу цель должна быть видна всю дорогу, а из клетки { $cell } её не видно: { $target } за стеной.
sonne-no-burst = Оружие «{ $weapon }» не стреляет очередями. Если должно, добавьте ему на листе поле `очередь`.
sonne-no-ammo = { $who }: в оружии «{ $weapon }» кончились патроны. Перезарядите: `/действие перезарядка`.
sonne-melee-distance = В ближнем бою дистанция не учитывается. Для удара с разбега выберите приём «разбег».
sonne-out-of-range = Оружие «{ $weapon }» так далеко не достаёт: его дальность — { $range }.
sonne-cannot-run = { $who } не может бежать: { $prone ->
        [yes] сначала нужно встать (`/действие встать`).
       *[no] мешает увечье. Остаётся `/действие шаг`.
    }
sonne-overloaded = { $who } не может бежать с таким грузом. Уменьшите его на листе или идите шагом.
sonne-no-stance = { $who } не признаёт защиты и не встаёт в стойку.
sonne-already = { $who }: состояние «{ $condition }» уже действует.
