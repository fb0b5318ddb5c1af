unknown-name = { CAP($kind) } «{ $text }»: такого здесь нет. Выберите вариант из подсказок.
unknown-name-near = { CAP($kind) } «{ $text }»: такого здесь нет. Может быть, «{ $suggestion }»?
unknown-name-among = { CAP($kind) } «{ $text }»: такого здесь нет. Подойдёт: { $names }.
yaml-malformed = Строка { $line }: не удаётся разобрать. Проверьте отступы, скобки и кавычки.
yaml-repeated-key = Строка { $line }: «{ $key }» встречается второй раз. Оставьте одно значение.
yaml-too-deep = Строка { $line }: вложенность глубже { $limit } уровней. Упростите файл.
yaml-too-large = Строка { $line }: в файле слишком много значений. Разбейте его на части и уберите ссылки-якоря.

decimal = { $whole }{ $part ->
        [none] {""}
       *[other] ,{ $part }
    }
