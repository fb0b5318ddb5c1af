system-fantasy = Фэнтези d20
    .also = фэнтези
system-heist = Налёт
system-horror = Ужасы d100
    .also = ужасы
system-wasteland = Пустошь
