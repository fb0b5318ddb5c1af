sonne-pair = { $name } { $value }
sonne-noted = { $name } ({ $note })
sonne-list = { $items }
sonne-labelled = **{ CAP($label) }:** { $items }
sonne-at-least = { $name } от { $value }

sonne-sheet-summary = Уровень { $level }
sonne-sheet-body = Состояние
sonne-sheet-attributes = Характеристики
sonne-sheet-skills = Навыки
sonne-sheet-gifts = Особенности и умения
sonne-sheet-gear = Снаряжение
sonne-sheet-machine = Машина: вместо лечения — ремонт
sonne-sheet-combat = ОД { $ap } · уклонение { $evasion } · инициатива { $initiative }
sonne-sheet-resistance = Сопротивление яду { $poison }%, радиации { $radiation }%
sonne-sheet-unspent = Свободных очков навыков: { $points }, умений: { $perks } — `/лист уровень`
sonne-sheet-limb = Повреждение { FORM($location, "of") } { $percent }%{ $state ->
        [destroyed] , **увечье**
        [damaged] , **тяжёлое**
       *[sound] {""}
    }{ $treated ->
        [yes] , заживает
       *[no] {""}
    }
sonne-ailment-poison = 🧪 отравление: впереди до { $damage } урона
sonne-ailment-wounds = { $count } { $count ->
        [one] открытая рана
        [few] открытые раны
       *[other] открытых ран
    }
sonne-sheet-radiation = ☢️ { $rads } рад: { $band }
sonne-sheet-poison = Яд: урон { $damage } с интервалом { $every }, сработает ещё { $ticks } { $ticks ->
        [few] раза
       *[other] раз
    }
sonne-sheet-lost = Потеряно Выносливости: { $lost }
sonne-sheet-loss = { $name } −1 до излечения { FORM($location, "of") }
sonne-sheet-operated = До новой операции ({ $location }): { $wait }
sonne-sheet-wound = Рана, { $location }: открыто { $open }, перевязано { $bandaged }{ $wait ->
        [none] {""}
       *[other] ; до перевязки { $wait }
    }
sonne-sheet-low = { $attribute ->
        [strength] Низкая Сила: с оружием в руках нужны проверки Выносливости, чтобы удержать его и устоять.
        [perception] Низкое Восприятие: каждое действие начинается с проверки Интеллекта.
        [endurance] Низкая Выносливость: любая рана грозит обмороком. Выберите с мастером d3 хронических недуга.
        [charisma] Низкая Харизма: разговор начинается с проверки Удачи, а чужие навыки политика получают +30.
        [intelligence] Низкий Интеллект: чтобы вас поняли, нужна проверка Харизмы, чтобы выстрелить — Восприятия.
       *[luck] Низкая Удача: у врагов +5 к шансу критических событий, а свои провалы тяжелее.
    }
sonne-sheet-skill = { $name } { $value }{ $tagged ->
        [yes] ★
       *[no] {""}
    }
sonne-sheet-penalty = Ко всем проверкам навыков: { PARTS($penalty) }
sonne-sheet-weapon = **{ $name }**: { $value ->
        [none] без промаха
       *[other] { $skill } { $value }
    }, урон { $damage }, { $ap } ОД{ $range ->
        [none] {""}
       *[other] , дальность { $range }
    }{ $burst ->
        [none] {""}
       *[other] , очередь { $burst }
    }{ $magazine ->
        [none] {""}
       *[other] , патроны { $loaded }/{ $magazine }
    }
sonne-sheet-supplies = Припасы
sonne-sheet-heals = лечит { $heals }
sonne-sheet-drug = { CAP($name) }: { $does }{ $count ->
        [none] {""}
       *[other] , { $count } шт.
    }
sonne-sheet-food = { CAP($name) }: питательность { $nutrition }{ $count ->
        [none] {""}
       *[other] , фунтов: { $count }
    }
sonne-sheet-load = Груз в фунтах: { $load } из { $carry }{ $over ->
        [yes] , перегруз
       *[no] {""}
    }
sonne-fight-remark = { $crippled ->
        [none] отравление
       *[other] повреждения: { $crippled }{ $poisoned ->
            [yes] ; отравление
           *[no] {""}
        }
    }

## Warnings

sonne-warn-budget = { CAP($field) }: на листе { $used }, а положено { $allowed }.
sonne-warn-perk = Для умения «{ $perk }» нужно: { $lacking }.
sonne-warn-rank = Высший ранг умения «{ $perk }» — { $ranks }. Лишние ранги ничего не дают.
sonne-warn-choice = Особенность «{ $trait }» работает не полностью: не заполнено поле «{ $field }». Пример: `/правило особенности`.
sonne-warn-load = Перегруз: { $load } при пределе { $carry }. Бегать нельзя.

## Refusals

sonne-attributes-missing = На листе не хватает характеристик: { $missing }. Укажите каждую числом от 1 до 10.
sonne-hobby-name-taken = Название «{ $name }» уже занято правилами. Назовите хобби иначе.
sonne-bad-formula = Не понимаю формулу «{ $text }». Нужна сумма чисел и характеристик, например `25 + 2*Интеллект`.
sonne-trait-takes-no = У особенности «{ $trait }» нет поля «{ $field }». Уберите его.
sonne-trait-group = Для особенности «{ $trait }» выберите одну из групп: { $groups }.
sonne-trait-weaker = Для особенности «{ $trait }» укажите две слабые группы: одну боевую и одну мирную.
sonne-never-rolled = К величине «{ $quantity }» прибавляют только числа. Кубики подходят для таких: { $rolled }.
sonne-dice-too-large = «{ $dice }» — слишком много: максимум должен быть не выше { $limit }.
sonne-fixed-zero = Заданное значение { $name } должно быть не меньше 1.
sonne-weapon-no-damage = У оружия «{ $weapon }» нет урона. Укажите `урон` или `патрон`: 9мм, 10мм, .44, картечь, пуля.
