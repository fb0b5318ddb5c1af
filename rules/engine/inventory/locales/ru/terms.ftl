money-name = деньги
    .also = монеты, денег, монет
    .counted = { $count } { $count ->
        [one] монета
        [few] монеты
       *[many] монет
    }
setting-money = название денег
    .also = деньги, валюта
    .help = Как в этой кампании называют деньги; «-» возвращает слово из игры.

bag-give = Передать
bag-drop = Выложить
bag-take = Взять
bag-use = Использовать
bag-wear = Надеть
bag-take_off = Снять

effect-tests = все проверки
    .also = проверки, проверка, тесты, броски, все броски

option-item = предмет
    .also = вещь
    .help = Название вещи
kind-item = предмет

field-lasts = длится
    .also = длительность
field-rads = рады
    .also = рад
field-built_in = природное
    .also = встроенное, естественное
