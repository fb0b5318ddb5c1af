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

number-expected = «{ $text }» не подходит: нужно целое число { number-range }.
text-too-long = Текст длиннее { $limit } знаков. Сократите его.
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
gm-warned = ⚠️ Выполнено, но игроку я бы отказал: { $reason }
# A limit that only guards against absurd numbers is named, not printed.
number-range = от { $low ->
        [-1000000000000] минус триллиона
        [-1000000000] минус миллиарда
        [-1000000] минус миллиона
       *[other] { $low }
    } до { $high ->
        [1000000000000] триллиона
        [1000000000] миллиарда
        [1000000] миллиона
       *[other] { $high }
    }
# In the genitive, as after «больше».
large-limit = { $limit ->
        [1000000000000] триллиона
        [1000000000] миллиарда
        [1000000] миллиона
       *[other] { $limit }
    }
