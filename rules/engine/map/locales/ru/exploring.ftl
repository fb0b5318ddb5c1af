event-token-emerged = 👣 { $who } показывается в клетке **{ $cell }**.
event-token-vanished = 👣 { $who } скрывается из виду.
event-ground-seen = {""}
event-note-read = 📜 { $text }
event-gm-note-read = 🔒 Ваша заметка ({ $cell }): { $text }
event-npc-sighted = 👁️ В поле зрения: { $npcs }.
event-door-changed = 🚪 { $who } { $how ->
        [close] закрывает дверь { $cell }.
        [unlock] вскрывает замок и открывает дверь { $cell }.
        [force] выбивает дверь { $cell }.
       *[open] { $key ->
            [none] открывает дверь { $cell }.
           *[other] отпирает дверь { $cell }: подходит «{ $key }».
        }
    }
event-door-moved = 🚪 Дверь { $cell } { $how ->
        [close] закрывается.
        [force] слетает с петель.
       *[other] открывается.
    }
event-door-held = 🚪 { $how ->
        [unlock] Замок двери { $cell } не поддаётся.
       *[force] Дверь { $cell } не поддаётся.
    } { $who } сможет попробовать снова через игровой час.
event-trap-sprung = ⚠️ { $who } попадает в ловушку ({ $cell })!{ $text ->
        [none] {""}
       *[other] {" "}{ $text }
    }
event-searched = 🔍 { $who } осматривается и { $found ->
        [none] ничего не находит.
       *[other] находит **{ $found }**.
    }
event-plain-test-rolled = 🎲 { $who }: **{ $face }** против { $chance }
event-following-began = 👣 Впереди теперь идёт { $leader }, а { $who } — следом.
event-hours-in-radiation = ☢️ { $who } проводит в очаге радиации { $hours } { $hours ->
        [one] час
        [few] часа
       *[many] часов
    } и получает дозу за каждый.

map-npc-at = **{ $who }** ({ $cell })
map-found-door = потайную дверь ({ $cell })
map-found-trap = ловушку ({ $cell })
map-ask-go-on = Отряд ждёт, пока мастер напишет сюда или нажмёт кнопку.
map-radiation-warning = { $who } стоит в очаге радиации и получит { $hours } { $hours ->
        [one] дозу
        [few] дозы
       *[many] доз
    }
map-go-door = Дверь ({ $cell })
map-go-door-at = Дверь на { $side }, { $cell }
map-go-locked-at = Запертая дверь на { $side }, { $cell }
map-go-passage-at = Проход на { $side }, { $cell }
map-at-door = { CAP($action) }: дверь { $cell }
map-follow-leader = Идти следом: { $who }

map-unexplored = Эту клетку отряд ещё не разведал. Двери и проходы, ведущие дальше, предложит `/ход`.
map-out-of-sight = { $who } вне поля зрения.
map-waiting-for-gm = Отряд кого-то увидел и ждёт, пока мастер напишет сюда или нажмёт **Идти дальше**.
map-no-way-past = В клетку { $cell } не пройти: мешают стены, запертые двери, найденные ловушки или враги.
map-door-locked = Дверь { $cell } заперта. Без ключа встаньте рядом и попробуйте `/действие взломать` или `/действие выбить`.
map-door-state = Дверь { $cell } { $state ->
        [open] уже открыта.
        [broken] выбита и больше не закроется.
        [locked] уже закрыта и заперта.
       *[closed] закрыта, но не заперта.
    }
map-door-blocked = В дверном проёме { $cell } кто-то есть.
map-no-door = { $who } не стоит рядом с такой дверью.
map-which-door = Укажите в `куда` клетку двери: { $cells }.
map-key-needed = В этой игре дверь { $cell } отпирается только ключом. Ещё её можно выбить.
map-tried-already = В этот игровой час { $who } уже { $who ->
        [female] пробовала
       *[male] пробовал
    } { $how ->
        [search] искать из клетки { $cell }.
        [unlock] взломать дверь { $cell }.
       *[force] выбить дверь { $cell }.
    }
map-follow-in-fight = В бою каждый ходит сам.
map-already-following = { $who } и так идёт следом: впереди { $leader }.
map-search-here = Искать вокруг { $cell }
