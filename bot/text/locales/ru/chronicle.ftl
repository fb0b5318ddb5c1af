command-campaign-story = история
    .description = Получить историю этого канала файлом: читать без сети или распечатать

chronicle-not-readable = Вам недоступна история сообщений этого канала, поэтому выдать её я не могу.
chronicle-under-way = Я ещё собираю историю, которую вы просили.
chronicle-begun = 📖 { $queued ->
        [yes] Сейчас я собираю другие истории. Ваша в очереди…
       *[no] Читаю канал…
    }
chronicle-busy = На другие истории ушло всё время, которое Discord даёт на ответ. Попробуйте ещё раз через несколько минут.
chronicle-progress = 📖 Читаю канал. Собрано постов: { $posts }, дошёл до { $day }…
chronicle-part = 📖 Часть { $number }
chronicle-ready = 📖 История готова: { $posts } { $posts ->
        [one] пост
        [few] поста
       *[many] постов
    }{ $files ->
        [1] . Скачайте файл и откройте его в браузере.
       *[other] . Частей: { $files }, они ниже. Скачайте их и откройте в браузере.
    }
chronicle-nothing = Я не нашёл здесь постов. Если они есть, дайте мне право «Читать историю сообщений».
chronicle-failed = { $forbidden ->
        [yes] Мне нельзя читать историю этого канала. Дайте мне права «Просмотр канала» и «Читать историю сообщений».
       *[no] Discord перестал отвечать, и история не дописана. Попробуйте ещё раз.
    }
chronicle-without-intent = Здесь только посты самого бота. Чтобы вошли и посты людей, владелец бота должен включить Message Content Intent на портале разработчиков Discord и задать INLINE_ROLLS=true.
chronicle-cut-short = Канал не прочитать за 15 минут, которые даёт Discord, поэтому самых новых постов здесь нет.

## In the file

chronicle-subtitle = #{ $channel } · { $span }{ $part ->
        [none] {""}
       *[other] {" "}· часть { $part }
    }
chronicle-span = { $first } — { $last }
chronicle-hide-mechanics = Скрыть механику
chronicle-to-contents = К оглавлению
chronicle-fights = Бои
chronicle-days = Дни
chronicle-fight = ⚔️ Бой { $number }
chronicle-fight-on = Бой { $number } · { $date }
chronicle-forwarded = ↪ Переслано
chronicle-reply = ↩ В ответ на пост: { $name }
chronicle-sticker = Стикер: { $name }
chronicle-votes = { $votes } { $votes ->
        [one] голос
        [few] голоса
       *[many] голосов
    }
chronicle-weekday = { $day ->
        [1] понедельник
        [2] вторник
        [3] среда
        [4] четверг
        [5] пятница
        [6] суббота
       *[7] воскресенье
    }
chronicle-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
chronicle-month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
