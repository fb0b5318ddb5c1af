## Commands

command-campaign-export = экспорт
    .description = Мастер: скачать всю кампанию одним файлом

command-campaign-import = импорт
    .description = Восстановить кампанию из файла в этом канале и стать её мастером
    .file = файл
    .file-description = Файл из команды /кампания экспорт

command-campaign-erase = стереть
    .description = Мастер: удалить кампанию навсегда, после подтверждения

command-verify = проверка
    .description = Убедиться, что кубики честные

command-verify-show = показать
    .description = Показать в канале отпечатки ключей и то, как выпадали кубики

command-verify-reveal = раскрыть
    .description = Мастер: раскрыть ключ, чтобы броски можно было пересчитать, и начать новый
    .hidden = тайные
    .hidden-description = Раскрыть ключ тайных бросков: их увидят все

command-verify-journal = журнал
    .description = Скачать кубики кампании, чтобы проверить их самому

## Archives

campaign-exported =
    Архив кампании **{ $name }**. Персонажей: { $characters }, записей в журнале: { $entries }.
    В нём листы НИП и тайные броски, так что игрокам его не показывайте. Восстановить: `/кампания импорт`.
    Нераскрытые ключи в архив не попадают: если переезжаете, сначала `/проверка раскрыть`, иначе последние броски будет не проверить.
export-too-large = Архив больше { $megabytes } МБ, и Discord его не пропустит. Попросите владельца бота выполнить `rentgen export { $campaign } campaign.jsonl.gz`. Восстанавливают такой файл командой `rentgen import`.
campaign-imported =
    📖 Кампания **{ $name }** продолжается здесь. Игра — { $game }, мастер — { $gm }. Персонажей: { $characters }, записей в журнале: { $entries }.
    Другие каналы, канал критов и открытые вопросы не переносятся.
import-ended-fights = В канале может идти только один бой. Остальные ({ $count }) завершены.
archive-foreign = Это не файл Rentgen. Нужен файл из `/кампания экспорт`; листы персонажей загружает `/лист импорт`.
archive-only-dice = В этом файле только кубики из `/проверка журнал`. Чтобы восстановить кампанию, нужен файл из `/кампания экспорт`.
archive-newer = Этот файл записан более новой версией Rentgen. Чтобы открыть его, бота нужно обновить.
archive-truncated = Файл оборван или испорчен при передаче. Скачайте его заново.
archive-damaged = Файл повреждён или изменён: ошибка в строке { $line }{ $place ->
        [none] {""}
       *[other] {" "}({ $place })
    }. Возьмите исходный файл или выгрузите его заново.
archive-too-large = Файл слишком велик или слишком разрастается при распаковке. Настоящий архив большой кампании загружает владелец бота командой `rentgen import`.

## Erasing

erase-warning =
    Стереть кампанию **{ $name }** навсегда? Пропадут все персонажи ({ $characters }), весь журнал (записей: { $entries }), настройки и ключи кубиков. Отменить это нельзя.
    Сохранить копию: `/кампания экспорт`. Закончить игру, ничего не удаляя: `/кампания закрыть`.
button-erase = Стереть навсегда
campaign-erased = 🗑 Кампания **{ $name }** стёрта по решению мастера { $gm }. Сообщения в канале остаются.
erased-meanwhile = Пока шла работа, кампанию стёрли.

## Verifiable dice

verify-title = Проверка кубиков
verify-how = Каждый кубик вычисляется из ключа, отпечаток которого объявлен заранее. Когда мастер раскроет ключ (`/проверка раскрыть`), броски сможет пересчитать любой: `/проверка журнал`. Владельцу бота ключ известен.
keys-committed =
    .detail = { key-commitments }
key-commitments =
    🔒 Отпечаток ключа открытых бросков: { $open }
    🔒 Тайных: { $hidden }
key-past =
    { $hidden ->
        [yes] Тайные
       *[no] Открытые
    } броски #{ $first }–#{ $last }. Отпечаток: { $commitment }
    { $secret ->
        [none] Ключ остался там, откуда кампанию перенесли.
       *[other] 🔓 Ключ: { $secret }
    }
keys-older = Более ранние ключи ({ $count }) — в файле из `/проверка журнал`.
key-revealed =
    🔓 Раскрыт ключ { $hidden ->
        [yes] тайных
       *[no] открытых
    } бросков #{ $first }–#{ $last }: { $secret }
    Его отпечаток: { $commitment }
    🔒 Отпечаток нового ключа: { $next }
    Пересчитать кубики: `/проверка журнал`.
reveal-with-questions = Пока открыт вопрос ({ $entries }), ключ раскрывать нельзя: действие ещё не доиграно. Дождитесь ответа или ответьте сами: `/мастер решить`.
tally-title = к{ $sides }: { $count } { $count ->
        [one] бросок
        [few] броска
       *[other] бросков
    }
tally-expected = В среднем должно быть по { $whole }{ $tenths ->
        [0] {""}
       *[other] ,{ $tenths }
    } в строке.
tally-spread = У честного кубика такой или больший разброс бывает { $percent ->
        [0] реже чем в 1%
       *[other] в { $percent }%
    } случаев.
tally-too-few = Для выводов бросков пока мало.
dice-file = Кубики кампании: все открытые, а из тайных — те, чей ключ раскрыт. Проверить их: { $name }.{ $revealed ->
        [yes] {""}
       *[no] {" "}Пока мастер не раскроет ключ (`/проверка раскрыть`), пересчитать их нельзя.
    }
dice-file-too-large = Файл с кубиками больше { $megabytes } МБ, и Discord его не пропустит. Владелец бота может выгрузить кампанию (`rentgen export { $campaign } campaign.jsonl.gz`) и проверить её командой `rentgen verify`.

## The program

cli-verify-file = файл из /проверка журнал или /кампания экспорт
audit-heading = Кампания «{ $name }», записей в журнале: { $entries }. Сверьте отпечатки с теми, что были объявлены в канале:
audit-key = { $commitment }  { $hidden ->
        [yes] тайные
       *[no] открытые
    } броски с #{ $first }: { $state ->
        [revealed] ключ подходит
        [false] КЛЮЧ НЕ ПОДХОДИТ
       *[sealed] ключ не раскрыт
    }
audit-mismatch = Запись #{ $entry }, к{ $sides } ({ $purpose }): записано { $face }, { $expected ->
        [none] а такого выпасть не могло
       *[other] а ключ даёт { $expected }
    }.
audit-counts = Пересчитано кубиков: { $checked }. Задано мастером: { $given }. Пока нельзя проверить: { $unrevealed }.
audit-passed = Все пересчитанные кубики сошлись.
audit-nothing-checked = Пересчитывать пока нечего. Попросите мастера раскрыть ключ (/проверка раскрыть) и скачайте файл заново.
audit-failed = ПРОВЕРКА НЕ ПРОЙДЕНА. Не сошлось кубиков: { $dice }, ключей: { $keys }.

cli-backup-file = новый файл SQLite
backup-written = Копия записана в { $file }. В ней нераскрытые ключи кубиков, так что никому её не передавайте.
cli-copy-url = пустая база, например postgresql://user:password@host/rentgen
copy-not-empty = База { $database } не пуста, поэтому я её не тронул. Создайте новую и укажите её.
copy-done = Всё скопировано в { $database }. Кампаний: { $campaigns }, записей в журналах: { $entries }. Теперь укажите эту базу в DATABASE_URL.
cli-export-campaign = номер кампании или ID любого её канала
cli-export-file = новый файл, например campaign.jsonl.gz
export-no-campaign = Нет ни кампании с номером { $number }, ни кампании в канале с таким ID. Скопируйте ID канала в Discord (нужен режим разработчика).
export-written = Кампания «{ $name }» выгружена в { $file }. Записей в журнале: { $entries }.
cli-import-file = файл из rentgen export или /кампания экспорт
cli-import-server = ID сервера Discord
cli-import-channel = ID канала, в котором не идёт кампания
cli-import-gm = ID пользователя, который станет мастером
import-other-server = Этот канал относится к серверу { $server }. Проверьте --server и --channel.
import-overtaken = Пока шла загрузка, в этом канале началась другая кампания. Выберите другой канал.
import-done = Кампания «{ $name }» загружена под номером { $number }. Бот объявит о ней в канале.

data-bad-id = «{ $text }» — не ID: нужны только цифры
data-bad-url = Не понимаю адрес базы. Пишите так: sqlite:///data/rentgen.db или postgresql://user:password@host/rentgen.
data-nothing-stored = В { $database } нет базы Rentgen. Запустите команду из папки бота или проверьте DATABASE_URL.
data-newer-database = База записана более новой версией Rentgen, и я её не тронул. Обновите бота.
data-no-driver = Для PostgreSQL нужен драйвер: pip install "rentgen-bot[postgres]".
data-failed = Не получилось: { $reason }. Проверьте адрес базы, права и место на диске.
data-file-exists = Файл { $file } уже есть, и я его не тронул. Выберите другое имя.
data-cannot-read = Не удалось открыть { $file }: { $reason }.
import-lost-maps = Карты других каналов не перенесены: { $count }.
