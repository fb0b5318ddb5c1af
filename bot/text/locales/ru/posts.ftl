## Posts and their buttons

button-details = Подробнее
button-further = Дальше
button-pick = Выбрать
button-nobody = Никого
button-correct = Исправить
button-undo-all = Отменить всё
footer-faces-given = грани задал мастер
footer-undone = отменено записью #{ $by }
rest-in-details = …остальное — по кнопке «Подробнее».
question-settled = Здесь был вопрос, и он уже закрыт.
nothing-to-see = Мастер вносит изменения.
secret-roll = 🎲 { $user } бросает { $secrecy ->
        [blind] вслепую: результат видит только мастер
       *[private] тайно: результат видят бросающий и мастер
    }.
secret-roll-amended = ✏️ Мастер исправляет тайный бросок #{ $entry }, кубики прежние.
more-questions = И ещё { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    } — после этих.
dice-heading = **Кубики**
dice-line = { $who ->
        [none] { CAP($purpose) }
       *[other] { $who } · { $purpose }
    }, d{ $sides }:
dice-given-legend = ✋ — грань задал мастер.
undeliverable = ⚠️ Не удалось написать в { $channel }: канал удалён, закрыт или у бота нет там прав. Результат сохранён в `/журнал`.

## Rolls and treatments

roll-by = **{ $who }**
roll-comment = *{ $text }*
roll-against = против
roll-opposed = { $result ->
        [won] **Победа** с перевесом { $margin }
        [lost] **Поражение** с отставанием { $margin }
       *[tied] **Ничья**
    }
crit-row-rolled = 🎲 Строка таблицы по броску { $dice }: **{ $row }**
treatments-offered = 🩹 **{ $medic }** → **{ $patient }**. Чем можно помочь сейчас:
treatment-at = { CAP($treatment) }{ $part ->
        [none] {""}
       *[other] : { $part }
    }

## Fights

tracker-title = ⚔️ Раунд { $round } · { $order }
tracker-ended = 🏳️ Этот бой окончен.
tracker-initiative = иниц. { $score }
tracker-busy = ⏳ { LOWER($action) }
health = ❤️ { $current }/{ $of }
health-as-wounds = 🩸 { $current }/{ $of }
condition-with-length = { $condition }{ $length ->
        [none] {""}
        [hidden] {""}
       *[other] {" "}({ $length })
    }
open-questions = Ждут ответа
open-question = **{ $number }.** { $prompt } (#{ $entry })
picker-prompt = Отметьте персонажей
picker-text =
    { $prompt }
    Если кого-то нет в списке, перечислите имена через запятую в `/мастер решить`.
defence-chosen = 🛡️ { $who }: { $defence ->
        [hidden] защита по умолчанию изменена
       *[other] защита по умолчанию — **{ $defence }**
    }.
reminder-turn = ⏰ Игра ждёт хода: **{ $who }**. Когда закончите — `/бой готово`.
reminder-answer = ⏰ Вопрос из записи #{ $entry } ждёт ответа (`/бой показать`): { $prompt }
deadline-turn = ⏰ Время на ход вышло.
deadline-answer = ⏰ Время на ответ вышло: действует выбор по умолчанию.

## The GM's corrections

undone = ↩️ Мастер отменяет { $entries }.
undone-entry = #{ $entry } ({ $kind }{ $who ->
        [none] {""}
       *[other] {" "}· { $who }
    })
undo-has-dependents = { $asked ->
        [yes] Вместе с #{ $entry } будет отменено и это:
       *[no] Запись #{ $entry } не отменить отдельно — от неё зависит вот что:
    }
amended = ✏️ Мастер исправляет #{ $entry }, кубики прежние{ $changes ->
        [none] {""}
       *[other] : { $changes }
    }.
amended-to = { $argument } { $argument ->
        [modifier] { SIGNED($value) }
        [advantage] { SIGNED($value) }
        [distance] { $value }
       *[other] — { $value }
    }
value-set = 🛠️ Мастер меняет лист: **{ $who }**{ $new ->
        [hidden] {""}
       *[other] {" "}· { $field }{ value-change }
    }
condition-set = 🛠️ Мастер { $removed ->
        [yes] снимает
       *[no] накладывает
    } состояние «{ $condition }»{ $length ->
        [none] {""}
       *[other] {" "}({ $length })
    }: **{ $who }**
spawned = 👹 { $who ->
        [many] Появляются
       *[one] Появляется
    } **{ $who }**.
spawn-title = { $creature }: чего нет в правилах
spawn-suggestion = Наше предложение: { $value }

## Campaigns

campaign-created =
    📖 Кампания **{ $name }** начинается. Игра — { $game }, мастер — { $gm }.
    Игроки, создайте персонажа кнопкой или принесите готового: `/лист импорт`. Монстра мастеру даст `/мастер нип`. Остальное подскажет `/помощь`.
campaign-closed = 📕 Кампания **{ $name }** закрыта. Ничего не удалено; вернуть её можно командой `/кампания открыть`.
campaign-reopened = 📖 Кампания **{ $name }** продолжается.
campaign-summary =
    { $game } · язык { $language }{ $closed ->
        [yes] {" "}· **закрыта**
       *[no] {""}
    }
    Ведёт: { $gms }
    Каналы: { $channels }
    В игре { $now } · записей в журнале: { $entries }
settings-table = Настройки кампании
settings-rules = Домашние правила
setting-line = { CAP($setting) }: **{ $value }**
setting-changed = ⚙️ { CAP($setting) }: **{ $value }**
gm-changed = { $user } { $removed ->
        [yes] больше не ведёт
       *[no] теперь ведёт
    } эту кампанию.
channel-linked = Канал { $channel } { $removed ->
        [yes] больше не относится
       *[no] теперь относится
    } к этой кампании.
creator-role-set = { $role ->
        [none] Создавать и импортировать кампании теперь может любой.
       *[other] Создавать и импортировать кампании теперь могут только { $role } и те, кто управляет сервером.
    }
texts-read = 📜 Загружен текст мастера. Найдено строк: { $found }.{ $missing ->
        [none] {""}
       *[other] {" "}Не найдены: { $missing }.
    }

## Sheets

sheets-added = 📋 В игру { $who ->
        [many] входят
       *[one] входит
    } **{ $who }**.
npcs-added = 📋 Мастер добавляет { $count } НИП{ $who ->
        [hidden] {""}
       *[other] : { $who }
    }.
sheet-changed = 📝 Лист изменён: **{ $who }**{ $changes ->
        [hidden] {""}
        [none] {""}
       *[other] {"\u000A"}{ LINES($changes) }
    }
sheet-warnings = ⚠️ **{ $who }**: { LINES($warnings) }
gm-fields-kept = Эти поля меняет только мастер, поэтому они остались прежними: { $fields }.
sheets-exported = { $who ->
        [many] Листы
       *[one] Лист
    }: { $who }. Загрузить обратно — `/лист импорт`.
sheets-title = Персонажи
no-sheets = Персонажей пока нет. Заведите первого: `/лист создать`.
npc-sheet-hidden = Остальное об этом персонаже знает только мастер.
standing-defence = защита: { $defence }
in-archive = в архиве
archived = 🗄️ { $restored ->
        [yes] Из архива
       *[no] В архив
    }: **{ $who }**
renamed = 📝 { $old } отныне — **{ $who }**.
owner-changed = Персонажем **{ $who }** теперь играет { $owner }.
character-chosen = Теперь ваш персонаж по умолчанию — **{ $who }**.
form-title = { $who ->
        [none] Новый персонаж
       *[other] { $who }
    }
form-name = Имя
and-more = и ещё { $count }
span-days = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
span-hours = { $count } ч
span-minutes = { $count } мин
span-seconds = { $count } с
