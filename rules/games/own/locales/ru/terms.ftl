act-move = Переместиться
    .also = идти, движение, шаг
    .help = Пройти по карте, насколько хватает скорости
# The same, where the game has a `move` of its own.
act-on-foot = Идти
    .help = Пройти по карте, насколько хватает скорости

weapon-fists = голые руки
    .also = кулаки, без оружия
weapon-sample = Клинок

weapon_field-damage = урон
weapon_field-range = дальность

field-stats = характеристики
    .also = параметры, атрибуты
field-pools = запасы

kind-pool = запас
kind-attribute = характеристика
kind-check = характеристика
kind-location = таблица

topic-game = Об игре
    .also = игра
topic-sheet = Лист
    .also = характеристики, запасы
topic-actions = Действия
    .also = атаки, лечение
topic-conditions = Состояния
topic-tables = Таблицы критов
    .also = криты
