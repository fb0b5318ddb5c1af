## Posts

event-own-acted = { $verb ->
        [move] ⚔️
        [treatment] 🩹
       *[act] ✋
    } **{ $who }**{ $target ->
        [none] {""}
       *[other] {" "}→ **{ $target }**
    } · { CAP($action) }{ $weapon ->
        [none] {""}
       *[other] {" "}· { $weapon }
    }{ $damage ->
        [none] {""}
        [hidden] {""}
       *[other] {" "}· урон **{ $damage }**
    }
event-own-checked = 🎲 **{ $who }**{ $target ->
        [none] {""}
       *[other] {" "}→ **{ $target }**
    } · { CAP($check) }{ $total ->
        [none] {""}
        [hidden] {""}
       *[other] : **{ $total }**
    }
event-own-damage-ordered = 💥 **{ $who }** { $amount ->
        [none] попадает под удар.
        [hidden] попадает под удар.
        [0] не теряет здоровья.
       *[other] получает урон: { $amount }.
    }
event-own-time-acted = { $shown ->
        [yes] **{ $who }**
       *[no] {""}
    }
    .detail = { $shown ->
        [yes] {""}
       *[no] **{ $who }**
    }
event-own-no-effect = Без последствий.
event-own-said = { $text }
event-own-number-changed = { $who }: { $name } { $after ->
        [hidden] { $rose ->
            [yes] ↑
           *[no] ↓
        }{ $standing ->
            [none] {""}
           *[other] {" "}({ $standing })
        }
       *[other] { $before } → **{ $after }**
    }
event-own-condition-gained = { $who }: **{ $condition }**{ $rounds ->
        [none] {""}
        [hidden] {""}
        [one] {" "}на { $rounds } раунд
        [few] {" "}на { $rounds } раунда
       *[other] {" "}на { $rounds } раундов
    }
event-own-condition-lost = { $who }: снято «{ $condition }».
event-own-row-read = { $critical ->
        [yes] ☠️
       *[no] 📜
    } **{ CAP($table) }** ({ $row }){ $who ->
        [none] {""}
       *[other] {" "}· { $who }
    }: { $text }

## Details

event-own-rolled =
    .detail = 🎲 { $name }: { $working ->
        [hidden] { $dice } = ?
       *[other] { $working }
    }
event-own-worked =
    .detail = { $name }: { $formula } = { $working }
event-own-tested =
    .detail = если { $formula }{ $working ->
        [hidden] {""}
       *[other] {" "}→ { $working }: { $holds ->
            [yes] да
           *[no] нет
        }
    }
event-own-summed =
    .detail = { $who }, { $name }: { WORKED($total) }
event-points-spent =
    .detail = { $who }: потрачено действий { $cost }, осталось { $left }
own-roll-working = { $breakdown } = { $total }
own-amount = урон
own-rounds = раундов
own-row = строка
own-base = основа
own-typed = задано

points-left = { $points } { $points ->
        [one] действие
        [few] действия
       *[other] действий
    }
out-of-points = { $who }: не хватает действий (нужно { $cost }, осталось { $left }). Завершите ход: `/бой готово`.

## Refusals

own-refused = { $text }
own-too-many-steps = Правила игры, строка { $line }: в одном действии больше { $limit } шагов. Ничего не изменилось. Мастер может исправить файл: `/кампания правила`.
own-too-many-dice = Правила игры, строка { $line }: в одном действии больше { $limit } кубиков. Ничего не изменилось. Мастер может исправить файл: `/кампания правила`.
own-too-much-work = Правила игры, строка { $line }: слишком много вычислений. Ничего не изменилось. Если шло время, пропускайте его частями; иначе мастер может упростить файл: `/кампания правила`.
own-roll-failed = Правила игры, строка { $line }: с такими числами бросок невозможен — например, у кубика нет граней. Ничего не изменилось. Мастер может исправить файл: `/кампания правила`.
own-too-many-days = Столько дней сразу не рассчитать. Пропускайте время частями.
own-row-needed = Укажите строку таблицы в поле `значение`.

## The sheet

own-dice-in-name = У «{ $weapon }» кубики попали в название и бросаться не будут. Поставьте перед ними запятую.
own-sheet-pools = Запасы
own-sheet-stats = Характеристики
own-sheet-derived = Производные
own-sheet-skills = Свои навыки
own-sheet-weapons = Оружие
own-sheet-pool = { CAP($name) } **{ $now }** из { $most }
own-sheet-rating = { CAP($name) } **{ $now }**{ $plain ->
        [none] {""}
       *[other] {" "}(без состояний и вещей { $plain })
    }
own-sheet-weapon = { CAP($weapon) }{ $fields ->
        [none] {""}
       *[other] {" "}· { $fields }
    }

## /rule

own-lines = { LINES($lines) }
own-table-title = **{ CAP($table) }**
own-row-line = **{ $row }** · { $text }
own-rule-game = **{ $game }** — собственная игра мастера.{ $help ->
        [none] {""}
       *[other] {" "}{ $help }
    }
own-rule-turn = Действий за ход: { $actions }. Перемещение занимает одно, клеток за раз: { $speed }. Сначала ходят игроки, потом НИП{ $initiative ->
        [none] {"."}
       *[other] , если мастер не начнёт бой по инициативе: { $initiative }.
    }
own-rule-stat = **{ CAP($name) }**: обычно { $usual }{ $low ->
        [none] {""}
       *[other] , не меньше { $low }
    }{ $high ->
        [none] {""}
       *[other] , не больше { $high }
    }
own-rule-derived = **{ CAP($name) }** = { $formula }
own-rule-pool = **{ CAP($name) }**: от { $low } до { $high }
own-rule-action = **{ CAP($name) }** · действий: { $cost }{ $help ->
        [none] {""}
       *[other] {" "}· { $help }
    }
own-rule-condition = **{ CAP($name) }**{ $effects ->
        [none] {""}
       *[other] : { $effects }
    }
own-rule-helpless = пропускает ходы

## Replacing the rules

own-rules-differ = { $how ->
        [added] Добавлено
        [removed] Убрано
       *[changed] Изменено
    }: { $keys }
own-rules-refused =
    Правила не заменены, иначе кое-что пропало бы:
    { LINES($causes) }
    Оставьте прежние идентификаторы и меняйте только `name`, или сначала верните эти значения к обычным: `/мастер задать`.
own-misfit = • **{ $who }**. { $cause }
own-rules-would-kill = По новым правилам персонаж сразу погибнет. Сначала вылечите его через `/мастер задать` или отметьте его смерть через `/мастер состояние`.
own-rules-would-revive = По новым правилам персонаж оживёт. Сначала измените его значения через `/мастер задать` или снимите с него состояние смерти.
own-more-misfits = • А также: { $who }.
own-pile-misfit = • Общие вещи. В правилах нет места для: { $values }.

## Examples

own-checked = { $failed ->
        [0] Файл игры в порядке. Сошлось примеров: { $examples }.
       *[other] Файл игры читается, но есть ошибки: { $failed }. Всего примеров: { $examples }.
    }
own-example-failed = ✗ Строка { $line }, «{ $name }»: { $faults }
own-example-differs = { $place } равно { $got }, а не { $expected }
own-example-not-said = не было слов «{ $text }»
own-example-not-refused = отказа не было
own-example-no-faces = в `faces` не хватает кубиков для «{ $purpose }»
own-example-spare-faces = часть `faces` для «{ $purpose }» не понадобилась
own-party-failed = ✗ Отряд из `party` не читается. { $cause }

play-hint =
    /ход
    /лист показать
    /правило тема:действия
    /кампания правила

## Questions, words and weapons

own-died-meanwhile = { $who }: персонаж погиб.
own-not-read = Здесь правила игры не учитывают параметр «{ $name }», поэтому он ничего не изменил.
own-ask = { $who ->
        [none] **Мастер**
       *[other] **{ $who }**
    }: { $text ->
        [none] { $name }?
       *[other] { $text }
    }
event-own-chose = { $stated ->
        [yes] { $who ->
            [none] Мастер
           *[other] { $who }
        } выбирает: **{ $choice }**
       *[no] {""}
    }
    .detail = { $stated ->
        [yes] {""}
       *[no] { $name }: { $choice }
    }
event-own-condition-began = { $who }: **{ $condition }**{ $length ->
        [hidden] {""}
       *[other] {" "}({ $length })
    }
event-own-word-changed = { $who }: { $name } → **{ $word }**
event-own-shared-changed = 👥 { CAP($name) } { $before } → **{ $after }**
event-own-weapon-dropped = { $who } роняет оружие: { $weapon }.
event-own-weapon-taken = { $loser } теряет оружие, и его забирает { $who }: { $weapon }.
event-own-failed = ✗ { $text }
event-own-steps-skipped = ⚠️ { $who }: правила игры отказали в части шагов, и они пропущены. Причину мастер найдёт в подробностях.
    .detail = { $reason ->
        [hidden] {""}
       *[other] { $reason }
    }
own-steps-skipped = { $who }: шаги пропущены. { $reason }
own-name-for-word = { $name } ({ $word })
own-result = итог
own-case = случай
own-answer-impossible = Ответ «{ $answer }» сейчас невозможен. Выберите другой.
own-rules-changed = С начала этого действия правила игры заменили. Выполните его заново.
own-gm-only = «{ $action }» выполняет только мастер.
own-weapon-dropped = { $who }: оружие «{ $weapon }» лежит на земле. Поднимите его через `/действие` или возьмите другое.
own-not-changeable = Правила игры, строка { $line }: «{ $name }» — не запас, не характеристика и не вещь, изменить это нельзя. Мастер может исправить файл: `/кампания правила`.
own-not-a-condition = Правила игры, строка { $line }: «{ $name }» — не состояние. Мастер может исправить файл: `/кампания правила`.
own-no-room = { $who }: нет места, в поле «{ $field }» помещается не больше { $limit }. Сначала выбросьте что-нибудь.
own-condition-automatic = «{ $condition }» действует ровно пока { $formula }. Измените сами эти числа.
own-npc-no-field = В этой игре нет поля, куда записать { $option ->
        [attack] `атака`
        [armour] `броня`
       *[damage] `урон`
    }. Уберите его, а характеристики задайте в поле `ещё`.
own-npc-range = В этой игре это число — «{ CAP($stat) }», от { $low } до { $high }. { $number } не подходит.
own-sheet-features = Особенности
own-sheet-feature = **{ CAP($name) }**{ $help ->
        [none] {""}
       *[other] {" "}· { $help }
    }
own-summary = { $parts }
own-rule-word-stat = **{ CAP($name) }**: одно из: { $words }
own-rule-modifier = { $name } { $amount }
own-rule-while = пока { $formula }
own-rule-lasts = длится { $length }
own-example-spare-answer = ответ для «{ $name }» не понадобился
