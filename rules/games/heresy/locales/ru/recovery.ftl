## Medicine and rest

event-medicae-applied = ⚕️ { $who } → { $patient } · { LOWER($treatment) }: { $result } ({ $roll })
event-wounds-regained = 💚 { $who }: { $amount ->
        [hidden] {""}
       *[other] лечение **{ $amount }** ·{" "}
    }{ $outcome }
event-injuries-mended = { $who }: { $injuries ->
        [many] сняты состояния
       *[one] снято состояние
    } — { $injuries }
event-aid-botched = 🩸 { $who }: от такой помощи только хуже, урон **1** · { $outcome }
event-shock-tested = { $who }: проверка Стойкости { $passed ->
        [yes] пройдена
       *[no] провалена
    } ({ $roll })
event-care-begun = { $who } под присмотром: { $daily ->
        [yes] за этот день
       *[no] за эту неделю
    } раны заживут { $passed ->
        [yes] вдвое быстрее
       *[no] как обычно
    }.
event-fatigue-eased = { $who }: усталость { $before } → { $after }

heresy-unhurt = { $who }: лечить этим способом нечего.
heresy-already-aided = { $who } уже получил{ ending } первую помощь после этого ранения. Дальше помогут длительный уход и отдых.
heresy-not-bleeding = { $who } не истекает кровью. Что подойдёт, покажет `/лечение` без способа.
heresy-already-in-care = { $who } уже под присмотром. Новая проверка — после дня заживления, а при тяжёлых ранах после недели (`/время вперёд`).
heresy-care-in-fight = Длительный уход невозможен в бою. Сейчас поможет первая помощь.

## Fate

event-fate-spent = ✨ { $who } тратит очко Судьбы{ $left ->
        [hidden] {""}
       *[other] {" "}(осталось { $left })
    }: { $use ->
        [fate_reroll] проваленную проверку можно повторить
        [fate_degree] следующий успех будет на ступень выше
        [fate_initiative] на кубике инициативы 10
        [fate_heal] рана оказывается не так страшна
       *[fate_rally] оглушение проходит
    }.
event-fate-readied = ✨ { $who } { $ready ->
        [yes] держит Судьбу наготове: следующий провал будет переброшен.
       *[no] больше не держит Судьбу наготове.
    }
event-failure-rerolled = ✨ { $who } тратит очко Судьбы и перебрасывает провал ({ $roll })
event-fate-refreshed = ✨ { $who }: Судьба восполнена{ $points ->
        [hidden] {""}
       *[other] , очков теперь { $points }
    }.
event-death-loomed = ⚰️ **{ $who } на пороге смерти**
heresy-ask-fate = { $who } погибнет, если не сожжёт очко Судьбы навсегда (всего очков: { $fate }). Сжечь?
event-fate-burned = ✨ **{ $who } сжигает очко Судьбы и выживает** (осталось { $left }). Час без сознания; увечья остаются.

heresy-no-fate = { $who }: очков Судьбы не осталось. Восполнить их может мастер.
heresy-degree-waiting = { $who } уже получит ступень от Судьбы при следующем успехе. Сначала сделайте проверку.
heresy-initiative-idle = Это ничего не даст: нужен бой по инициативе, в котором на вашем кубике выпало меньше 10.
heresy-gm-refreshes = Судьбу восполняет только мастер. Попросите его об этом.
heresy-fate-full = { $who }: Судьба и так не потрачена.
