## Tests

heresy-result = { $passed ->
        [yes] успех
       *[no] провал
    }{ $degrees ->
        [0] {""}
        [hidden] {""}
        [one] {" "}на { $degrees } ступень
        [few] {" "}на { $degrees } ступени
       *[other] {" "}на { $degrees } ступеней
    }
event-percentile-tested =
    .detail = { $who } · { $check }: { $roll }{ $chance ->
        [hidden] {""}
       *[other] {" "}против { WORKED($chance) }
    } · { $result }
event-degrees-rolled = 🎲 { $who } · { $check }{ $chance ->
        [hidden] {""}
       *[other] {" "}{ $chance }
    }: d100 = **{ $roll }** · { $result }
event-degrees-compared = { $winner ->
        [none] Никто не берёт верх.
       *[other] Верх берёт **{ $winner }**.
    }
heresy-fatigue = усталость
heresy-modifier = модификатор

## Attacks

event-attack-begun = ⚔️ { $who } → { $target } · { $weapon }{ $move ->
        [standard] {""}
       *[other] {" "}· { LOWER($move) }
    }
event-hits-scored = { $hits ->
        [1] Попадание { FORM($location, "into") }
       *[other] Попаданий: { $hits }, первое { FORM($location, "into") }
    } ({ $roll })
    .detail = { $digits ->
        [none] {""}
       *[other] Цифры броска наоборот: { $digits } — { $location }
    }
event-attack-fell-wide = { $jammed ->
        [yes] Оружие заклинило!
       *[no] Промах
    } ({ $roll })
event-shots-fired =
    .detail = { $weapon }: выстрелов — { $shots }, осталось зарядов — { $left }
event-reaction-taken = 🛡️ { $who }: { $reaction } { $avoided ->
        [0] не удаётся ({ $roll })
       *[other] удаётся ({ $roll }){ $of ->
            [1] {""}
           *[other] {" "}· отражено попаданий: { $avoided } из { $of }
        }
    }
event-reaction-unavailable = { $dead ->
        [yes] { $who } уже вне боя: атака ничего не меняет.
       *[no] { $who } уже не может защититься.
    }
heresy-ask-defence = { $who } под ударом ({ $weapon }{ $hits ->
        [1] {""}
       *[other] , попаданий: { $hits }
    }). Потратить реакцию?

## Damage

event-weapon-damage-rolled =
    .detail = Бросок урона: { WORKED($damage) }
event-righteous-fury-tested = { $confirmed ->
        [yes] ⚡ **Праведная ярость!** ({ $roll }) Урон +{ $extra }
       *[no] Праведная ярость не подтвердилась ({ $roll })
    }
event-wounds-lost = { $amount ->
        [0] { $who }: урон **0** { FORM($location, "into") }, всё поглощено
       *[other] 🩸 { $who }: урон **{ $amount }** { FORM($location, "into") } · { $outcome }
    }
    .detail = { $soak ->
        [0] {""}
       *[other] Поглощение: { WORKED($soak) }
    }
heresy-wounds-change = раны { $before } → { $after }
heresy-critical-change = критический урон { $critical_before } → { $critical }
heresy-health-change = { $totals ->
        [hidden] { $standing }
       *[other] { $totals }
    }
heresy-totals-change = { $critical_changed ->
        [no] { heresy-wounds-change }
       *[yes] { $wounds_changed ->
            [yes] { heresy-wounds-change } · { heresy-critical-change }
           *[no] { heresy-critical-change }
        }
    }
heresy-die = d{ $sides }
heresy-weapon = оружие
heresy-armour = броня
heresy-against-primitive = против примитивного
heresy-penetration = пробитие

event-fatigue-overcame = 💤 { $who } теряет сознание от усталости{ $span ->
        [hidden] {""}
       *[other] {" "}на { $span } (усталость { $levels }, предел { $limit })
    }
event-life-ended = ☠️ **{ $who } погибает**

## Turns

points-left = { $points ->
        [0] без действий
        [1] полудействие
        [hidden] ?
       *[other] полное действие
    }
out-of-points = { $who }: { $left ->
        [0] в этот ход действий больше нет. Завершите ход: `/бой готово`.
       *[other] на это не хватает действий. Выберите полудействие или завершите ход: `/бой готово`.
    }
event-points-spent =
    .detail = { $who }: потрачено полудействий — { $cost }, осталось — { $left }
event-initiative-drawn = { $who }: инициатива **{ $score }** (на кубике { $roll })
event-panic-tested = 🔥 { $who } горит{ $passed ->
        [yes] , но держит себя в руках
       *[no] {" "}и в панике теряет ход
    } ({ $roll })
event-flames-bit = 🔥 { $who } горит ({ $roll }): усталость +1
event-fire-burned-out = { $who } больше не горит.
event-peril-rolled = { $who }: { $peril }, риск { $percent }% — { $struck ->
        [yes] **не повезло**
       *[no] обошлось
    } ({ $roll })
heresy-time-danger = { $who }: { $perils }. Бот разыграет это раунд за раундом, и персонаж, скорее всего, погибнет.

event-deed-done = { $who } { $act ->
        [aim] целится: +{ $amount } к следующей атаке
        [move] перемещается{ $amount ->
            [hidden] {""}
           *[other] {" "}(до { $amount } м)
        }
        [run] бежит{ $amount ->
            [hidden] {""}
           *[other] {" "}(до { $amount } м)
        }
        [disengage] выходит из рукопашной{ $amount ->
            [hidden] {""}
           *[other] {" "}(до { $amount } м)
        }
        [delay] выжидает, приберегая полудействие
        [stand] встаёт
        [ready] берёт оружие: { $weapon }
        [reload] перезаряжает оружие: { $weapon }
       *[keep_still] замирает и бережёт рану
    }
event-deed-tested = { $who } { $passed ->
        [yes] { $act ->
            [unjam] устраняет заклинивание
            [grapple] хватает противника
            [escape] вырывается
            [extinguish] катается по земле и сбивает пламя
           *[cross] удерживается на ногах
        }
       *[no] { $act ->
            [unjam] впустую возится с оружием
            [grapple] не может схватить противника
            [escape] не может вырваться
            [extinguish] катается по земле, но продолжает гореть
           *[cross] поскальзывается и падает
        }
    } ({ $roll })

## Refusals

heresy-skill-untrained = { $skill } — продвинутый навык, а { $who } им не владеет. Впишите его в лист (`/лист изменить`) или попросите бросить мастера.
heresy-target-dying = { $who } между жизнью и смертью. Сначала нужен ответ на вопрос о Судьбе: он есть в `/бой показать`, а мастер может ответить сам через `/мастер решить`.
heresy-aim-needed = Для выборочной атаки назовите часть тела в поле `прицел`.
heresy-wrong-weapon = «{ $weapon }» не годится для приёма «{ $move }». Выберите другое `оружие` или другой `приём`.
heresy-distance-idle = Дистанция на рукопашную атаку не влияет.
heresy-out-of-range = «{ $weapon }» бьёт не дальше { $metres } м. Подойдите ближе или выберите другое оружие.
heresy-weapon-dropped = Оружие «{ $weapon }» лежит на земле. Поднимите его: `/действие Взять оружие`.
heresy-weapon-jammed = Оружие «{ $weapon }» заклинило. Поможет `/действие Устранить заклинивание`.
heresy-weapon-empty = Оружие «{ $weapon }» разряжено. Поможет `/действие Перезарядить`.
heresy-arm-useless = { $who } не удержит оружие «{ $weapon }»: рука не действует. Выберите одноручное или бейте без оружия.
heresy-cannot-charge = { $who } не может бежать: для бега и натиска нужно стоять на двух здоровых ногах.
heresy-already-attacked = { $who } уже атаковал{ ending } в этот ход. Потратьте полудействие на другое или завершите ход: `/бой готово`.
heresy-nothing-to-nurse = { $who }: нет раны, которой вредит движение.
heresy-too-late-to-rest = { $who } в этот ход уже действовал{ ending }. Беречь рану можно будет со следующего.
heresy-no-weapon-for = { $who }: { $act ->
        [ready] такое оружие уже в руках, или другого нет
        [reload] такому оружию перезарядка не нужна
       *[unjam] такого заклинившего оружия нет
    }. Всё оружие покажет `/лист показать`.
