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
kind-location = таблица или место

topic-game = Об игре
    .also = игра
topic-sheet = Лист
    .also = характеристики, запасы
topic-actions = Действия
    .also = атаки, лечение
topic-conditions = Состояния
topic-tables = Таблицы критов
    .also = криты

act-pick_up = Поднять оружие
    .also = поднять, подобрать
    .help = Поднять выпавшее оружие
field-features = особенности
    .also = таланты, черты
field-full_health = полное здоровье
    .also = макс здоровье, максимум здоровья
field-innate = природное
    .also = естественное
field-rested = отдых без перерыва
field-rest_balance = отдых за сутки
any_word-general = прочее
    .also = общая, общее, остальное
kind-word = слово
kind-feature = особенность
topic-features = Особенности
    .also = таланты, черты
