## Damage

duel-best-of = { $dice }, лучший из { $rolls }
duel-maximum-of = максимум { $dice }
event-damage-taken = { $who }: { $amount ->
        [0] урон не проходит
       *[other] { $type } урон **{ $amount }** · { $health }
    }
    .detail = Урон: { $working ->
        [hidden] { PARTS($dealt) } − ? (поглощено) → { $amount }
       *[other] { PARTS($working) } → { $amount }
    }
event-seriously-wounded = 🩸 { $who } серьёзно ранен{ short-ending }: помеха на все действия.
event-knocked-out = 💫 { $who } теряет сознание на { $span }.
event-left-dying = 🆘 **{ $who } при смерти.** На первую помощь есть { $span }.
event-died = 💀 **{ $who } умирает.**
duel-ask-finish = { $who } при смерти, и этот удар может стать последним. Решает мастер.

## Medicine

event-aid-tried = 🩹 { $who } → { $patient } · первая помощь: { $roll }{ $passed ->
        [yes] {""}
       *[no] . Попробовать ещё раз может только другой медик.
    }
event-aid-helped = Лечение **{ $points }** · { $health }{ $saved ->
        [yes] . { $who } будет жить.
       *[no] {""}
    }
    .detail = Лечение: { $dice } → { $points }
event-waking-hastened = { $who } очнётся через { $span }.
event-care-began = 🩺 { $who } → { $patient } · уход до выздоровления: { $edge ->
        [1] преимущество
       *[other] два преимущества
    } на каждые сутки отдыха.

## Time

duel-danger-dying = { $who } при смерти и без первой помощи умрёт (осталось { $span }).
event-woke = { $who } приходит в себя{ $health ->
        [none] .
       *[other] {" "}· { $health }
    }
event-day-rested =
    .detail = Сутки { $day }: восстановление { $points }{ $dice ->
        [none] {""}
       *[other] {" "}({ $dice })
    }
event-recovered = 🛏️ { $who } отдыхает { $span } · { $health }{ $whole ->
        [yes] . Раны зажили.
       *[no] {""}
    }
event-rest-needed = { $who } не поправляется: раны заживают только в режиме «отдых».

## Refusals

duel-wound-follows-health = Серьёзная рана пройдёт сама, когда { $who } восстановит больше трети здоровья. Изменить здоровье: `/мастер задать`.
duel-unhurt = { $who } в лечении не нуждается.
duel-aid-given = { $who } уже получил{ ending } первую помощь. Дальше помогут только отдых и уход.
duel-aid-late = { $who } ранен{ short-ending } больше { $span } назад: для первой помощи поздно. Помогут отдых и уход.
duel-aid-tried = { $who } уже пробовал{ ending } помочь с этой раной ({ $patient }). Нужен другой медик.
duel-care-dying = { $who } при смерти: сначала нужна первая помощь.
duel-care-in-fight = В бою ухаживать за больным нельзя. Окажите первую помощь или дождитесь конца боя.
duel-care-needs-doctor = Ухаживать за больным должен другой персонаж с навыком «Медицина».
