choice-roll = Бросить

mode-normal = обычная жизнь
    .also = обычный
mode-travel = поход
mode-rest = отдых
purpose-amount = величина
    .also = количество
kind-mode = режим
