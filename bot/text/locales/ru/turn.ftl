command-turn = ход
    .description = Ход кнопками: что вы пропустили, цели, оружие и действия
command-fight-auto = авто
    .description = Мастер: бот сыграет за НИП, чья сейчас очередь
    .who-description = За кого сыграть; по умолчанию — за всех НИП, чья очередь
command-fight-simulate = прогноз
    .description = Мастер: втайне разыграть этот бой много раз и узнать, чем он, скорее всего, кончится
    .runs = прогонов
    .runs-description = Сколько раз; по умолчанию 500

help-title-turn = Ваш ход
help-turn =
    Нажмите **Мой ход** под трекером или наберите `/ход`. Панель видите только вы.
    На ней — что вы пропустили и о чём вас спрашивают. Выберите цель, оружие и приём и нажмите **Атаковать**: цена и шанс видны заранее.
    В меню **Ещё** — всё остальное, что можно сделать сейчас: передать и взять, надеть броню, идти, лечить, перезарядить. Пункт с … открывает следующее меню, любой другой срабатывает сразу.
    Забытая панель работает и через неделю. Если обстановка изменилась, она скажет об этом и ничего не сделает.
    Мастеру: с панели можно действовать за любого НИП, чья очередь. **Сыграть за сторону** или `/бой авто` сыграет их ходы за вас, а `/бой прогноз` покажет, чем, скорее всего, кончится бой.

## The panel

panel-name = {""}**{ $who }**
panel-not-up = { $who ->
        [none] Сейчас никто не ходит.
        [many] Сейчас ходят: { $who }.
       *[other] Сейчас ходит { $who }.
    }
panel-missed = {""}**Пока вас не было**
panel-attack = {""}**{ CAP($weapon) } → { $target }**
panel-chance = попадание { $chance }
panel-rough-chance = попадание ≈{ $chance }%
panel-stand-in = -# Шанс — против обычного человека: числа НИП скрыты.
panel-objection = ⚠️ { $reason }
panel-no-enemies = Противников на ногах нет.
panel-few-points = На эту атаку не хватает очков.
panel-opened = {""}**{ CAP($choices) }**
panel-closed = -# Пока делать больше нечего. Открыть снова: **Мой ход** под трекером.

panel-actor-prompt = Кто действует
panel-target-prompt = Цель
panel-weapon-prompt = Оружие
panel-way-prompt = Приём и прицел
panel-other-prompt = Ещё: передать, взять, идти, лечить…
panel-joined-prompt = { $first } · { $second }
panel-choose-prompt = Выберите
panel-further = { $label }…
panel-number = { $option }: { $value }
panel-amount = ×{ $count }
panel-thing = { $thing }{ $suffix }
panel-with-target = { $action }, с целью
panel-typed = вписать подробности
panel-action = { FORM($action, "verb") }
panel-whole = { FORM($action, "whole") }
missed-older = -# Что было раньше, покажет `/журнал`.
panel-box = { CAP($name) }

button-attack = Атаковать
button-end-turn = Закончить ход
button-step = { $cell ->
        [none] { CAP($act) }
       *[other] Подойти ({ $cell })
    }
button-end-fight = Закончить бой
button-play-side = Сыграть за сторону
button-missed = Всё, что было
button-back = Назад

panel-pressed-twice = Кнопка нажата дважды, но действие выполнено один раз.
panel-choice-gone = Это уже невозможно, поэтому ничего не сделано.
panel-choice-changed = Это уже невозможно. Вот что можно сейчас.
panel-weapon-gone = { $who }: этого оружия больше нет, поэтому ничего не сделано.
panel-no-npcs = Здесь нет НИП, за которых можно действовать. Заведите их: `/мастер призвать` или `/лист создать`, а в бой введите через `/бой добавить`.

## The last item of a long menu

more-characters = Ещё персонажи…
more-treatments = Ещё лечение…
more-targets = Ещё цели…
more-weapons = Ещё оружие…
more-ways = Ещё приёмы…
more-choices = Ещё варианты…

## Playing turns

auto-nobody-up = { $named ->
        [yes] Никто из них сейчас не ходит.
       *[no] Никто из НИП сейчас не ходит, а за скрытых я играю, только если назвать их.
    }{ $up ->
        [none] {""}
        [many] {" "}Ходят: { $up }.
       *[other] {" "}Ходит { $up }.
    }
auto-hurt = { $who ->
        [none] Никто не пострадал.
       *[other] **Пострадавшие:** { $who }
    }
casualty = { $who } ({ $state })
fallen = 🆘 Вне строя: { $who }
auto-waiting = Я остановился на вопросе и сам продолжу, когда на него ответят.
auto-still-waiting = Я жду ответа и сам продолжу, когда он придёт. Ответить за игрока: `/мастер решить`.

## Simulating a fight

simulation-runs = 📊 { $runs } { $runs ->
        [one] прогон
        [few] прогона
       *[other] прогонов
    } этого боя{ $asked ->
        [none] {""}
       *[other] {" "}из { $asked }: столько уложилось в { $seconds } с
    }
simulation-won = {""}**Игроки побеждают: { $chance }%** ±{ $margin }
simulation-lost = Игроки проигрывают: { $chance }%
simulation-drawn = Ничья: { $chance }% (никто не смог одолеть другого или пали обе стороны)
simulation-rounds = Раундов: в среднем **{ $mean }**, от { $fewest } до { $most }
simulation-fate = { $who }: падает { $falls }% · гибнет { $dies }%
simulation-method = -# На графике — сколько раундов шли прогоны; победы игроков зелёные. Погрешность верна в 19 случаях из 20. Обе стороны только сближаются и атакуют: никто не лечит, не прячется и не бежит.
simulation-one-side = Разыгрывать нечего: в этом бою должны стоять на ногах и игроки, и НИП. Введите их: `/бой добавить`.
simulation-too-large = За { $seconds } с не закончился ни один прогон. Попробуйте с меньшим числом бойцов.
simulation-too-many = Я могу разыграть бой, в котором не больше { $limit } бойцов.
