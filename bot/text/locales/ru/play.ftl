## The program

play-cli-file = сценарий: файл со строками, которые нужно сыграть
play-cli-web = открыть стол в браузере
play-cli-language = язык кампании (по умолчанию ru)
play-cli-game = игра: { $games } или файл своей игры (по умолчанию первая)
play-not-installed = Для локального стола нужно дополнение play. В папке проекта выполните `make play` или `pip install ".[play]"`; если ставили готовый пакет, поставьте его ещё раз, дописав `[play]` к имени: `pip install "rentgen-bot[play]"`.
play-stopped =
    { $source }, строка { $number }: { $line }
    { $reason }
play-web-address =
    Стол открыт: { $address }
    Чтобы закончить, нажмите Ctrl+C.

## The table

play-campaign = Пробная игра
play-channel = игра
play-gm = Мастер
play-welcome =
    {"**"}Локальный стол: { $game }.** Настоящий бот, только без Discord. После выхода ничего не сохранится.
    За столом: { $seats }. НИП: { $npcs }.
    Ваше место — { $seat }. Попробуйте:
    { $commands }
play-first-words =
    Можно и по-английски: `/roll 2d6`. Tab подсказывает команды и имена.
    `нажать Подробнее` нажмёт кнопку, `место Мастер` пересадит за ширму.
    `помощь` покажет остальное, `выход` закончит игру.
play-web-words = Нажмите на строку выше или на `/` внизу, чтобы открыть список команд. Место и канал выбирают наверху; там же, под `⋯`, — приватные каналы, перемотка времени и перезапуск.
play-web-attach = Чтобы приложить файл, нажмите 📎.
play-web-choose-file = Выбрать файл
play-web-seat = Место
play-web-channel = Канал
play-web-actions = Каналы, время и перезапуск
play-web-no-file-option = Эта команда не принимает файлов. Чтобы убрать файл, нажмите ×.
play-web-terminal-only = `{ $word }` работает только в терминале и в сценариях.
play-web-channel-gone = С этого места тот канал больше не виден, поэтому ничего не отправлено.
play-web-word-mistake =
    { $reason }
    Если это игровой пост, поставьте перед ним `>`.
play-web-nothing-chosen = Ничего
play-web-line = Пост или /команда
play-web-commands = Команды
play-web-clear = Стереть
play-web-send = Отправить
play-web-cancel = Отмена
play-web-done = Готово
play-web-busy = Бот думает…
play-web-closed = Стол не отвечает. Если его программа ещё работает, обновите страницу.
play-web-post-long = В пост входит не больше { $limit } знаков. Отправьте его по частям.
play-web-post-gone = Это сообщение удалено.
play-help =
    `/команда поле:значение` — команда бота; их список покажет `/помощь`. Первое поле можно не называть: `/бросок 2к6`.
    `> текст` — игровой пост; кубики в нём пишут так: `[[1к20+3]]`.
    `# текст` — комментарий.
    { $words }
play-private = видно только вам
play-edited = изменено
play-attachment = Файл { $name }, { $size } { $size ->
        [few] байта
       *[other] байт
    }. Записать на диск: `сохранить`
play-picture = Картинка. Открыть её: `смотреть`
play-form-opened = Это анкета. `вписать 1 текст` заполнит первое поле, повтор добавит в него строку. В списке назовите пункты, для галочки напишите `да` или `нет`. `отправить` отправит анкету.
play-editing = Esc, затем Enter — готово
play-seats = За столом: { $names }.
play-readers = Кому видно #{ $name }: { $names }. Добавить ещё кого-нибудь: `пригласить ИМЯ`.
play-no-access = 🔒 Нет доступа
play-saved = Файл записан: { $path }
play-waited = Часы бота переведены вперёд. Игровое время двигает `/время вперёд`.
play-restarted = Бот перезапущен на той же базе.

## The table's own words

play-word-seat = место
    .argument = ИМЯ
    .help = пересесть на место мастера или игрока
play-word-press = нажать
    .argument = НАДПИСЬ
    .help = нажать последнюю такую кнопку; с #12 в конце — кнопку записи #12
play-word-pick = выбрать
    .argument = ПУНКТ, ПУНКТ
    .help = выбрать в последнем меню
play-word-fill = вписать
    .argument = НОМЕР ТЕКСТ
    .help = вписать строку в поле анкеты; без текста — править поле целиком
play-word-submit = отправить
    .help = отправить анкету
play-word-save = сохранить
    .argument = ФАЙЛ
    .help = записать последнее вложение на диск
play-word-view = смотреть
    .help = открыть последнюю картинку
play-word-channel = канал
    .argument = ИМЯ
    .help = перейти в другой канал или создать его
play-word-thread = ветка
    .argument = ИМЯ
    .help = перейти в ветку или создать её в этом канале
play-word-private = приватный
    .argument = канал|ветка ИМЯ
    .help = создать канал или ветку, которые видите только вы и мастер
play-word-invite = пригласить
    .argument = ИМЯ, ИМЯ
    .help = впустить игроков в этот приватный канал или ветку
play-word-dismiss = выгнать
    .argument = ИМЯ, ИМЯ
    .help = закрыть им доступ
play-word-wait = ждать
    .argument = СРОК
    .help = промотать реальное время до напоминаний и пропуска хода: 24ч
play-word-restart = перезапуск
    .help = перезапустить бота на той же базе
play-word-game = игра
    .argument = НАЗВАНИЕ
    .help = начать заново с другой игрой
play-word-language = язык
    .argument = ru|en
    .help = начать заново на другом языке
play-word-expect = ожидаю
    .argument = ТЕКСТ
    .help = остановить сценарий, если в последнем ответе нет этого текста
play-word-absent = исключаю
    .argument = ТЕКСТ
    .help = остановить сценарий, если он там есть
play-word-help = помощь
    .help = показать этот список
play-word-quit = выход
    .help = закончить игру

## Mistakes

play-line-unknown = Не понимаю «{ $text }».{ $suggestion ->
        [none] {""}
       *[other] {" "}Может быть, «{ $suggestion }»?
    } Команды бота начинаются с `/`, игровой пост — с `>`; остальное покажет `помощь`.
play-command-unknown = Команды /{ $command } нет.{ $suggestion ->
        [none] {""}
       *[other] {" "}Может быть, /{ $suggestion }?
    } Список покажет `/помощь`.
play-subcommand-needed = После /{ $command } нужно одно из слов: { $names }.
play-option-unknown = У этой команды нет поля «{ $option }».{ $names ->
        [none] {""}
       *[other] {" "}Есть такие: { $names }. Если это часть значения, возьмите всё значение в "кавычки".
    }
play-option-repeated = Поле «{ $option }» указано дважды. Оставьте одно.
play-option-needed =
    Не хватает поля «{ $option }». Пишите так: `{ $usage }`
    «{ $option }» — { $about }
play-text-stray = Не понимаю, к какому полю относится «{ $text }». Пишите `поле:значение`.
play-value-among = В поле «{ $option }» не подходит «{ $text }». Подойдёт: { $names }.
play-value-whole = В поле «{ $option }» нужно целое число, а не «{ $text }».
play-value-number = В поле «{ $option }» нужно число, например 1,5, а не «{ $text }».
play-value-low = В поле «{ $option }» нужно число не меньше { $limit }.
play-value-high = В поле «{ $option }» нужно число не больше { $limit }.
play-value-long = Текст в поле «{ $option }» слишком длинный. Предел в знаках: { $limit }.
play-story-length = После `>` нужен текст поста, не длиннее { $limit } знаков.
play-word-usage = Пишите так: `{ $usage }`.
play-seat-unknown = Места «{ $text }» за столом нет. Есть такие: { $names }.
play-channel-unknown = Канала «{ $text }» нет. Есть такие: { $names }. Новый создаст `канал ИМЯ`.
play-channel-closed = С места «{ $seat }» нет доступа к #{ $name }. Его откроет любой участник словом `пригласить`.
play-channel-open = Имя #{ $name } уже занято открытым каналом или веткой. Выберите другое.
play-channel-not-private = В #{ $name } вход и так свободный. Приватный канал создают так: `приватный канал ИМЯ`.
play-channel-nameless = Каналу нужно имя.
play-private-usage = Пишите так: `приватный канал ИМЯ` или `приватная ветка ИМЯ`.
play-box-too-many = В поле «{ $label }» можно выбрать не больше { $limit }.
play-button-unknown = Кнопки «{ $text }» с этого места не видно.{ $names ->
        [none] {""}
       *[other] {" "}Есть такие: { $names }.
    }
play-label-unclear = Под «{ $text }» подходит сразу несколько: { $names }. Напишите точнее.
play-no-menu = С этого места не видно ни одного меню. Кнопки нажимают так: `нажать НАДПИСЬ`.
play-pick-unknown = В меню нет пункта «{ $text }». Есть такие: { $names }.
play-no-form = Сейчас анкета не открыта. Её открывает, например, `/лист создать`.
play-box-unknown = После `вписать` нужен номер поля, от 1 до { $count }.
play-box-needed = Поле «{ $label }» обязательно: `вписать { $number } текст`.
play-no-attachment = С этого места не видно ни одного вложения. Файл присылает, например, `/лист экспорт`.
play-no-picture = С этого места не видно ни одной картинки. Её рисует, например, `/шансы 2к6`.
play-file-unreadable = Не удаётся прочитать файл { $path }. Проверьте путь и права.
play-file-unwritable = Не удаётся записать файл { $path }. Проверьте, есть ли такая папка и права на неё.
play-file-exists = Файл { $path } уже есть. Назовите другой: `сохранить ФАЙЛ`.
play-discord-refuses = Discord этого не позволил бы: { $reason }
play-not-shown = В последнем ответе нет текста «{ $text }».
play-shown = В последнем ответе есть текст «{ $text }», а его быть не должно.
