## In Discord

restarting = Я перезапускаюсь. Ничего не изменилось — повторите через минуту.
database-away = У бота сейчас нет связи с базой данных. Всё прежнее цело. Повторите через минуту, если к тому времени не появится пост этой команды.
disk-full = На сервере бота кончилось место на диске, и действие не записано. Всё прежнее цело. Сообщите владельцу бота и повторите, когда он освободит место.

## Settings

env-unreadable = Не удалось прочитать { $path }: { $reason }. Дайте пользователю, от которого работает бот, право читать этот файл.
env-not-text = Файл { $path } повреждён или это не простой текст. Сохраните его заново в Блокноте в кодировке UTF-8.
env-line-malformed = Файл .env, строка { $line }: нужна запись вида ИМЯ=значение, в одну строку и с парными кавычками. Комментарий начинается с #.
env-name-mistyped = Файл .env, строка { $line }: настройки { $name } нет. Видимо, имелась в виду { $meant }: исправьте имя или удалите строку.
setting-bad = Неверное значение { $name }. { $name ->
        [DISCORD_TOKEN] Вставьте токен целиком, без пробелов и посторонних знаков.
        [DATABASE_URL] Напишите sqlite:///data/rentgen.db или postgresql://user:password@host/rentgen.
        [DISCORD_PROXY] Нужен HTTP-прокси: http://host:port или http://user:password@host:port. SOCKS не поддерживается.
        [DISCORD_API_URL] Нужен адрес, который начинается с http:// или https://.
        [DISCORD_GATEWAY_URL] Нужен адрес, который начинается с ws:// или wss://.
        [INLINE_ROLLS] Напишите true или false.
        [COMMANDS_PER_MINUTE] Нужно целое число; 0 снимает ограничение.
        [BACKUP_HOURS] Укажите, раз во сколько часов делать копию, или 0, чтобы не делать.
        [SHARD_COUNT] Нужно целое число от 1.
        [SHARD_IDS] Задайте SHARD_COUNT и перечислите через запятую номера от 0 до SHARD_COUNT − 1.
        [METRICS_PORT] Нужен номер порта от 1 до 65535.
        [LOG_LEVEL] Напишите DEBUG, INFO, WARNING или ERROR.
       *[other] Примеры есть в .env.example.
    }
host-extra-missing = Для такой настройки { $setting } нужно дополнение { $extra }. В папке проекта выполните: pip install ".[{ $extra }]"
metrics-port-taken = Не удалось открыть порт для метрик: { $reason }. Задайте свободный METRICS_PORT и проверьте METRICS_ADDRESS.

## Discord

token-missing = Не задан DISCORD_TOKEN. { $misnamed ->
        [yes] Файл настроек сохранился как .env.txt: переименуйте его в .env.
       *[no] Создайте приложение на https://discord.com/developers/applications, в разделе Bot нажмите Reset Token и запишите в файл { $path } строку DISCORD_TOKEN=ваш-токен. Сыграть без токена можно так: rentgen play
    }
token-refused = Discord не принял DISCORD_TOKEN. Откройте своё приложение на https://discord.com/developers/applications, в разделе Bot нажмите Reset Token и вставьте новый токен. Client Secret и Public Key не подойдут.
intent-refused = Для INLINE_ROLLS бот должен читать сообщения, а Discord этого не разрешает. На https://discord.com/developers/applications в разделе Bot включите Message Content Intent или задайте INLINE_ROLLS=false.
shards-refused = Discord не принял такое число шардов. Увеличьте SHARD_COUNT (не больше 2500 серверов на шард) или уберите его вместе с SHARD_IDS.
discord-unreachable = Нет связи с Discord: { $reason }. { $proxied ->
        [yes] Проверьте, что прокси из DISCORD_PROXY работает, а адрес и пароль указаны верно.
       *[no] Проверьте сеть. Если Discord у вас заблокирован, укажите HTTP-прокси: DISCORD_PROXY=http://host:port
    }
discord-certificate = Связь с Discord есть, но Python не смог проверить его сертификат: { $reason }. { $platform ->
        [darwin] Python с python.org ставится без корневых сертификатов: откройте его папку в «Программах» и запустите «Install Certificates.command».
        [win32] Обновите корневые сертификаты Windows и проверьте дату на компьютере.
       *[other] Установите корневые сертификаты (пакет ca-certificates) и проверьте дату на компьютере.
    } Если соединения проверяет антивирус или прокси, укажите его сертификат в переменной окружения SSL_CERT_FILE.
discord-failed = Discord ответил ошибкой: { $reason }. Загляните на https://discordstatus.com и запустите бота ещё раз.

## The database

host-database-newer = База данных записана более новой версией Rentgen и оставлена как есть. Обновите бота или укажите в DATABASE_URL резервную копию, сделанную до обновления.
host-disk-full = На диске с базой данных нет места. Освободите его и запустите бота ещё раз.
database-unreachable = Не удалось открыть базу PostgreSQL: { $reason }. Проверьте, что сервер запущен, база создана, а адрес, пользователь и пароль в DATABASE_URL верны.
database-unwritable = Не удаётся писать в { $path }: { $reason }. Дайте пользователю, от которого работает бот, право записи в этот файл и его папку или укажите другое место в DATABASE_URL.
database-damaged = { $fault ->
        [missing] Файл { $path } пропал, хотя бот с ним уже работал. Чтобы начать с пустой базы, удалите лежащий рядом файл с «-stamp-» в имени.
        [empty] Файл { $path } пуст: в нём 0 байт. Я его не трогал. Чтобы начать с пустой базы, удалите его и файл с «-stamp-» в имени, если такой лежит рядом.
       *[damaged] Файл { $path } повреждён или это не база SQLite ({ $reason }). Я его не трогал.
    } { $advice }
database-restore-advice = { $backup ->
        [none] Резервных копий рядом нет. Проверьте DATABASE_URL, а если копия лежит в другом месте, выполните: rentgen restore ФАЙЛ
       *[other] Чтобы вернуться к последней резервной копии, выполните: rentgen restore "{ $backup }"
    }
database-certificate = Не удалось проверить сертификат сервера PostgreSQL: { $reason }. Укажите в DATABASE_URL корневой сертификат: sslrootcert=ФАЙЛ или sslrootcert=system.
shard-taken = С этой базой и этим шардом уже работает другой процесс бота, а вдвоём они бы всё отправляли дважды. Сначала остановите его или задайте каждому процессу свои SHARD_IDS при общем SHARD_COUNT.
database-failed = Не удалось подготовить базу { $path }: { $reason }. Проверьте, что DATABASE_URL указывает на базу Rentgen и что её не держит другая программа.
host-crashed = Бот остановился из-за непредвиденной ошибки. Запустите его ещё раз, а если она повторится, приложите строки выше к сообщению об ошибке.

## rentgen doctor

doctor-line = { $passed ->
        [yes] ОК
       *[no] ОШИБКА
    }: { $finding }
doctor-settings = Настройки в порядке.
doctor-database = { $state ->
        [current] База данных открывается.
        [older] База данных открывается. При запуске бот сделает её копию и обновит её.
       *[none] Базы данных пока нет: бот создаст её при запуске.
    }
doctor-backups = { $automatic ->
        [yes] Автоматические резервные копии включены.
       *[no] Автоматические резервные копии выключены.
    } { $backup ->
        [none] Копий пока нет.
       *[other] Последняя копия: { $backup }.
    }
doctor-backups-postgres = Резервные копии PostgreSQL бот сам не делает. Настройте их на сервере или запускайте rentgen backup по расписанию.
doctor-token = Discord принял токен приложения «{ $name }».
doctor-intent = { $wanted ->
        [yes] Message Content Intent включён: броски в тексте будут работать.
       *[no] Броски в тексте выключены, поэтому Message Content Intent не нужен.
    }
doctor-endpoint-set = У приложения задан Interactions Endpoint URL, и команды уходят туда, а не боту. Очистите это поле в разделе General Information.
doctor-code-grant = Ссылка-приглашение не сработает, пока в разделе Bot включено Requires OAuth2 Code Grant. Выключите его.
doctor-invite = { $known ->
        [yes] Чтобы добавить бота на сервер, откройте ссылку:
       *[no] Чтобы добавить бота на сервер, замените { $placeholder } на Application ID своего приложения и откройте ссылку:
    }

## Channels that the bot is not in

thread-private = ⚠️ Это приватная ветка, и бота в ней нет: здесь не будет ни трекера, ни напоминаний, а сроки не идут. Чтобы впустить бота, упомяните его в сообщении: { $bot }.
channel-closed = ⚠️ Бот не видит { $channel }, поэтому сроки там не идут. Если это приватная ветка, упомяните в ней бота; иначе разрешите ему просмотр канала. Результат сохранён в `/журнал`.
