heresy-table = { CAP($type) } урон · { $location }
heresy-quote = > { $text }
heresy-bullet = • { CAP($effect) }
heresy-and = { $others ->
        [none] { $last }
       *[other] { $others } и { $last }
    }

event-critical-row-read =
    💥 **{ $table } · { $row }**
    { LINES($descriptions) }
event-critical-effects-listed = { LINES($effects) }
event-critical-effects-suffered = { $who }: { $effects }
event-bystanders-threatened = ⚠️ { CAP($effect) }

## Branches

heresy-row-test = проверка { FORM($check, "of") } (провал — { $failed }{ $passed ->
        [none] {""}
       *[other] ; успех — { $passed }
    })
heresy-row-tested = проверка { FORM($check, "of") } { $passed ->
        [yes] пройдена
       *[no] провалена
    }{ $roll ->
        [none] {""}
       *[other] {" "}({ $roll })
    }
heresy-row-fork = { $then ->
        [none] { $case ->
            [helmet] если нет шлема
           *[body_armour] если нет брони на теле
        } — { $otherwise }
       *[other] { heresy-row-case } — { $then }{ $otherwise ->
            [none] {""}
           *[other] ; иначе — { $otherwise }
        }
    }
heresy-row-case = { $case ->
        [helmet] если есть шлем
        [body_armour] если на теле броня
        [carries_ammo] если при себе боеприпасы
        [carries_grenades] если при себе гранаты или ракеты
        [carries_powered_weapon] если при себе силовое или цепное оружие
        [holds_explosive] если в руке была взрывчатка
        [holds_ranged_weapon] если в руке было стрелковое оружие
        [hits_obstacle] при ударе о преграду
        [melee_attack] если атака рукопашная
       *[ranged_attack] если это выстрел
    }
heresy-row-chance = { $happened ->
        [yes] { $of ->
            [cook_off] боезапас взрывается
           *[misfire] оружие стреляет само
        }
       *[no] { $of ->
            [cook_off] боезапас не взрывается
           *[misfire] выстрела нет
        }
    } (шанс { $percent }%, выпало { $roll })
heresy-row-area = { $reach ->
        [nearby] всем поблизости
        [path] всем на пути тела
       *[other] всем в радиусе { $reach } м
    }: { $effects }
heresy-row-risk = каждый ход риск { $percent }% { $damage ->
        [none] погибнуть
       *[other] получить ещё { $damage } урона
    }, если не { $risk ->
        [loose_ribs] лежать смирно
       *[open_belly] зажимать рану
    } (`/действие Беречь рану`), пока не поможет медик
heresy-row-armour-holds = броня выдерживает

## Harms

heresy-harm-dies = смерть
heresy-harm-fatigue = усталость +{ $amount }
heresy-harm-damage = урон { $amount }{ $what ->
        [energy] {" "}(энергетический)
        [impact] {" "}(ударный)
        [explosive] {" "}(взрывной)
       *[none] {""}
    }
heresy-harm-stunned = оглушение{ $lasts }
heresy-harm-blind = слепота{ $lasts }
heresy-harm-deaf = глухота{ $lasts }
heresy-harm-half_actions = только полудействия{ $lasts }
heresy-harm-move_halved = скорость вдвое ниже{ $lasts }
heresy-harm-flee = бегство от атакующего{ $lasts }
heresy-harm-blood_loss = кровопотеря
heresy-harm-on_fire = загорается
heresy-harm-prone = падает
heresy-harm-stand_up = встать можно за { $what ->
        [full_action] полное действие
       *[stand_action] полудействие
    }
heresy-harm-knockback = отлетает на { $amount } м{ $what ->
        [stops_at_obstacle] {" "}или до преграды
       *[none] {""}
    }{ $fatigue ->
        [0] {""}
       *[other] , усталость +{ $fatigue }
    }
heresy-harm-limb_useless = конечность выходит из строя{ $lasts }
heresy-harm-limb_broken = перелом выводит конечность из строя
heresy-harm-lose = теряет { $what ->
        [arm] руку
        [leg] ногу
        [hand] кисть
        [foot] стопу
        [eye] глаз
        [ear] ухо
        [nose] нос
        [hair] волосы
       *[helmet] шлем
    }
heresy-fingers = { $amount } { $amount ->
        [one] палец
        [few] пальца
       *[other] пальцев
    }
heresy-harm-lose_fingers = теряет { heresy-fingers }
heresy-harm-break_fingers = ломает { heresy-fingers }
heresy-harm-break_ribs = ломает { $amount } { $amount ->
        [one] ребро
        [few] ребра
       *[other] рёбер
    }
heresy-harm-slurred_speech = невнятная речь
heresy-harm-penalty = { $stats ->
        [none] штраф { $amount } на действия этой рукой
       *[other] { $spared ->
            [none] { $stats } со штрафом { $amount }
           *[other] штраф { $amount } ко всем проверкам, кроме { FORM($spared, "of") },
        }
    }{ $lasts }
heresy-harm-halve = { $stats } вдвое ниже{ $lasts }
heresy-harm-reduce = { $stats } −{ $amount }{ $lasts }
heresy-harm-set = { $stats } навсегда падает до { $amount }, если была выше { $above }
heresy-held = { $weapons ->
        [none] то, что было в руке
       *[other] оружие ({ $weapons })
    }
heresy-harm-drop_held = роняет { heresy-held }
heresy-harm-destroy_held = навсегда теряет { heresy-held }
heresy-harm-reduce_armour = броня в этом месте −{ $amount }
heresy-harm-destroy_armour = броня в этом месте уничтожена
heresy-harm-detonate = { $delayed ->
        [yes] через раунд{" "}
       *[no] {""}
    }{ $what ->
        [grenades] рвётся весь запас гранат
       *[held_explosive] срабатывает взрывчатка в руке
    }{ $weapons ->
        [none] {""}
       *[other] {" "}({ $weapons })
    }
heresy-harm-slippery = { $amount ->
        [0] на этом месте
       *[other] в радиусе { $amount } м
    } скользко{ $lasts }: { $what ->
        [run_or_charge] бегущий
       *[move_through] идущий
    } проверяет Ловкость или падает (`/действие Пройти по скользкому`)
heresy-harm-speech_drowned = в радиусе { $amount } м{ $lasts } не слышно слов
heresy-harm-extra_attack = атакующий может сразу атаковать тем же оружием { $what ->
        [in_reach] любого, до кого достаёт с места
       *[directly_behind] того, кто стоит прямо за целью
    }
heresy-harm-stray_shot = шальной выстрел попадает в случайную цель не дальше { $amount } м
heresy-harm-corpse_runs = тело бежит в случайную сторону
heresy-harm-head_flies = голова отлетает на { $amount } м

## Questions

heresy-ask-bystanders = Кто был { $reach ->
        [nearby] поблизости
        [path] на пути тела
       *[other] в радиусе { $reach } м
    }, когда { $who } получил{ ending } этот удар?
heresy-ask-obstacle = { $who } отлетает назад. Есть ли на пути стена или другая преграда?

## A GM's own texts

heresy-texts-missing = { $table }: { $rows ->
        [none] вся таблица
       *[other] { $rows }
    }

## Refusals

heresy-row-needed = Укажите строку таблицы в поле `значение`: накопленный критический урон от 1 или кубики, например `1к10`.
heresy-type-needed = Укажите `тип` урона: энергетический, ударный, взрывной или режущий.
heresy-texts-unreadable = В файле не нашлось таблиц. Нужны заголовки вида «Режущий урон - Рука» и под ними строки, начатые с номера. Образец: `/правило Свои тексты таблиц`.
heresy-text-too-long = { $table }, строка { $row }: текст длиннее { $limit } знаков. Сократите его или проверьте, не прилип ли к нему соседний.
