choice-roll = Бросить
