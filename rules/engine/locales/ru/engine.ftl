event-fight-started = ⚔️ **Начинается бой.** { $order ->
        [sides] Сначала ходят игроки, затем персонажи мастера.
       *[initiative] Очерёдность — по инициативе.
    }
event-fight-joined = В бой { $who ->
        [many] вступают
       *[one] вступает
    } { $who }.
event-fight-left = Из боя { $who ->
        [many] выходят
       *[one] выходит
    } { $who }.
event-fight-ended = 🏳️ **Бой окончен** в раунде { $round }.
event-round-began = **Раунд { $round }**
event-turn-ended = { $who } { $who ->
        [many] завершают
       *[one] завершает
    } ход.
event-turn-passed = ▶ { $to ->
        [many] Ходят
       *[one] Ходит
    } **{ $to }**
event-points-spent =
    .detail = { $who }: потрачено { $cost } ОД, осталось { $left }
# In stored journals.
event-work-continues = ⏳ { $who }: { LOWER($action) } займёт больше хода{ $paid ->
        [hidden] {""}
       *[other] {" "}({ $paid } из { $cost })
    }. Действие продолжится само, а любое другое его прервёт.
event-work-abandoned = { $who } прерывает начатое: { LOWER($action) }.
event-conditions-ended = { $who }: { $conditions ->
        [many] сняты состояния
       *[one] снято состояние
    } — { $conditions }.
event-answered = { $who ->
        [none] Мастер
       *[other] { $who }
    } выбирает: **{ $choice }**
event-answered-for = { $who } — { $by ->
        [gm] выбирает мастер
        [delegate] выбирает тот, кто заменяет игрока
       *[default] по умолчанию
    }: **{ $choice }**
event-turn-played = {""}
event-picked = Мастер выбирает: { $who ->
        [none] никого
       *[other] { $who }
    }
event-question-moot = Вопрос снят. { $reason }
event-time-passed = 🕰️ **Проходит { $span }**{ $mode ->
        [normal] {""}
       *[other] {" "}· { $mode }
    }{ $who ->
        [none] {""}
       *[other] {" "}· { $who }
    }{ $now ->
        [none] {""}
       *[other] {" "}· { $now }
    }
ask-time =
    Пропустить { $span }? Время пока остановлено:
    { LINES($dangers) }

# A game may word these two its own way.
points-left = { $points } ОД
out-of-points = { $who }: не хватает очков действия (нужно { $cost }, осталось { $left }). Выберите действие дешевле или завершите ход: `/бой готово`.

out-of-turn = { $who } сейчас не ходит. Чья очередь, покажет `/бой показать`.
actor-dead = { $who } уже не может действовать: персонаж погиб. Вернуть его может мастер: `/мастер отмена`.
actor-helpless = { $who } сейчас не в состоянии действовать. Что мешает, покажет `/лист показать`.
fight-already = Здесь уже идёт бой. Завершите его (`/бой конец`) или начните новый в другой ветке.
fight-empty = В бою пока никого нет. Добавьте участников: `/бой добавить`.
already-fighting = { $who } уже участвует в бою. Сначала выведите персонажа оттуда: `/бой убрать`.
not-fighting = { $who } не участвует в этом бою. Добавить может мастер: `/бой добавить`.
event-work-under-way = ⏳ { $who }{ $target ->
        [none] {""}
       *[other] {" "}→ { $target }
    }: { LOWER($action) } займёт больше хода{ $paid ->
        [hidden] {""}
       *[other] {" "}({ $paid } из { $cost })
    }. Действие продолжится само, а любое другое его прервёт.
event-stood-up = { $who } поднимается на ноги.
event-reloaded = { $who } перезаряжает оружие: { $weapon }.
event-picked-up = { $who } подбирает оружие{ $weapons ->
        [none] .
       *[other] : { $weapons }.
    }
event-contest-ended = { $winner ->
        [none] Никто не берёт верх.
       *[other] Верх берёт **{ $winner }**.
    }
self-target = { $who } не может выбрать целью себя. Укажите кого-нибудь другого.
lacks-condition = { $who }: в этом нет нужды, состояния «{ $condition }» нет.
no-such-weapon = { $who } больше не держит «{ $weapon }».
nothing-to-reload = { $who }: перезаряжать нечего.
event-revealed = 👁️ { $who ->
        [many] Появляются
       *[one] Появляется
    } **{ $who }**.
event-request-rolled = **{ $who }**
ask-roll = { $who }, мастер просит бросок: { $check }
fight-too-large = В одном бою может быть до { $limit } персонажей. Остальных ведите в другой ветке.
event-dying-unattended = ⚠️ К началу этого срока при смерти: **{ $who }**
event-side-beaten = 🏁 { $npcs ->
        [yes] Все противники повержены
       *[no] Из отряда никто не стоит на ногах
    }. Мастер может завершить бой: `/бой конец`.
event-turn-idled = { $who } пропускает ход: доступных действий нет.

moment = день { $day }, { $time }
no-longer-dying = { $who } уже не при смерти.
