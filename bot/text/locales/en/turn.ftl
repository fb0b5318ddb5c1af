command-turn = turn
    .description = Your turn by buttons: what you missed, targets, weapons and actions
command-fight-auto = auto
    .description = GM: let the bot play the turns of the NPCs who are up
    .who-description = Whose turns to play; by default, every NPC who is up
command-fight-simulate = simulate
    .description = GM: play this fight out many times in private, to see how it is likely to end
    .runs = runs
    .runs-description = How many times; 500 by default

help-title-turn = Your turn
help-turn =
    Press **My turn** under the tracker, or type `/turn`. Only you see the panel.
    It tells what you missed and what you are being asked. Pick a target, a weapon and a move, and press **Attack**: the cost and the chance are shown first.
    The menu **More** has everything else that you can do now: giving and taking, putting on armour, moving, healing, reloading. An item that ends in … opens another menu; any other acts at once.
    A panel that you left open still works. If things have changed, it says so and does nothing.
    For the GM: the panel acts for any NPC who is up. **Play the side** or `/fight auto` plays their turns for you, and `/fight simulate` tells how the fight is likely to end.

## The panel

panel-name = {""}**{ $who }**
panel-not-up = { $who ->
        [none] Nobody is up.
       *[other] Up now: { $who }.
    }
panel-missed = {""}**While you were away**
panel-attack = {""}**{ CAP($weapon) } → { $target }**
panel-chance = hit { $chance }
panel-rough-chance = hit ≈{ $chance }%
panel-stand-in = -# The chance is against an ordinary person: an NPC’s numbers are hidden.
panel-objection = ⚠️ { $reason }
panel-no-enemies = No enemy is standing.
panel-few-points = Too few points are left for this attack.
panel-opened = {""}**{ CAP($choices) }**
panel-closed = -# Nothing more to do for now. **My turn** on the tracker opens this again.

panel-actor-prompt = Who acts
panel-target-prompt = Target
panel-weapon-prompt = Weapon
panel-way-prompt = Move and aim
panel-other-prompt = More: give, take, move, heal…
panel-joined-prompt = { $first } · { $second }
panel-choose-prompt = Choose
panel-further = { $label }…
panel-number = { $option }: { $value }
panel-amount = ×{ $count }
panel-thing = { $thing }{ $suffix }
panel-with-target = { $action }, with a target
panel-typed = fill in the details
panel-action = { FORM($action, "verb") }
panel-whole = { FORM($action, "whole") }
missed-older = -# Older events are in `/log`.
panel-box = { CAP($name) }

button-attack = Attack
button-end-turn = End turn
button-step = { $cell ->
        [none] { CAP($act) }
       *[other] Close in ({ $cell })
    }
button-end-fight = End the fight
button-play-side = Play the side
button-missed = All that happened
button-back = Back

panel-pressed-twice = The button was pressed twice, but the action was done only once.
panel-choice-gone = That is no longer possible, so nothing was done.
panel-choice-changed = That is no longer possible. Here is what you can do now.
panel-weapon-gone = { $who } no longer has that weapon, so nothing was done.
panel-no-npcs = There is no NPC here to act for. Make one with `/gm spawn` or `/sheet new`, and bring them into a fight with `/fight add`.

## The last item of a long menu

more-characters = More characters…
more-treatments = More treatments…
more-targets = More targets…
more-weapons = More weapons…
more-ways = More moves…
more-choices = More choices…

## Playing turns

auto-nobody-up = { $named ->
        [yes] None of them is up.
       *[no] No NPC is up; a hidden one is played only by name.
    }{ $up ->
        [none] {""}
       *[other] {" "}Up now: { $up }.
    }
auto-hurt = { $who ->
        [none] Nobody was hurt.
       *[other] **Hurt:** { $who }
    }
casualty = { $who } ({ $state })
fallen = 🆘 Down: { $who }
auto-waiting = I stopped for a question, and will go on by myself when it is answered.
auto-still-waiting = I am waiting for an answer, and will go on by myself when it comes. To answer for them: `/gm resolve`.

## Simulating a fight

simulation-runs = 📊 { $runs } { $runs ->
        [one] run
       *[other] runs
    } of this fight{ $asked ->
        [none] {""}
       *[other] , of the { $asked } asked for: that is what { $seconds } seconds allowed
    }
simulation-won = {""}**Players win: { $chance }%** ±{ $margin }
simulation-lost = Players lose: { $chance }%
simulation-drawn = Draw: { $chance }% (neither side could finish the other, or both fell)
simulation-rounds = Rounds: **{ $mean }** on average, from { $fewest } to { $most }
simulation-fate = { $who }: falls { $falls }% · dies { $dies }%
simulation-method = -# The chart shows how many rounds the runs took; the players’ wins are green. The margin holds 19 times in 20. Both sides only close in and attack: nobody heals, hides or runs.
simulation-one-side = There is nothing to play out: both players and NPCs must be on their feet in this fight. Bring them in with `/fight add`.
simulation-too-large = Not one run of this fight ended in { $seconds } seconds. Try it with fewer fighters.
simulation-too-many = I can play out a fight of at most { $limit } fighters.
