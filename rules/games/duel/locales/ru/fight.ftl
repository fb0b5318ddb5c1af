## Rolls

duel-modifier = модификатор
duel-die = d100
duel-roll = { $grade } ({ $face })
duel-edge = { $edge ->
        [0] {""}
        [1] {" "}с преимуществом
        [-1] {" "}с помехой
        [2] {" "}с двумя преимуществами
        [-2] {" "}с двумя помехами
       *[other] {" "}(преимущества: { SIGNED($edge) })
    }
duel-edge-working = преимущества и помехи: { PARTS($edges) }{ $edge ->
        [0] {" "}— гасят друг друга
       *[other] ; бросок{ duel-edge }, выбор из { $faces }
    }
event-roll-graded =
    .detail = { $who } · { $rating ->
        [hidden] { $check }
       *[other] { PARTS($rating) }, трудный успех при { $hard } и меньше, легендарный — при { $legendary } и меньше
    }{ $edge ->
        [none] {""}
       *[other] ; { $edge }
    }: { $face } — { $grade }
event-check-rolled = 🎲 { $who } · { $check }{ $rating ->
        [hidden] {""}
       *[other] {" "}{ $rating }
    }{ duel-edge }: d100 = **{ $face }** — { $grade }
event-contest-decided = { $winner ->
        [none] Ничья: всё остаётся как было.
       *[other] Побеждает **{ $winner }**{ $by_rating ->
            [yes] : успехи равны, но значение выше.
           *[no] .
        }
    }

## Initiative and declarations

event-initiative-rolled =
    .detail = { $who }: инициатива { $score }{ $score ->
        [hidden] {""}
       *[other] {" "}= { PARTS($score) }
    }
event-tie-rerolled =
    .detail = { $who }: полное равенство, переброс — { $face }
event-turn-passed = ▶ { $to ->
        [many] Заявляют
       *[one] Заявляет
    } **{ $to }**
event-turn-ended = { $who } { $who ->
        [many] обходятся
       *[one] обходится
    } без новой заявки.
duel-plan = { $text ->
        [none] { LOWER($action) }
       *[other] { $text }
    }{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }{ $target ->
        [none] {""}
       *[other] {" "}→ { $target }
    }{ $repeat ->
        [yes] , каждый раунд
       *[no] {""}
    }
event-declared = 📣 { $who } { $changed ->
        [yes] меняет заявку
       *[no] заявляет
    }: { $plan }
duel-remark = { $plan }{ $yields ->
        [yes] , уступает очередь
       *[no] {""}
    }
duel-remark-yields = уступает очередь
event-place-yielded = ⏸️ { $who } уступает очередь: { $to ->
        [none] будет действовать после всех.
       *[other] сначала действует { $to }.
    }
event-round-resolved = **Итоги раунда { $round }**
    .detail = Порядок действий: { $order }
event-plan-dropped = ✖️ { $who } · { LOWER($action) }: заявка сорвана. { $reason }
event-improvised = 🎭 { $who }{ $target ->
        [none] {""}
       *[other] {" "}→ { $target }
    }: { $text ->
        [none] своё действие
       *[other] { $text }
    }. Исход решает мастер.

## Attacks and defences

event-attack-began = ⚔️ { $who } → { $target } · { $riposte ->
        [yes] ответный удар ·{" "}
       *[no] {""}
    }{ $move ->
        [attack] {""}
       *[other] { LOWER($move) } ·{" "}
    }{ $weapon }
event-attack-resolved = **{ $outcome }** · атака: { $roll }{ $outcome ->
        [short] , а нужен { $needed }
       *[other] {""}
    }{ $defence ->
        [none] {""}
       *[other] {" "}· { $defence }
    }
duel-defence-rolled = { $cover ->
        [yes] укрытие
       *[no] { $kind }
    }: { $roll }
duel-defence-useless = { $why }
event-out-of-reach = Не достать: { $who } уже далеко.
event-flight-tried = 🏃 { $who } { $away ->
        [yes] разрывает дистанцию
       *[no] не успевает отбежать
    }: { $roll }
duel-ask-defence = { $who }, как защищаетесь? Нападает { $attacker }.
duel-ask-riposte = { $opponent } открывается. { $who }, ответите сразу, с помехой, или выждете раунд ради преимущества? Промолчите — останется преимущество.
event-opening-kept = { $who } выжидает: в следующем раунде атака с преимуществом, если цель — { $opponent }.

## Manoeuvres

event-strength-tried = Сила: { $own } · { $check } противника: { $theirs }{ $won ->
        [yes] {""}
       *[no] {" "}— пересилить не удалось
    }
event-manoeuvre-landed = { $move ->
        [grapple] { $who } в захвате и может только вырываться.
        [ram] { $who } падает на землю.
        [disarm] { $who } роняет оружие: { $weapon }.
        [snatch] { $actor } отнимает оружие: { $weapon }.
       *[knockout] {""}
    }
event-escape-tried = 💪 { $who } { $free ->
        [yes] вырывается
       *[no] не может вырваться
    }: { $own }{ $theirs ->
        [none] {""}
       *[other] {" "}· { $holder }: { $theirs }
    }

## Refusals

duel-helpless = { $who } не в состоянии действовать.
duel-held = { $who } в захвате. Сначала нужно вырваться: `/действие вырваться`.
duel-prone = { $who } лежит и бежать не может. Сначала нужно встать: `/действие встать`.
duel-weapon-dropped = Оружие «{ $weapon }» выбито из рук. { $who } может его подобрать: `/действие поднять оружие`.
duel-weapon-gone = { $who } больше не держит оружие «{ $weapon }».
duel-unarmed = { $who } и так без оружия.
duel-wrong-weapon = Для приёма «{ $move }» нужно оружие под навык: { $skills }. Выберите другое оружие или другой приём.
duel-already = Приём ничего не изменит: { $who } уже { $condition }.
duel-not-so = { $who }: в этом нет нужды, состояния «{ $condition }» нет.
duel-holds-nobody = { $who } никого не держит.
duel-opening-gone = { $who } уже упустил{ ending } момент для ответного удара.
duel-fight-only = Это делается только в бою, а { $who } в нём не участвует. Добавить может мастер: `/бой добавить`.
duel-standing-defence = { $who } не в бою, а вне боя на атаки отвечает защита по умолчанию. Выбрать её: `/бой защита`.
duel-one-action = { $who } успевает за раунд только одно действие и против одной цели.
duel-declaration-fixed = { $who } уже не может изменить заявку: те, кто быстрее, заявили после неё. Дождитесь следующего раунда или попросите мастера.
duel-yield-to-faster = Уступить можно только тому, кто медленнее, а { $who } не медленнее. Без цели вы пропустите вперёд всех.
# In stored journals.
duel-self-target = { self-target }
