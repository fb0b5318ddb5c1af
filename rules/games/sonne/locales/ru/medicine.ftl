event-treatment-began = 🩹 { $who } → { $patient } · { $treatment }{ $part ->
        [none] {""}
       *[other] {" "}({ $part })
    }{ $span ->
        [none] {""}
       *[other] {" "}· { $span }
    }
event-healing-worked =
    .detail = { $amount ->
        [hidden] {""}
       *[other] Лечение { WORKED($amount) }
    }
event-bleeding-stopped = Кровотечение остановлено.
event-wound-treated = { CAP($location) }: { sonne-grade }{ $face ->
        [0] {""}
       *[other] {" "}({ $face })
    }, { $grade ->
        [fumble] рана увеличивается на **{ $change }**
        [failure] { $change ->
            [0] без изменений
           *[other] перевязано **{ $change }**
        }
       *[success] восстановлено **{ $change }**
    }
event-mummified = { $who } в бинтах как мумия: −10 ко всем навыкам, пока повязки на месте.
event-wounds-treated = { CAP($health) }{ $bandaged ->
        [hidden] {""}
        [0] {""}
       *[other] {" "}· под повязками { $bandaged }
    } · { $span }{ $risk ->
        [none] {""}
       *[other] {" "}· риск мумификации в следующий раз { $risk }%
    }
event-undressed = Повязки сняты, раны снова открыты.
event-wounds-bandaged = { $count ->
        [one] Перевязана { $count } рана.
        [few] Перевязаны { $count } раны.
       *[other] Перевязано { $count } ран.
    }
event-poison-eased = { $removed ->
        [none] {""}
        [hidden] Яд ослаблен.
       *[other] Яд ослаблен: ударов осталось на **{ $removed }** меньше.
    }
    .detail = { $bonus ->
        [hidden] {""}
       *[other] Сопротивление яду на сутки выше на { $bonus }
    }
event-side-effect = { $condition ->
        [susceptible] Сопротивление яду на сутки падает вдвое.
       *[loosened] Сутки бинты не мешают двигаться.
    }
event-drug-given = { CAP($drug) }: действует на { $percent }%{ $delayed ->
        [yes] , по половине в два следующих хода пациента
       *[no] {""}
    }.
    .detail = { $amount ->
        [hidden] {""}
       *[other] Лечение { WORKED($amount) }
    }
event-overdosed = ⚠️ { $who }: передозировка. Последствия определяет мастер.
event-remedy-brewed = 🌿 { $who } готовит снадобье{ $heals ->
        [hidden] {""}
       *[other] : лечит **{ $heals }**
    }.
    .detail = { $heals ->
        [hidden] {""}
       *[other] { PARTS($heals) }
    }
event-cooked = 🍖 Готово: { $food }, { $pounds } { $pounds ->
        [one] фунт
        [few] фунта
       *[other] фунтов
    }{ $nutrition ->
        [hidden] {""}
       *[other] , питательность **{ $nutrition }**
    }.
    .detail = { $nutrition ->
        [hidden] {""}
       *[other] { PARTS($nutrition) }
    }
event-ate = { $who } ест: { $food }.
    .detail = { $absorbed ->
        [hidden] {""}
       *[other] Усвоено { WORKED($absorbed) }
    }
event-overate = { $who } объедается: пользы никакой, и пять часов кусок в горло не полезет.

sonne-ask-danger =
    ⚠️ { $who } → { $patient } · { $treatment }: { $dying ->
        [yes] пациент может погибнуть.
       *[no] здоровье пациента может упасть до нуля.
    }{ $odds ->
        [hidden] {""}
       *[other] {" "}{ $odds }
    } Продолжить?
sonne-percent = { $percent }%
sonne-chances = { $tests ->
        [1] Шанс успеха { $each }, риск { $whole },{ $tenths }%.
       *[other] Шанс успеха по каждой ране: { $each }. Общий риск — { $whole },{ $tenths }%.
    }
# In stored questions.
sonne-odds = Шанс успеха { $success }%, риск { $whole },{ $tenths }%.

## Refusals

sonne-not-a-machine = { $who } — не машина. Выберите другой способ лечения.
sonne-needs-reviving = { $who } при смерти: боевой помощи мало, нужна реанимация.
sonne-needs-no-aid = { $who }: боевая помощь не нужна. Она снимает болевой шок, одышку, оглушение и обморок.
sonne-not-bleeding = { $who }: кровотечения нет.
sonne-not-dying = { $who } не при смерти, реанимация не нужна.
sonne-no-wounds = { $who }: { $location ->
        [none] ран нет.
       *[other] ран { FORM($location, "of") } нет. Выберите другую часть.
    }
sonne-dressed-today = { $who }: каждую рану обрабатывают раз в сутки. Ждать ещё { $wait }; время двигает мастер: `/время вперёд`.
sonne-no-bandages = { $who }: повязок нет.
sonne-operated-lately = { $who } ещё отходит от операции. Ждать { $wait }; время двигает мастер: `/время вперёд`.
sonne-limb-whole = { $who }: { $location ->
        [none] повреждённых частей тела нет.
       *[other] повреждений { FORM($location, "of") } нет. Выберите другую часть.
    }
sonne-not-poisoned = { $who }: яда в организме нет.
sonne-not-irradiated = { $who }: радиации в организме нет.
sonne-unhurt = { $who }: ран нет, лечить нечего.
sonne-no-drugs = { $who }: лекарств нет, и у пациента их не взять. Добавьте их в лист, в поле `лекарства`, или попросите мастера: он может указать силу в параметрах, `лечит=2к10`.
sonne-cannot-eat = { $who } сейчас не может есть: { $overfed ->
        [yes] переедание пройдёт за пять часов.
       *[no] сначала нужно прийти в сознание.
    }
sonne-cannot-cook-with = Навыком «{ $skill }» не готовят. Подойдёт Выживание или поварское хобби.
