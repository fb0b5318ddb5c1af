## Rolls

duel-modifier = modifier
duel-die = d100
duel-roll = { $grade } ({ $face })
duel-edge = { $edge ->
        [0] {""}
        [1] {" "}with an advantage
        [-1] {" "}with a hindrance
        [2] {" "}with two advantages
        [-2] {" "}with two hindrances
       *[other] {" "}(advantages: { SIGNED($edge) })
    }
duel-edge-working = advantages and hindrances: { PARTS($edges) }{ $edge ->
        [0] , which cancel out
       *[other] ; rolled{ duel-edge }, choosing from { $faces }
    }
event-roll-graded =
    .detail = { $who } · { $rating ->
        [hidden] { $check }
       *[other] { PARTS($rating) }, hard up to { $hard }, legendary up to { $legendary }
    }{ $edge ->
        [none] {""}
       *[other] ; { $edge }
    }: { $face } — { $grade }
event-check-rolled = 🎲 { $who } · { $check }{ $rating ->
        [hidden] {""}
       *[other] {" "}{ $rating }
    }{ duel-edge }: d100 = **{ $face }** — { $grade }
event-contest-decided = { $winner ->
        [none] A draw: nothing changes.
       *[other] **{ $winner }** wins{ $by_rating ->
            [yes] : the grades are equal, so the higher value decides.
           *[no] .
        }
    }

## Initiative and declarations

event-initiative-rolled =
    .detail = { $who }: initiative { $score }{ $score ->
        [hidden] {""}
       *[other] {" "}= { PARTS($score) }
    }
event-tie-rerolled =
    .detail = { $who }: an exact tie, rerolled as { $face }
event-turn-passed = ▶ **{ $to }** to declare
event-turn-ended = { $who } make{ ending } no new declaration.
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
        [yes] , every round
       *[no] {""}
    }
event-declared = 📣 { $who } { $changed ->
        [yes] declares instead
       *[no] declares
    }: { $plan }
duel-remark = { $plan }{ $yields ->
        [yes] , yielding
       *[no] {""}
    }
duel-remark-yields = yielding
event-place-yielded = ⏸️ { $who } yields, and will act after { $to ->
        [none] everyone else.
       *[other] { $to }.
    }
event-round-resolved = **Round { $round } resolves**
    .detail = Order of action: { $order }
event-plan-dropped = ✖️ { $who } · { LOWER($action) } is cancelled. { $reason }
event-improvised = 🎭 { $who }{ $target ->
        [none] {""}
       *[other] {" "}→ { $target }
    }: { $text ->
        [none] something else
       *[other] { $text }
    }. The GM judges the outcome.

## Attacks and defences

event-attack-began = ⚔️ { $who } → { $target } · { $riposte ->
        [yes] riposte ·{" "}
       *[no] {""}
    }{ $move ->
        [attack] {""}
       *[other] { LOWER($move) } ·{" "}
    }{ $weapon }
event-attack-resolved = **{ $outcome }** · attack: { $roll }{ $outcome ->
        [short] , but a { $needed } is needed
       *[other] {""}
    }{ $defence ->
        [none] {""}
       *[other] {" "}· { $defence }
    }
duel-defence-rolled = { $cover ->
        [yes] cover
       *[no] { $kind }
    }: { $roll }
duel-defence-useless = { $why }
event-out-of-reach = { $who } is already out of reach.
event-flight-tried = 🏃 { $who } { $away ->
        [yes] gets out of reach
       *[no] fails to get away
    }: { $roll }
duel-ask-defence = { $who }, how do you defend against { $attacker }?
duel-ask-riposte = { $opponent } is open. { $who }, strike now with a hindrance, or wait a round for an advantage? If you do not answer, you keep the advantage.
event-opening-kept = { $who } waits, and has an advantage against { $opponent } next round.

## Manoeuvres

event-strength-tried = Strength: { $own } · the target's { $check }: { $theirs }{ $won ->
        [yes] {""}
       *[no] {" "}— not enough to overpower them
    }
event-manoeuvre-landed = { $move ->
        [grapple] { $who } is held, and can only try to break free.
        [ram] { $who } falls to the ground.
        [disarm] { $who } drops a weapon: { $weapon }.
        [snatch] { $actor } takes the weapon: { $weapon }.
       *[knockout] {""}
    }
event-escape-tried = 💪 { $who } { $free ->
        [yes] breaks free
       *[no] cannot break free
    }: { $own }{ $theirs ->
        [none] {""}
       *[other] {" "}· { $holder }: { $theirs }
    }

## Refusals

duel-helpless = { $who } is in no state to act.
duel-held = { $who } is held, and must break free first: `/act escape`.
duel-prone = { $who } is on the ground, and must get up to run: `/act stand`.
duel-weapon-dropped = { $who } has had “{ $weapon }” knocked away. To recover it: `/act pick up`.
duel-weapon-gone = { $who } no longer holds “{ $weapon }”.
duel-unarmed = { $who } holds no weapon.
duel-wrong-weapon = “{ $move }” needs a weapon that uses: { $skills }. Pick another weapon or another move.
duel-already = That would change nothing: { $who } is already { $condition }.
duel-not-so = There is no need: { $who } is not { $condition }.
duel-holds-nobody = { $who } is holding nobody.
duel-opening-gone = The moment for a riposte has passed for { $who }.
duel-fight-only = That is done only in a fight, and { $who } is not in one. The GM can add them: `/fight add`.
duel-standing-defence = { $who } is not in a fight, so their default defence is used. To choose it: `/fight defend`.
duel-one-action = { $who } has time for one action a round, against one target.
duel-declaration-fixed = { $who } can no longer change this declaration: someone faster has declared since. Wait for the next round, or ask the GM.
duel-yield-to-faster = You can yield only to someone slower, and { $who } is not. With no target you let everyone go first.
# In stored journals.
duel-self-target = { self-target }
