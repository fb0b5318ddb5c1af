## Terms of the sums

heresy-qualified = { $term } { $detail }
heresy-unnatural = сверхъестественная характеристика
heresy-off-hand = неосновная рука
heresy-two-weapons = два оружия
heresy-ganging-up = численный перевес
heresy-into-melee = стрельба в свалку
heresy-cover = укрытие
heresy-helpless = беспомощная цель
heresy-not-shot-at = обстрел стих
heresy-degrees-of-failure = ступени провала
event-ability-applied =
    .detail = { $who }: действует «{ $source }»
event-unnatural-degrees-added =
    .detail = { $who }: сверхъестественная характеристика, ступени +{ $degrees }

## Hits

event-circumstances-stated = Заявлено: { $claims }
heresy-claim = { $option ->
        [cover] укрытие { $value }
        [outnumber] { $value } на одного
        [into_melee] выстрел в свалку
        [engaged] в рукопашной
        [unaware] цель застигнута врасплох
       *[modifier] модификатор { SIGNED($value) }
    }
event-helpless-struck = { $who } не может защищаться: промахнуться нельзя
event-cover-struck = 🧱 { $who }: укрытие { $points }{ $left ->
        [none] {" "}держит удар
        [0] {" "}разбито
       *[other] {" "}→ { $left }
    }
event-shot-strayed = Выстрел задевает другого участника рукопашной.
event-instability-rolled = { $roll ->
        [1] Оружие сбоит: урон вдвое меньше
        [10] Всплеск мощности: урон вдвое больше
       *[other] {""}
    }
    .detail = Нестабильное: { $roll }
event-quality-resisted = { $who } { $passed ->
        [yes] { $quality ->
            [snare] ускользает от пут
            [flame] не загорается
            [toxic] не поддаётся яду
           *[shocking] выдерживает разряд
        }
       *[no] { $quality ->
            [snare] **в путах** и не может защищаться
            [flame] **загорается**
            [toxic] поддаётся яду
           *[shocking] бьётся в судорогах
        }
    } ({ $roll })
event-stunned-by-shock = { $who }: **оглушение** на { span-rounds }
event-stun-resisted = { $who }: «Железная челюсть» { $passed ->
        [yes] спасает от оглушения
       *[no] не помогает
    } ({ $roll })
event-power-field-met = { $destroyed ->
        [yes] ⚡ Силовое поле разрушает оружие «{ $weapon }»
       *[no] Оружие «{ $weapon }» выдерживает силовое поле
    } ({ $roll })
event-best-roll-kept =
    .detail = { $talent }: в счёт идёт лучший из бросков { $rolls }
event-caught-fire = 🔥 { $who } загорается

## Weapons that fail

event-reliability-rolled =
    .detail = Надёжное: { $roll }, { $jammed ->
        [yes] всё равно заклинило
       *[no] не заклинило
    }
event-flamer-jammed = После этого залпа оружие заклинило ({ $roll } на кубике урона)
event-weapon-overheated = ♨️ Оружие «{ $weapon }» перегревается ({ $attack }, затем { $roll }){ $outcome ->
        [kept] : { $who } удерживает его, но оно выходит из строя на { span-rounds }
        [dropped] : { $who } роняет его, и оно выходит из строя на { span-rounds }
        [scalds] : { $who } обжигается и роняет его; остывать оно будет { span-rounds }
       *[destroyed] {" "}и **взрывается**
    }
event-grenade-misfired = 💣 { $who }: «{ $weapon }» { $outcome ->
        [dud] не срабатывает
        [delay] пока не взрывается
       *[explodes] **взрывается у владельца**
    } ({ $roll })
heresy-ask-fuse = { $who }: «{ $weapon }» на взводе. { $timed ->
        [yes] Бот разыграет это в конце следующего раунда или сейчас, если скажет мастер.
       *[no] Мастер скажет, когда пройдёт раунд.
    }

## Areas

event-throw-scattered = { $degrees ->
        [0] Перелёт
        [90] Снос вправо
        [180] Недолёт
        [270] Снос влево
        [45] Перелёт вправо
        [60] Перелёт вправо
        [120] Недолёт вправо
        [135] Недолёт вправо
        [225] Недолёт влево
        [240] Недолёт влево
       *[other] Перелёт влево
    } на { $metres } м{ $cell ->
        [none] {""}
       *[other] , клетка { $cell }
    }
event-flame-evaded = 🔥 { $who } { $passed ->
        [yes] уходит из-под струи
       *[no] попадает под струю
    } ({ $roll })
event-edge-too-far =
    .detail = { $who }: до края области слишком далеко, уклониться нельзя
heresy-ask-blast = Взрыв ({ $weapon }) { $off_by ->
        [0] там, где стоит { $who }
       *[other] в { $off_by } м от места, где стоит { $who }
    }. Кто ещё был в радиусе { $metres } м?
heresy-ask-flame = Кто ещё попал под струю? Это конус в { $degrees }°{ $metres ->
        [0] {""}
       *[other] {" "}на { $metres } м
    }, цель — { $who }.
heresy-ask-zone = Кто ещё попал под огонь на подавление? Это конус в 45°{ $metres ->
        [0] {""}
       *[other] {" "}на { $metres } м
    }, цель — { $who }.
heresy-ask-melee = С кем { $who } был{ ending } в рукопашной?

## Suppression

event-zone-swept = Попаданий по случайным целям в секторе: { $hits } ({ $roll })
event-pinning-tested = { $who } { $passed ->
        [yes] { $was_pinned ->
            [yes] снова поднимает голову
           *[no] выдерживает обстрел
        }
       *[no] { $was_pinned ->
            [yes] всё ещё не поднимает головы
           *[no] **прижат{ ending } огнём**
        }
    } ({ $roll })
event-pinning-ended = { $who } в рукопашной и больше не прижат{ ending } огнём
event-overwatch-begun = 👁️ { $who } держит сектор · { $weapon }{ $toward ->
        [none] {""}
       *[other] {" "}→ { $toward }
    }
heresy-ask-overwatch = { $watcher } держит сектор. Входит ли в него { $who }?

## Grappling

event-hold-taken = 🤼 { $who } проводит захват: { $held } не может двигаться
event-hold-ended = { $who } больше не в захвате
event-strength-matched = 🤼 { $who } → { $other }: { $won ->
        [yes] { $aim ->
            [hurt] болевой приём
            [throw] бросок на землю
           *[escape] удаётся вырваться
        }
       *[no] пересилить не удаётся
    } ({ $roll } против { $against })

## Fear

event-fear-tested = 😱 { $who } { $passed ->
        [yes] справляется со страхом
       *[no] поддаётся страху
    } ({ $roll }){ $source ->
        [none] {""}
       *[other] {" "}· { $source }
    }
event-shock-rolled =
    .detail = { $roll ->
        [hidden] {""}
       *[other] Шок: { WORKED($roll) }
    }
event-fright-taken = { $who }: { $effects }
heresy-fright = **{ $condition }**{ $lasts }
heresy-insanity-gained = безумие +{ $points }
heresy-willpower-lost = Сила воли −{ $points } навсегда
event-snap-out-tested = { $who } { $passed ->
        [yes] берёт себя в руки
       *[no] не может взять себя в руки: { $condition }
    } ({ $roll })

## Refusals

heresy-talent-needed = { $who }: нет таланта «{ $talent }». Выберите другой приём или впишите его в `таланты` через `/лист изменить`.
heresy-skill-too-low = { $who }: для этого нужна Рукопашная не ниже { $least }.
heresy-skill-lacking = { $who }: нет навыка «{ $skill }». Назовите навык соперника после его имени.
heresy-needs-two-weapons = { $who }: для этого нужны два одноручных оружия. Назовите первое в поле `оружие`, а второе в параметре `второе=…`.
heresy-targets-apart = Между двумя целями должно быть не больше { $metres } м.
heresy-cannot-call = Очередь и струю пламени нельзя направить в часть тела. Оставьте `прицел` пустым.
heresy-no-room-to-charge = { $who } уже рядом с целью, и разбежаться негде. Выберите другой приём.
heresy-draw-first = { $who }: оружие «{ $weapon }» не в руках. Достать его — полудействие, и после этого хватит времени только на обычную атаку.
heresy-weapon-waiting = Оружие «{ $weapon }» { $state ->
        [recharging] копит заряд: в следующем раунде после выстрела оно не стреляет
       *[overheated] перегрелось и должно остыть
    }. Выберите другое.
heresy-option-idle = Параметр «{ $option }» на оружие «{ $weapon }» не влияет.
heresy-map-decides = Это решает карта, поэтому не учтено: { $options }.
heresy-no-automatic = { $who }: чтобы держать сектор, нужно оружие с длинной очередью.
heresy-overwatch-where = Назовите клетку, в сторону которой смотреть, в поле `куда`.
heresy-too-far = { $who } так пройдёт не больше { $metres } м.
heresy-dares-not = { $who } { $condition ->
        [pinned] под огнём: можно оставаться в укрытии, идти к нему, а если его нет — отступать
       *[other] боится подойти ближе
    }.
heresy-restrained = { $who }: { $condition }. Доступно только `/действие`: { $allowed }.
heresy-must-flee = { $who } в панике и может только бежать: `/действие Бежать`.
heresy-half-actions-only = { $who }: сейчас доступны только полудействия.
heresy-already-delaying = { $who } уже держит полудействие в запасе.
heresy-already-grappling = { $who } уже в захвате.
heresy-throw-needs-hold = { $who }: сначала нужен захват. Уберите параметр `бросок`.
heresy-not-held = { $who } не в путах и не в захвате.
heresy-nothing-to-fear = Назовите в поле `цель` того, кто пугает, или задайте уровень Страха параметром `уровень=1` (до 4).
heresy-gm-frightens = Проверку Страха за другого назначает только мастер.
heresy-quality-unnumbered = У свойства «{ $quality }» нет числа. Число бывает только у радиуса, например `взрыв 4`.
