odds-percent = { $number }%
odds-margin = { $figure } ±{ $margin }
odds-almost-never = меньше 0,1%
odds-almost-always = больше 99,9%

odds-expression = 🎲 { $expression }
odds-success = Успех: **{ $chance }**
odds-several-rolls =
    Бросков несколько. Хотя бы один удастся: **{ $chance }**
    Удачных в среднем: **{ $mean }**
odds-unjudged = В этой игре не сказано, что здесь считать успехом, поэтому шанса нет.
odds-mean = В среднем: **{ $mean }**
odds-range = От { $lowest } до { $highest }
odds-hit = Попадание: **{ $chance }**
odds-critical = Крит: **{ $chance }**
odds-damage = Средний урон с учётом промахов: **{ $amount }**
odds-health = Здоровье в среднем: **{ $amount }**
odds-down = Выход из строя или смерть: **{ $chance }**
odds-death = Смерть: **{ $chance }**

odds-tries = Попыток до успеха в среднем: **{ $mean }**
odds-by-modifier = На графике — шанс при разных модификаторах.

odds-unaimed = без прицела
odds-aim =
    {""}**{ CAP($places) }**: попадание { $hit }
    крит { $critical } · урон { $damage } · смерть { $death }
odds-aims-sampled = -# Урон — средний, с учётом промахов. Оценка по { $count } { $count ->
        [one] пробному броску
       *[other] пробным броскам
    }: в 19 случаях из 20 шансы верны до ±{ $chances }%, урон — до ±{ $damage }.

odds-exact = Расчёт точный.
odds-sampled = Числа со знаком ± — оценка по { $count } { $count ->
        [one] пробному броску
       *[other] пробным броскам
    }; ошибка укладывается в эти пределы в 19 случаях из 20.
