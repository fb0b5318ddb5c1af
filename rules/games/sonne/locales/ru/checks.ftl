sonne-die = d{ $sides }
sonne-dice = { $sides ->
        [none] { $count }
       *[other] { $count }d{ $sides }
    }
sonne-grade = { $grade ->
        [critical] критический успех
        [success] успех
        [fumble] критический провал
       *[failure] провал
    }
sonne-against = { $chance ->
        [hidden] {""}
       *[other] {" "}против { $chance }
    }
sonne-chance = { $chance ->
        [hidden] {""}
       *[other] Шанс: { PARTS($chance) }
    }
event-tested =
    .detail = { $who } · { $check }: { sonne-die } → { $face }{ sonne-against } — { sonne-grade }. { sonne-chance }
event-checked = 🎲 { $who } · { $check }: { sonne-die } = **{ $face }**{ sonne-against } — { sonne-grade }
    .detail = { sonne-chance }
event-chip-failed = { $who }: чип дал сбой, и навык «{ $skill }» не сработал.
event-fate-tested = { $outcome ->
        [spared] Харизма выручает: обошлось без последствий.
        [mishap] ⚠️ Харизма не выручила: мастер выбирает неприятность.
       *[disaster] ☠️ Высшие силы отвернулись: мастер выбирает нечто особенное.
    }
    .detail = Проверка Харизмы: выпало { $faces }, сдвиг { $shift }, Харизма { $charisma }
event-flaw-struck = { $flaw ->
        [distracted] { $who } не может сосредоточиться, и действие пропадает.
        [baffled] { $who } не может понять, как это стреляет.
        [dropped] { $who } роняет оружие.
        [fell] { $who } не удерживается на ногах.
        [shunned] 📌 { $who } отталкивает одним своим видом: станут ли слушать, решает мастер.
       *[misunderstood] 📌 { $who } говорит невнятно: что понял собеседник, решает мастер.
    }
event-reminded = 📌 { $who } · { $of }: { $of ->
        [junkie] шанс привыкания удвоен, зато отпускает вдвое быстрее.
        [rastaman] шанс привыкания вдвое ниже.
        [radioactive] под облучением раны затягиваются; насколько, решает мастер.
        [racer] техника разгоняется на четверть сильнее обычного.
       *[kama_sutra] прибавку к навыкам назначает мастер.
    }

event-priced = 💰 Продаёт { $seller }, покупает { $buyer }. { $markup ->
        [hidden] Цену назовёт мастер: расчёт в подробностях.
       *[other] Наценка **{ SIGNED($markup) }%**{ $price ->
            [none] {""}
           *[other] , цена **{ $price }**
        }
    }
    .detail = { $skills ->
        [hidden] {""}
       *[other] Торговля продавца и покупателя: { $skills }; скидка { $discount }%
    }
event-pocket-picked = { $outcome ->
        [taken] Кража удалась: { $target } ничего не замечает.
        [missed] Кража не удалась, но { $target } ничего не замечает.
       *[caught] Кража не удалась, и { $target } замечает попытку!
    }
event-spirits-answered = 📌 Духи откликнулись. Цель — { $target }; проклятие или благословение описывает мастер.

## Levels and learning

event-level-granted = ⭐ { $who }: { $level ->
        [hidden] уровень изменён.
       *[other] уровень **{ $level }**, максимум здоровья теперь { $max_hp }. Свободных очков навыков: { $points }, умений: { $perks } — `/лист уровень`
    }
event-skill-raised = { $source ->
        [synergy] Синергия
       *[other] 📈 { $who }
    } · { $skill }: { $points ->
        [hidden] навык растёт
       *[other] { $before } → **{ $after }** ({ sonne-points })
    }
sonne-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
event-perk-taken = ⭐ { $who } берёт умение «{ $perk }»{ $rank ->
        [1] {""}
       *[other] , ранг { $rank }
    }.
event-lesson-taken =
    .detail = { $points ->
        [hidden] {""}
       *[other] Урок: { PARTS($points) }
    }
event-book-read = 📖 { $who } · { $skill }: { $lessons } { $lessons ->
        [one] урок
        [few] урока
       *[other] уроков
    } — { sonne-points }. Пройденные уроки никому больше не пригодятся.
event-studied = 📖 { $who } · { $skill }: { $months } { $months ->
        [one] месяц
        [few] месяца
       *[other] месяцев
    } учёбы{ $mentor ->
        [none] {""}
       *[other] {" "}(наставник — { $mentor })
    } — { sonne-points }.
    .detail = Каждый месяц даёт очко, если на d100 выпало 10 или меньше
event-trial-earned = 📌 { $who } учится в экстремальных условиях: мастер может назначить испытание на новую ступень.
sonne-level-left =
    { $who }: свободных очков навыков — **{ $points }**, умений — **{ $perks }**.
    { $open ->
        [none] Подходящих умений пока нет.
       *[other] По требованиям подходят: { $open }.
    }
sonne-blank = { $blank ->
        [health] Здоровье
        [armour] Броня, %
        [heavy_damage] Урон мощного разряда
        [corona_cost] Коронарный разряд: ОД
       *[corona_accuracy] Коронарный разряд: точность (0 — без броска)
    }

## Refusals

sonne-day-or-night = Укажите что-то одно: `день` или `ночь`.
sonne-not-in-a-fight = { $who } сейчас в бою, а на это нужно время. Дождитесь конца боя.
sonne-level-range = { $who }: уровень должен остаться в пределах от 1 до { $high }.
sonne-which-skill = Укажите навык, в который вложить очки.
sonne-too-few-points = { $who }: не хватает очков навыков (нужно { $needed }, свободно { $left }). Новые придут с уровнем.
sonne-skill-fixed = { $who }: навык «{ $skill }» задан мастером, и очки его не изменят. Выберите другой.
sonne-no-free-perk = { $who }: свободных умений нет. Следующее придёт с уровнем — см. `/правило уровни`.
sonne-top-rank = { $who }: умение «{ $perk }» уже на высшем ранге. Выберите другое.
sonne-missed-too-much = Такой месяц не засчитывается: пропустить можно не больше { $limit } дней.
sonne-mentor-too-weak = { $who } не годится в наставники: ступень навыка «{ $skill }» должна быть выше, чем у ученика.
