lot = { KIND($name) ->
        [money] { money-amount }
       *[other] { $name }{ $count ->
            [1] {""}
           *[other] {" "}×{ $count }
        }
    }

effect-for-word = { $name } ({ $word })
effect-term = { KIND($name) ->
        [money] { MONEY($name, SIGNED($amount)) }
       *[other] { $name } { SIGNED($amount) }
    }
bag-pile = Общие вещи

event-things-moved = 🎒 { $action ->
        [give] { $who } → { $target }, из рук в руки:
        [drop] { $who } кладёт в общие вещи:
       *[take] { $who } берёт из общих вещей:
    } **{ $things }**
event-things-used = 🎒 { $who } использует: **{ $things }**
event-effect-began = ✨ { $who }: **{ $name }**{ $effect ->
        [none] {""}
        [hidden] {""}
       *[other] {" "}({ $effect })
    }{ $length ->
        [none] {""}
       *[other] {" "}· { $length }
    }
event-amount-rolled = 🎲 { $who ->
        [none] {""}
       *[other] { $who }:{" "}
    }{ $dice } → { $added ->
        [none] **{ $total }**
       *[other] { $rolled } { SIGNED($added) } → **{ $total }**
    }

bag-too-few = { $who }: «{ $name }» — не хватает (нужно { $count }{ $has ->
        [hidden] {""}
       *[other] , есть { $has }
    }).
bag-full = { $who }: в списке «{ $place }» больше нет места, предел — { $limit }. Всё осталось как было.
bag-overflow = { $who }: «{ $name }» — не больше { large-limit }. Всё осталось как было.
bag-no-place = В этой игре такую вещь нельзя вписать в список «{ $place }».
bag-natural = { $who } не может расстаться с природным оружием «{ $weapon }». Если оно не природное, укажите в листе `природное: нет`.
bag-weapon-dropped = { $who }: оружие «{ $weapon }» лежит на земле. Сначала подберите его: `/действие`.
bag-too-many-doses = За один раз — не больше { $limit }.
effect-malformed = Не могу прочесть эффект «{ $text }». Пишите так: `сила +2, ловкость -1`; для всех проверок — `проверки -10`.
own-skill-taken = «{ $name }» в этой игре уже есть: «{ $skill }». Впишите значение туда, а не в свои навыки.
rads-not-in-this-game = «{ $name }»: в игре { $game } нет радиации, уберите `рады`.
bag-money-weightless = «{ $name }» — это деньги, а они ничего не весят. Уберите `вес`.
bag-nothing-to-loot = { $who }: забирать нечего.
bag-xp-remainder = Опыт не делится поровну: остаток ({ $xp }) не достался никому.
bag-total = { $name } { $old } → { $new }
too-many-conditions = { $who }: состояний уже { $limit }. Сначала снимите лишние.

event-looted = 💰 Добыча ({ $who }) — в общие вещи: **{ $things }**
event-awarded = 🎁 { $who }: **{ $changes }**
    .detail = { $totals ->
        [none] {""}
        [hidden] {""}
       *[other] { $totals }
    }
event-remainder-piled = Остаток — в общих вещах: { $changes }
event-level-reached = ⭐ { $who }: опыта хватает на уровень **{ $level }**. Выдаёт его мастер: `/мастер уровень`.

event-stated = ✍️ { $who } указывает: { $terms }
stated-term = { $name }{ $value ->
        [none] {""}
       *[other] {" "}= { $value }
    }
bag-weapon-not-used = «{ $weapon }» — оружие, оно не расходуется. Ударить им — `/атака`, избавиться от него — `/сумка выложить`.
amount-too-large = На { $dice } может выпасть больше { large-limit }. Возьмите кубики поменьше.

event-thing-worn = 🛡️ { $who } { $on ->
        [yes] надевает
       *[no] снимает
    }: **{ $name }**
event-nothing-else-changed = Вещь израсходована; больше ничего не изменилось.
bag-not-wearable = «{ $name }» нельзя надеть: это не броня и не вещь, которая действует, пока её носят.
bag-already-worn = { $who }: вещь «{ $name }» уже надета. Снять — `/сумка надеть` с параметром `снять`.
bag-not-worn = { $who }: вещь «{ $name }» и так не надета.
bag-ammunition-not-used = «{ $name }» — боеприпасы, так они не расходуются. Перезарядить оружие — `/действие`, избавиться от них — `/сумка выложить`.
money-amount = { MONEY($name, $count) }
