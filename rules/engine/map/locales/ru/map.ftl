event-token-moved = 👣 { $who } { $gait ->
        [run] бежит
        [crawl] ползёт
        [follow] идёт следом
        [charge] бросается вперёд
       *[walk] идёт
    }: { $start } → **{ $end }**
event-ran-into = ❗ { $who } натыкается на кого-то в клетке { $cell }: это **{ $other }**!
event-token-thrown = { $who } отлетает: { $start } → **{ $end }**{ $stopped ->
        [yes] , в препятствие
       *[no] {""}
    }
event-hazard-met = { $kind ->
        [fire] 🔥 { $who } в огне ({ $cell }).
       *[radiation] ☢️ { $who } в очаге радиации ({ $cell }).
    }

map-distance = { $cells } { $grid ->
        [hex] { $cells ->
            [one] гекс
            [few] гекса
           *[many] гексов
        }
       *[square] { $cells ->
            [one] клетка
            [few] клетки
           *[many] клеток
        }
    } ({ $metres } м)
map-go-towards = Ближе: { $who } ({ $cell })
map-go-away = Прочь: { $who } ({ $cell })
map-go-cover = В укрытие ({ $cell })

map-none = Здесь нет карты. Мастер может разложить её: `/карта новая`.
map-not-placed = { $who } не на этой карте. Поставить на неё: `/карта поставить`.
map-size-unclear = «{ $text }» — не размер. Укажите столбцы и ряды, например `12x8`.
map-size-limit = На карте от 1 до { $limit } столбцов и столько же рядов.
map-cell-unclear = «{ $text }» — не клетка. Клетка — это латинская буква и число, от A1 до { $last }.
map-goal-unclear = «{ $text }» — не персонаж и не клетка (от A1 до { $last }, латиницей).{ $suggestion ->
        [none] {""}
       *[other] {" "}Может быть, { $suggestion }?
    }
map-cell-outside = «{ $text }» — за краем карты: она идёт от A1 до { $last }.
map-cell-taken = Клетка { $cell } уже занята.
map-no-way = В клетку { $cell } не пройти: мешают стены или враги.
map-no-way-to = { $other }: рядом нет свободной клетки, до которой можно дойти.
map-too-far = До { $cell } слишком далеко: путь стоит { $cells } { $cells ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
map-move-refused = { $obstacle } { $cell ->
        [none] Ближе { $who } сейчас не подойдёт.
       *[other] { $who } может дойти до **{ $cell }**.
    }
map-already-there = { $who } уже на месте: { $cell }.
map-where-to = { $who } на карте, поэтому укажите `куда`: клетку или персонажа.
map-not-adjacent = { $who } и { $target } не в соседних клетках: между ними { $distance }. Сначала подойдите вплотную.
map-out-of-range = { $who } и { $target } слишком далеко друг от друга: { $distance } при дальности { $reach }. Сначала подойдите ближе.
map-no-sight = { $who } не видит цель: { $target } за стеной.
