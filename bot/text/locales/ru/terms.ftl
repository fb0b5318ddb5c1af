kind-campaign = кампания

secrecy-private = тайно: видят бросающий и мастер
secrecy-blind = вслепую: видит только мастер

fighter-points = очки хода
fighter-initiative = инициатива

argument-target = цель
argument-weapon = оружие
argument-location = часть тела
argument-distance = дистанция
argument-modifier = модификатор
argument-advantage = преимущество
argument-soak = поглощение
argument-type = тип
argument-options = параметры

entry-roll = бросок
entry-attack = атака
entry-crit = крит
entry-heal = лечение
entry-act = действие
entry-answer = ответ на вопрос
entry-fight = ход боя
entry-time = время
entry-sheet = лист
entry-gm = решение мастера
entry-undo = отмена
entry-amend = исправление
entry-campaign = кампания

setting-name = название
setting-language = язык
    .help = На каком языке бот пишет в канал.
setting-crit_channel = канал критов
    .help = Куда дублировать критические попадания.
setting-reminder_hours = напомнить через (ч)
    .help = Через сколько реальных часов напомнить о ходе или вопросе.
setting-skip_hours = пропустить ход через (ч)
    .help = Через сколько реальных часов пропустить ход молчащего игрока.
setting-answer_hours = ждать защиты (ч)
    .help = Через сколько реальных часов применить защиту по умолчанию.
setting-quiet_hours = тихие часы
    .help = Часы без напоминаний и пропусков, например 23-8.
setting-utc_offset = часовой пояс (UTC±)
    .help = По какому времени считать тихие часы; Москва — 3.
