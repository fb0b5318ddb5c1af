## Headings of a stat block that a sheet keeps in its notes

remark-movement = Движение
    .also = перемещение, скорость
remark-psy_rating = Пси-рейтинг
remark-powers = Психосилы
    .also = психические силы, дисциплины
remark-mutations = Мутации
remark-special = Особые правила
remark-threat = Уровень угрозы
    .also = рейтинг угрозы
