command-catalogue = каталог
    .description = Вещи, существа и наборы кампании
command-catalogue-list = список
    .description = Записи каталога с ценами
    .kind = вид
    .kind-description = Только записи этого вида
    .search = поиск
    .search-description = Часть названия
command-catalogue-show = показать
    .description = Все числа одной записи
    .name-description = Какая запись
command-catalogue-add = добавить
    .description = Добавить или заменить записи (мастер). Без параметров — форма
    .text = текст
    .text-description = Например: Рапира, навык: фехтование, урон 1к8, цена 40
    .file-description = YAML, текст или таблица, по записи в строке
command-catalogue-delete = удалить
    .description = Удалить запись или скрыть запись игры (мастер)
    .name-description = Какая запись

command-bag-wear = надеть
    .description = Надеть или снять броню
    .item-description = Что именно
    .remove = снять
    .remove-description = Снять, а не надеть

command-gm-npc = нип
    .description = Создать монстра одной строкой
    .name = имя
    .name-description = Имя; если их несколько, добавятся номера
    .hp = здоровье
    .hp-description = Полное здоровье
    .attack = атака
    .attack-description = Значение его навыка атаки
    .damage = урон
    .damage-description = Урон природного оружия: число или кубики, например 1к6+1
    .armour = броня
    .armour-description = Его броня
    .hidden = скрыто
    .hidden-description = Игроки не узнают о них, пока те не начнут действовать
    .more = ещё
    .more-description = Другие поля листа через точку с запятой: сила 7; вещи: Нож

command-shop = лавка
    .description = Купить у НИП или продать ему
command-shop-open = открыть
    .description = Выставить товары НИП на продажу (мастер)
    .who-description = Торговец
    .markup = наценка
    .markup-description = Проценты сверх цен каталога; со знаком минус — скидка
command-shop-buy = купить
    .description = Купить в лавке этого канала
    .item-description = Какая вещь; в списке — ваша цена
command-shop-sell = продать
    .description = Продать в лавку этого канала за полцены
    .item-description = Какая вещь; в списке — сколько заплатит торговец
command-shop-close = закрыть
    .description = Закрыть лавку этого канала (мастер)

catalogue-found = {""}**Записей в каталоге:** { $count }{ $pages ->
        [1] {""}
       *[other] {" "}· страница { $page } из { $pages }
    } · подробности — `/каталог показать`
catalogue-button-back = Назад
catalogue-nothing = В каталоге нет ничего похожего.{ $gm ->
        [yes] {" "}Добавить запись — `/каталог добавить`.
       *[no] {""}
    }
catalogue-text-or-file = Укажите что-то одно: `текст` или `файл`.
catalogue-added = 📚 { $secret ->
        [yes] Теперь в каталоге, только для мастера
       *[no] Теперь в каталоге
    }{ $count ->
        [1] {""}
       *[other] {" "}({ $count })
    }: **{ $names }**
catalogue-deleted = 📚 Удалено из каталога: **{ $names }**
catalogue-written-in = ✍️ Вписано игроком без оплаты: { $things }
catalogue-priced = { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }{ $price ->
        [none] {""}
       *[other] {" "}(цена { $price })
    }
catalogue-form-title = Новая запись
catalogue-form-kind = Вид
catalogue-form-name = Название
catalogue-form-price = Цена
catalogue-form-price-hint = За штуку. Без цены вещь не продаётся
catalogue-form-numbers = Числа, как в листе
catalogue-form-secret = Тайна
catalogue-form-secret-hint = Игроки не узнают об этой вещи, пока кто-то из них её не получит

shop-menu = Купить одну штуку…
shop-none = В этом канале нет лавки. Её открывает мастер: `/лавка открыть`.
shop-trader-hidden = Игроки не знают об этом персонаже: { $who }. Сначала покажите его им.
shop-nothing-priced = { $who }: нет ни одной вещи с ценой в каталоге, так что пока можно только скупать. Товар и деньги выдаёт `/мастер награда`.
shop-already-sold = Это уже продано. Что осталось, подскажет `/лавка купить`.
shop-quote = {""}**{ $name }** — ваша цена **{ MONEY($money, $price) }**. { $who }: в кошельке { MONEY($money, $has) }.
shop-button-buy = Купить за { $price }
