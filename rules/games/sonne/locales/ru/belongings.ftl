event-rounds-loaded = { $who } перезаряжает оружие: { $weapon }{ $rounds ->
        [hidden] .
       *[other] , +{ $rounds } ({ $ammo }: в запасе { $spare }).
    }
event-drug-stated = Силу средства задаёт мастер: { $heals }.
event-traded = 💰 Продаёт { $seller }, покупает { $buyer }: **{ $goods }**{ $payment ->
        [none] , даром.
       *[other] . Плата — **{ $payment }**.
    }
    .detail = { $markup ->
        [hidden] {""}
       *[other] Цена без наценки { $listed }, наценка { SIGNED($markup) }%
    }
sonne-ask-trade = 💰 Продаёт { $seller }, покупает { $buyer }: { $goods }, по { $listed } без наценки{ $price ->
        [hidden] {""}
       *[other] , всего **{ $price }**
    }. { $other ->
        [none] Мастер, по рукам?
       *[other] { $other }, по рукам?
    }

sonne-trade-needs-price = Укажите цену одной штуки без наценки: `предмет=верёвка цена=10`. Подарить можно через `/сумка передать`.
sonne-no-spare-rounds = { $who }: патроны ({ $ammo }) кончились. Раздобудьте ещё и впишите их: `/сумка добавить`.
sonne-which-drug = Ни одно из лекарств не лечит. Назовите нужное в параметрах, `предмет=`: { $names }.
sonne-drug-does-nothing = Лекарство «{ $name }» ничего не делает. Укажите `лечит`, `эффект` или `рады` либо перенесите его в `вещи`.
sonne-warn-level = Опыта хватает на уровень { $level }. Выдаёт его мастер: `/мастер уровень`.
