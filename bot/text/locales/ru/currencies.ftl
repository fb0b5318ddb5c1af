# Names that a GM may give the money, with the forms that they take after a number. See `MONEY`.

money-undeclined = { $count } ({ $name })

currency-coins = монеты
    .counted = { $count } { $count ->
        [one] монета
        [few] монеты
       *[many] монет
    }
currency-credits = кредиты
    .counted = { $count } { $count ->
        [one] кредит
        [few] кредита
       *[many] кредитов
    }
currency-crowns = кроны
    .counted = { $count } { $count ->
        [one] крона
        [few] кроны
       *[many] крон
    }
currency-dollars = доллары
    .counted = { $count } { $count ->
        [one] доллар
        [few] доллара
       *[many] долларов
    }
currency-ducats = дукаты
    .counted = { $count } { $count ->
        [one] дукат
        [few] дуката
       *[many] дукатов
    }
currency-florins = флорины
    .counted = { $count } { $count ->
        [one] флорин
        [few] флорина
       *[many] флоринов
    }
currency-gold = золото
    .counted = { $count } { $count ->
        [one] золотой
        [few] золотых
       *[many] золотых
    }
currency-gold-pieces = золотые
    .counted = { $count } { $count ->
        [one] золотой
        [few] золотых
       *[many] золотых
    }
currency-roubles = рубли
    .counted = { $count } { $count ->
        [one] рубль
        [few] рубля
       *[many] рублей
    }
currency-rounds = патроны
    .counted = { $count } { $count ->
        [one] патрон
        [few] патрона
       *[many] патронов
    }
currency-shillings = шиллинги
    .counted = { $count } { $count ->
        [one] шиллинг
        [few] шиллинга
       *[many] шиллингов
    }
currency-silver = серебро
    .counted = { $count } { $count ->
        [one] серебряный
        [few] серебряных
       *[many] серебряных
    }
currency-thalers = талеры
    .counted = { $count } { $count ->
        [one] талер
        [few] талера
       *[many] талеров
    }
currency-tokens = жетоны
    .counted = { $count } { $count ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    }
