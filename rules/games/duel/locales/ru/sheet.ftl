duel-sheet-health = Здоровье
duel-sheet-attributes = Характеристики (успех / трудный / легендарный)
duel-sheet-skills = Навыки
duel-sheet-gear = В бою
duel-sheet-hp = **{ $hp }** из { $maximum } · серьёзная рана при { $serious } и ниже
duel-sheet-damage = Урон: ударный { $blunt }, летальный { $lethal }
duel-sheet-aided = Первая помощь уже оказана
duel-sheet-aid-window = Первую помощь можно оказать ещё { $span }
duel-sheet-rating = { $name } **{ $rating }** / { $hard } / { $legendary }
duel-sheet-weapon = { CAP($weapon) } · { $skill } · { $damage }, { $type }{ $dropped ->
        [yes] {" "}· выбито из рук
       *[no] {""}
    }
duel-sheet-armour = Броня { $armour }{ $protection ->
        [0] {""}
       *[other] {" "}· особая защита { $protection }
    }
duel-sheet-kit = Врачебный набор
duel-sheet-initiative = Инициатива { SIGNED($modifier) }
duel-sheet-riposte = Ответный удар: { $riposte }

duel-attributes-missing = { $who }: не хватает характеристик ({ $missing }). Впишите каждую числом от 1 до 100.
duel-health-missing = { $who }: не указано здоровье. Добавьте строку вроде `здоровье: 12`; человеку обычно дают от { $low } до { $high }.
duel-untrained = Оружию «{ $weapon }» нужен навык «{ $skill }», а он равен нулю: попасть не получится.

play-hint =
    /attack target:Бретёр-1
    /attack target:Бретёр-1 move:обезоружить
    /roll dice:Фехтование advantage:1
    /rule topic:заявки
