## Saving

sheets-added-hidden = 📋 Добавлено и скрыто от игроков: **{ $who }**.
sheet-more-lines = { LINES($changes) }
sheet-notes-changed = 📝 Заметки изменены: **{ $who }**.
sheet-notes-saved = 📝 Заметки сохранены: **{ $who }**. В канал ничего не отправлено.
sheet-unchanged = Ничего не изменилось: { $who ->
        [many] в листах
       *[one] в листе
    } **{ $who }** уже те же значения.
sheet-new-is-chosen = Теперь ваш персонаж по умолчанию — **{ $who }**. Выбрать другого: `/лист выбрать`.
sheet-import-name-taken = Имя «{ $name }» уже занято{ $archived ->
        [yes] {" "}персонажем из архива
       *[no] {""}
    }. Чтобы обновить этот лист из файла, включите `заменить`; для нового персонажа возьмите другое имя.

## Approval

sheet-proposed-new =
    📋 Новый лист ждёт мастера: **{ $who }**
    { LINES($changes) }
sheet-proposed-edit =
    📝 Правка ждёт мастера: **{ $who }**
    { LINES($changes) }
sheet-approval-prompt = Мастер, принять от { $user } изменения: { $names }?
sheet-approved = ✅ Мастер принимает: { $asked }.
sheet-declined = ❌ Мастер отклоняет, всё остаётся как было: { $asked }.
sheet-already-waiting = Точно такая правка уже ждёт мастера.
sheet-too-many-waiting = Ждать мастера одновременно могут не больше { $limit } ваших листов и правок.

## /sheet show

button-sheet-tab = { $tab ->
        [abilities] Способности
        [bag] Вещи
        [notes] Заметки
       *[overview] Главное
    }
button-sheet-form = { $part ->
        [notes] ✏️ Свои навыки, заметки
       *[main] ✏️ Изменить
    }
button-sheet-back = Назад
sheet-title = { CAP($field) }
sheet-title-warnings = ⚠️ Проверьте
sheet-title-facts = Сведения
sheet-facts = { $facts }
sheet-purse = { CAP($name) } **{ $money }** · опыт **{ $xp }**

## The party at a glance

party-where = { $fighting ->
        [yes] ⚔️ в бою:
       *[no] 📍
    } { $channel }{ $cell ->
        [none] {""}
       *[other] , { $cell }
    }
party-unknown = 👁️ игрокам здесь пока не видно
sheets-not-exported = В архиве и не в этом файле: { $who }. Чтобы выгрузить их, назовите их по имени.
