command-sheet-build = собрать
    .description = Создать персонажа кнопками
    .name = имя
    .name-description = Имя персонажа

builder-make = 🧍 Создать персонажа
builder-name-title = Новый персонаж
builder-name-hint = Всё остальное — кнопками
builder-overview = Обзор
builder-pages = Перейти к странице
builder-rename = ✏️ Имя
builder-random = 🎲 Наугад
builder-done = ✅ Готово
builder-roll = Перебросить
builder-more = Ещё…
builder-other-kit = Выбрать другой набор
builder-which = 1. Выберите, что изменить
builder-how-much = 2. { CAP($name) }: выберите значение
builder-footer = { $again ->
        [0] Можно играть и так: просто нажмите «Готово».
       *[other] Перебросов: { $again }. Мастер это видит.
    }
builder-level-footer = Ничего не изменится, пока вы не нажмёте «Готово». Непотраченное сохранится.

builder-capitalised = { CAP($text) }
builder-stat = { CAP($name) } { $value }
builder-raised = { CAP($name) } { $old } → { $new }
builder-value = { $stat } · останется очков: { $left }
builder-option = { $note ->
        [none] { CAP($name) }
       *[other] { CAP($name) } · { $note }
    }
builder-page-line = **{ CAP($title) }:** { $items ->
        [none] нет
       *[other] { $items }
    }{ $left ->
        [0] {""}
       *[other] {" "}(свободных очков: { $left })
    }
builder-points-left = { $budget ->
        [0] Свободных очков нет.
       *[other] Свободных очков: **{ $left }** из { $budget }.{ $left ->
            [0] {" "}Чтобы поднять одно, сначала снизьте другое.
           *[other] {""}
        }
    }
builder-picked = { $most ->
        [0] Сейчас здесь выбрать нечего.
       *[other] Выбрано: **{ $count }** из { $most }.
    }
builder-dice = Кубики: { $dice }. Мастер видит, сколько раз вы перебросили.
builder-kit = **Набор: { $name }**{ $about ->
        [none] {""}
       *[other] {" "}— { $about }
    }
builder-thing = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
builder-money = { MONEY($name, $amount) }
builder-things = **Вещи:** { $things }
builder-health = ❤️ Здоровье { $health }
builder-warning = ⚠️ { $warning }

builder-rolled = 🎲 Кубики для нового персонажа, **{ $name }**{ $again ->
        [0] {""}
       *[other] , переброс { $again }
    }: { $stats }.
builder-dice-used = 🎲 { $name }: { $again ->
        [0] с первого броска.
        [one] кубики переброшены { $again } раз.
        [few] кубики переброшены { $again } раза.
       *[many] кубики переброшены { $again } раз.
    }{ $elsewhere ->
        [0] {""}
       *[other] {" "}Бросков в других черновиках игрока: { $elsewhere }.
    }
builder-saved = { $waits ->
        [yes] Лист персонажа **{ $name }** отправлен мастеру на одобрение.
       *[no] **{ $name }** в игре. Ходить кнопками можно через `/ход`, а `/лист показать` покажет лист.
    }
builder-advanced = Лист персонажа **{ $who }** обновлён.
builder-spending =
    Свободного опыта: **{ $xp }**.
    Выберите улучшение, а затем впишите его цену из своей книги.
builder-cost = Цена в очках опыта
builder-cost-hint = По вашей книге. У вас есть { $xp }

builder-changed = Кампания или лист изменились, а с ними и часть вашего выбора. Проверьте его и нажмите «Готово» ещё раз.
builder-draft-gone = Этот черновик уже завершён или больше не хранится. Начать новый — `/лист собрать`, потратить заработанное — `/лист уровень`.
builder-over-budget = Сейчас на это не хватает очков.
builder-too-many = Здесь можно выбрать не больше { $most }.
builder-nothing-chosen = Вы пока ничего не выбрали.
builder-no-levels = В этой игре бот не ведёт уровни. Когда мастер разрешит улучшить персонажа, поможет `/лист изменить`.
builder-too-little-xp = { $who }: не хватает опыта (нужно { $cost }, есть { $xp }). Его выдаёт мастер: `/мастер награда`.

rule-of-term = { CAP($help) }.
rule-read-topic = Подробнее: { $topic }

play-web-empty = Здесь пока пусто. Чтобы начать свою игру, наберите /кампания создать.
