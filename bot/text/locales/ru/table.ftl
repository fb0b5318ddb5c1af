## Fights

button-my-turn = Мой ход
button-more-questions = Ещё вопросы
nothing-to-add = К посту добавить нечего.
targets-left = Не хватило целей для: **{ $who }**.
group-sits-out = { $who } не { $who ->
        [many] могут и пропускают
       *[one] может и пропускает
    } это действие.
group-cannot-act = { LINES($reasons) }
group-too-large = В одной команде может быть до { $limit } персонажей. Назовите группу поменьше.

## /away

command-away = отлучка
    .description = Предупредить, что вас не будет, и решить, что делать с вашими ходами
    .span = срок
    .span-description = На сколько: 12ч, 3д. 0 — если вы вернулись
    .orders = приказ
    .orders-description = Что делать с вашими ходами; по умолчанию пропускать
    .delegate = замена
    .delegate-description = Кто ходит за вас

away-begun = 💤 { $user } отсутствует до { $until }. { $orders ->
        [fight] Ходы делает бот.
        [delegate] Ходы делает { $delegate }.
       *[pass] Ходы пропускаются.
    }
away-over = 👋 { $user } снова в игре.
away-turn = 💤 { $who }: { $orders ->
        [fight] ход делает бот.
       *[pass] игрока нет, ход пропущен.
    }
tracker-away = 💤 нет до { $until }{ $orders ->
        [delegate] , ходит { $delegate }
       *[other] {""}
    }
not-away = У вас и так нет отлучки.
away-delegate = Чтобы передать ходы, укажите другого человека в поле `замена` и не выбирайте иной `приказ`.

## /gm ask

command-gm-ask = запрос
    .description = Попросить у отряда бросок: один пост, одна кнопка
    .check = проверка
    .check-description = Навык, характеристика или кубики, как в /бросок
    .who-description = Кто бросает; по умолчанию все персонажи игроков
    .secret = тайно
    .secret-description = Кто увидит результаты
    .within = срок
    .within-description = Когда бот бросит за остальных: 12ч, 2д

request-made = 🎲 **Мастер просит бросок: { $check }**{ $secrecy ->
        [blind] {" "}· вслепую
        [private] {" "}· тайно
       *[open] {""}
    }{ $due ->
        [none] {""}
       *[other] {" "}· до { $due }
    }
request-waiting = ⏳ Ждём: { $who }
button-finish-request = Больше не ждать
deadline-roll = ⏰ Бросает бот:
secret-roll-answered = ✓ { $who ->
        [none] Бросок сделан.
       *[other] **{ $who }**: бросок сделан.
    }
request-complete = 🎲 По запросу #{ $entry } бросили все.
request-rolled = Сделано бросков: { $count }. Они в посте с запросом.
request-not-yours = Этот запрос не ждёт броска ни от одного вашего персонажа.
request-of-nobody = Просить некого. Игроки заводят персонажей командой `/лист создать`.
request-too-large = В запросе может быть до { $limit } персонажей. Назовите меньше в поле `кто`.

## Hidden characters

command-gm-hide = скрыть
    .description = Скрыть НИП от игроков, пока те не начнут действовать
command-gm-reveal = открыть
    .description = Показать игрокам скрытых НИП

hidden-now = 🫥 Скрыты от игроков: **{ $who }**. Их выдаст открытое действие или `/мастер открыть`.
tracker-hidden = 🫥 скрыт
hide-npcs-only = Скрыть можно только НИП, а не персонажей игроков: { $who }.
