not-trained = { $who } не владеет навыком «{ $text }». { $suggestion ->
        [none] Выберите вариант из подсказок или впишите этот навык в лист.
       *[other] Может быть, «{ $suggestion }»?
    }
