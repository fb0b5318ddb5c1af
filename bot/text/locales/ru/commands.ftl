parameter-target = цель
    .description = Кого; Мумия-* — вся группа
parameter-as = от
    .description = За кого действовать, если не за своего персонажа
parameter-weapon = оружие
    .description = Чем; по умолчанию — то, что в руке
parameter-move = приём
    .description = Как атаковать; по умолчанию — обычная атака
parameter-aim = прицел
    .description = В какую часть тела целиться
parameter-distance = дистанция
    .description = Расстояние в гексах или метрах, в зависимости от игры
parameter-modifier = модификатор
    .description = Бонус или штраф к проверке
parameter-advantage = преимущество
    .description = Сколько преимуществ; со знаком минус — помех
parameter-options = параметры
    .description = Редкие условия: ключ=значение и флаги
parameter-faces = грани
    .description = Только мастер: кубики, брошенные вживую, например hit=3 power=70
parameter-treatment = способ
    .description = Какое лечение; не указывайте, чтобы увидеть подходящие
parameter-part = часть
    .description = Какую часть тела лечить
parameter-location = место
    .description = Часть тела
parameter-type = тип
    .description = Тип урона
parameter-value = значение
    .description = Новое значение
parameter-amount = количество
    .description = Сколько
parameter-count = сколько
    .description = Сколько; по умолчанию один
parameter-character = персонаж
    .description = Какой персонаж
parameter-who = кто
    .description = Имена через запятую; * — все, Мумия-* — группа
parameter-dice = кубики
    .description = Кубики (2к6+1), макрос или навык (Медицина -20)
parameter-field = поле
    .description = Что изменить
parameter-name = название
    .description = Название
parameter-file = файл
    .description = Файл
parameter-owner = владелец
    .description = Кто играет этим персонажем
parameter-remove = убрать
    .description = Убрать, а не добавить
parameter-entry = запись
    .description = Номер записи в журнале; по умолчанию последняя

command-roll = бросок
    .description = Бросить кубики или проверить навык
    .against = против
    .against-description = Состязание: соперник (и его навык) или его кубики
    .secret = тайно
    .secret-description = Скрыть результат от других игроков

command-attack = атака
    .description = Атаковать: попадание, урон и крит одной командой

command-crit = крит
    .description = Посмотреть или применить критический эффект
    .type = тип
    .type-description = Тип урона для таблицы; без него — цепочка событий
    .value = значение
    .value-description = Строка таблицы: число или кубики
    .target = цель
    .target-description = Только мастер: к кому применить

command-heal = лечение
    .description = Вылечить, перевязать или прооперировать

command-act = действие
    .description = Всё остальное: встать, перезарядиться, осмотреть…
    .action = что
    .action-description = Что сделать

command-sheet = лист
    .description = Листы персонажей

command-sheet-show = показать
    .description = Показать лист, только вам

command-sheet-new = создать
    .description = Создать персонажа по анкете
    .npc = нип
    .npc-description = Только мастер: это персонаж мастера

command-sheet-edit = изменить
    .description = Изменить лист в анкете или одно его поле

command-sheet-use = выбрать
    .description = Выбрать, за кого вы действуете по умолчанию

command-sheet-list = список
    .description = Показать персонажей кампании

command-sheet-level = уровень
    .description = Потратить очки навыков, умения или опыт
    .skill = навык
    .skill-description = Какой навык поднять
    .points = очки
    .points-description = Сколько очков вложить
    .perk = умение
    .perk-description = Какое умение взять

command-sheet-rename = переименовать
    .description = Дать персонажу другое имя
    .name = имя
    .name-description = Новое имя

command-sheet-owner = владелец
    .description = Мастер: передать персонажа игроку

command-sheet-archive = архив
    .description = Убрать персонажа из игры, ничего не удаляя
    .restore = вернуть
    .restore-description = Вернуть из архива

command-sheet-import = импорт
    .description = Загрузить один или несколько листов из файла
    .file = файл
    .file-description = YAML или обычный текст анкеты
    .replace = заменить
    .replace-description = Обновить персонажей с теми же именами

command-sheet-export = экспорт
    .description = Получить лист файлом; * — все доступные

command-fight = бой
    .description = Бой: очерёдность, раунды и защита

command-fight-start = начать
    .description = Мастер: начать бой в этом канале или ветке
    .order = порядок
    .order-description = Как идут ходы

command-fight-add = добавить
    .description = Мастер: ввести персонажей в бой

command-fight-remove = убрать
    .description = Мастер: вывести персонажей из боя

command-fight-show = показать
    .description = Чей ход и какие вопросы ждут ответа

command-fight-done = готово
    .description = Завершить свой ход

command-fight-next = дальше
    .description = Мастер: завершить текущий ход или ход стороны

command-fight-round = раунд
    .description = Мастер: завершить весь раунд

command-fight-end = конец
    .description = Мастер: закончить бой

command-fight-defend = защита
    .description = Выбрать, как защищаться, пока вас нет
    .defence = защита
    .defence-description = Защита по умолчанию

command-time = время
    .description = Игровое время

command-time-advance = вперёд
    .description = Мастер: сдвинуть игровое время
    .span = срок
    .span-description = На сколько: 3ч, 7д, 2ч 30м
    .mode = режим
    .mode-description = Как проходит это время
    .who = кто
    .who-description = Для кого; по умолчанию для всех

command-gm = мастер
    .description = Инструменты мастера

command-gm-damage = урон
    .description = Нанести урон со всеми последствиями
    .dice-description = Кубики, например 2к6; прибавляются к количеству
    .soak = поглощение
    .soak-description = Уменьшить урон бронёй и стойкостью

command-gm-radiation = радиация
    .description = Облучить или убрать радиацию
    .dice-description = Кубики, например 2к6; прибавляются к количеству
    .amount = количество
    .amount-description = Доза до сопротивления; со знаком минус — убрать ровно столько

command-gm-poison = яд
    .description = Отравить

command-gm-level = уровень
    .description = Дать персонажу уровень

command-gm-condition = состояние
    .description = Наложить или снять состояние
    .name = название
    .name-description = Какое состояние
    .duration = срок
    .duration-description = Число раундов или время: 2, 30м, 3ч
    .remove = снять
    .remove-description = Снять, а не наложить

command-gm-set = задать
    .description = Изменить что угодно на листе

command-gm-spawn = призвать
    .description = Создать пронумерованных НИП по образцу
    .hidden = скрыто
    .hidden-description = Игроки не узнают о них, пока те не начнут действовать
    .template = образец
    .template-description = Существо из бестиария или готовый лист

command-gm-resolve = решить
    .description = Ответить на открытый вопрос за игрока
    .question = вопрос
    .question-description = Какой вопрос; по умолчанию самый давний
    .choice = ответ
    .choice-description = Ответ; если не указать — выбор по умолчанию

command-gm-undo = отмена
    .description = Отменить запись журнала
    .cascade = каскад
    .cascade-description = Отменить и всё, что от неё зависит

command-gm-amend = исправить
    .description = Переиграть действие с теми же кубиками
    .target = цель
    .target-description = Другая цель

command-campaign = кампания
    .description = Кампания этого канала

command-campaign-create = создать
    .description = Начать кампанию в этом канале и стать её мастером
    .system = игра
    .system-description = По каким правилам играть
    .language = язык
    .language-description = Язык постов; по умолчанию ваш

command-campaign-show = показать
    .description = Показать кампанию и её настройки

command-campaign-set = задать
    .description = Мастер: изменить настройку или домашнее правило
    .option = настройка
    .option-description = Какая настройка

command-campaign-gm = мастер
    .description = Назначить или снять мастера
    .user = участник
    .user-description = Кого

command-campaign-link = связать
    .description = Мастер: добавить к кампании ещё один канал
    .channel = канал
    .channel-description = Какой канал

command-campaign-texts = тексты
    .description = Мастер: загрузить свой текст таблиц критов
    .file = файл
    .file-description = Текст, скопированный из PDF, или YAML

command-campaign-close = закрыть
    .description = Закрыть кампанию, ничего не удаляя

command-campaign-reopen = открыть
    .description = Вернуть закрытую кампанию в этот канал
    .name = название
    .name-description = Какую; по умолчанию ту, что шла здесь

command-campaign-restrict = ограничить
    .description = Управляющий сервером: кому можно создавать кампании
    .role = роль
    .role-description = Только этой роли; не указывайте, чтобы разрешить всем
