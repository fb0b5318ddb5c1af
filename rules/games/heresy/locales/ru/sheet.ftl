heresy-sheet-title = { $part ->
        [health] Здоровье
        [characteristics] Характеристики
        [skills] Навыки
        [talents] Таланты и особенности
        [weapons] Оружие
       *[conditions] Состояния
    }
heresy-ailment = { $kind ->
        [critical] критический урон
        [fatigue] усталость
        [insanity] безумие
       *[corruption] порча
    } { $level }
heresy-sheet-wounds = Раны **{ $wounds }** из { $maximum }{ $severity ->
        [light] {" "}· лёгкое ранение
        [heavy] {" "}· тяжёлое ранение
        [critical] {" "}· критический урон **{ $critical }**
       *[unhurt] {""}
    }
heresy-sheet-fatigue = Усталость **{ $levels }** · предел { $limit }
heresy-sheet-fate = Судьба **{ $left }** из { $maximum }
heresy-sheet-armour = Броня{ $primitive ->
        [yes] {" "}(примитивная)
       *[no] {""}
    }: голова { $head }, тело { $body }, руки { $right_arm }/{ $left_arm }, ноги { $right_leg }/{ $left_leg }
heresy-sheet-pace = Движение: { $metres } м за полудействие
heresy-sheet-characteristic = { $name } **{ $value }** · бонус { $bonus }{ $unnatural ->
        [1] {""}
       *[other] {" "}(сверхъестественный ×{ $unnatural })
    }{ $usual ->
        [none] {""}
       *[other] {" "}· без травм { $usual }
    }
heresy-sheet-skill = { $skill } **{ $value }**
heresy-sheet-weapon = **{ $name }** { $damage }, { $type }, пробитие { $pen } · { $notes }
heresy-sheet-talent = { $talent }{ $played ->
        [yes] {""}
       *[no] {" "}(не разыгрывается)
    }
heresy-sheet-size = Размер: { $size }
heresy-sheet-fear = Страх { $rating }
heresy-sheet-mind = Безумие **{ $insanity }** · порча **{ $corruption }**
heresy-sheet-count = ×{ $count }
heresy-sheet-rate = темп { $rate }
heresy-sheet-range = { $metres } м
heresy-sheet-magazine = заряды { $left } из { $size }
heresy-sheet-condition = { CAP($name) }{ $value ->
        [0] {""}
       *[other] {" "}{ $value }
    }{ $on ->
        [none] {""}
       *[other] {" "}({ $on })
    }{ $lasts }

heresy-remark = { $marks }
heresy-remark-fatigue = усталость{ $levels ->
        [hidden] {""}
       *[other] {" "}{ $levels }
    }
heresy-remark-jammed = оружие заклинило

# Each follows the name of an effect, and brings its own space.
heresy-for-rounds = {" "}на { span-rounds }
heresy-for-span = {" "}на { $span }
heresy-until = { $moment ->
        [permanent] {" "}навсегда
        [treated] {" "}до медицинской помощи
        [healed] {" "}до излечения критического урона
        [snapped_out] , пока не возьмёт себя в руки
        [end_of_round] {" "}до конца раунда
        [end_of_combat] {" "}до конца боя
        [time_passes] , пока не пройдёт время
       *[none] {""}
    }

heresy-mastery = мастерство
heresy-untrained = без обучения

heresy-odd-mastery = { $skill }: бонус { $bonus }. Здесь пишут только надбавку за мастерство: 0, 10 или 20.
heresy-idle-qualities = { $weapon }: эти свойства бот не разыгрывает, их учитывает мастер: { $qualities }.
heresy-idle-talents = Эти таланты бот не разыгрывает, их учитывает мастер: { $talents }.
heresy-blast-unsized = { $weapon }: у взрыва нет радиуса, поэтому он считается равным { $metres } м. Запишите так: `взрыв 4`.

## Refusals

heresy-characteristics-missing = { $name }: не хватает характеристик: { $missing }. Допишите их, например `Сила 30`.
heresy-rate-malformed = { $weapon }: не понимаю скорострельность «{ $text }». Запишите её как `S/3/10` или `S/-/-`.
