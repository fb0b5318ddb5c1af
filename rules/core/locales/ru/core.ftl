and-more = и ещё { $count }
span-days = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
span-hours = { $count } ч
span-minutes = { $count } мин
span-seconds = { $count } с
span-rounds = { $count } { $count ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }

# Endings that agree with `$who`: «упал{ ending }» gives упал, упала, упало or упали.
ending = { $who ->
        [female] а
        [neuter] о
        [many] и
       *[male] {""}
    }
# The same for a short participle: «ранен{ short-ending }».
short-ending = { $who ->
        [female] а
        [neuter] о
        [many] ы
       *[male] {""}
    }

standing = { $level ->
        [unhurt] невредим{ short-ending }
        [light] легко ранен{ short-ending }
        [hurt] ранен{ short-ending }
        [grave] тяжело ранен{ short-ending }
        [spent] здоровье на нуле
       *[dead] { $who ->
            [female] мертва
            [neuter] мертво
           *[male] мёртв
        }
    }
health-change = { $after ->
        [hidden] { $standing }
       *[other] здоровье { $before ->
            [none] { $after }
           *[other] { $before } → { $after }
        }
    }

## Refusals

unknown-name = { CAP($kind) } «{ $text }»: такого здесь нет. Выберите вариант из подсказок.
unknown-name-near = { CAP($kind) } «{ $text }»: такого здесь нет. Может быть, «{ $suggestion }»?
unknown-name-among = { CAP($kind) } «{ $text }»: такого здесь нет. Подойдёт: { $names }.
number-expected = «{ $text }» не подходит: нужно целое число от { $low } до { $high }.
text-too-long = Слишком длинный текст. Предел знаков: { $limit }.
formula-malformed = Не понимаю «{ $text }». Нужны число или простые кубики, например `1к10+2`.
face-impossible = На кубике «{ $purpose }» не может выпасть { $face }: его грани — от { $low } до { $high }.
not-in-this-game = В игре { $game } такого нет. Что в ней есть, покажет `/помощь`.
character-gone = Этого персонажа больше нет в игре.
target-dead = { $who } уже { $who ->
        [female] мертва
        [neuter] мертво
       *[male] мёртв
    }. Выберите другого персонажа.
listed-twice = { $who }: «{ $name }» встречается на листе дважды. Уберите или переименуйте повтор.
damage-negative = Урон не бывает отрицательным. Вернуть здоровье можно командой `/мастер задать`.
yaml-malformed = Строка { $line }: не удаётся разобрать. Проверьте отступы, скобки и кавычки.
yaml-repeated-key = Строка { $line }: «{ $key }» встречается второй раз. Оставьте одно значение.
yaml-too-deep = Строка { $line }: вложенность глубже { $limit } уровней. Упростите файл.
yaml-too-large = Строка { $line }: в файле слишком много значений. Разбейте его на части и уберите ссылки-якоря.
gm-warned = ⚠️ Выполнено, но игроку я бы отказал: { $reason }
