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
       *[other] {" "}· damage **{ $damage }**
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
        [none] is struck.
        [hidden] is struck.
        [0] loses no health.
       *[other] takes { $amount } damage.
    }
event-own-time-acted = { $shown ->
        [yes] **{ $who }**
       *[no] {""}
    }
    .detail = { $shown ->
        [yes] {""}
       *[no] **{ $who }**
    }
event-own-no-effect = No effect.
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
        [one] {" "}for 1 round
       *[other] {" "}for { $rounds } rounds
    }
event-own-condition-lost = { $who }: a condition ends — { $condition }.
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
    .detail = if { $formula }{ $working ->
        [hidden] {""}
       *[other] {" "}→ { $working }: { $holds ->
            [yes] yes
           *[no] no
        }
    }
event-own-summed =
    .detail = { $who }, { $name }: { WORKED($total) }
event-points-spent =
    .detail = { $who }: actions spent { $cost }, left { $left }
own-roll-working = { $breakdown } = { $total }
own-amount = damage
own-rounds = rounds
own-row = row
own-base = base
own-typed = given

points-left = { $points } { $points ->
        [one] action
       *[other] actions
    }
out-of-points = { $who } does not have enough actions ({ $cost } needed, { $left } left). End the turn with `/fight done`.

## Refusals

own-refused = { $text }
own-too-many-steps = The game's rules, line { $line }: one action runs more than { $limit } steps. Nothing has changed. The GM can fix the file with `/campaign rules`.
own-too-many-dice = The game's rules, line { $line }: one action rolls more than { $limit } dice. Nothing has changed. The GM can fix the file with `/campaign rules`.
own-too-much-work = The game's rules, line { $line }: this needs too much calculation. Nothing has changed. If time was passing, let less of it pass at once; otherwise the GM can simplify the file with `/campaign rules`.
own-roll-failed = The game's rules, line { $line }: with these numbers the dice cannot be rolled, as when a die has no sides. Nothing has changed. The GM can fix the file with `/campaign rules`.
own-too-many-days = So many days are too much to work out at once. Let them pass in shorter spans.
own-row-needed = Give the row to apply, as `value`.

## The sheet

own-dice-in-name = “{ $weapon }” has dice in its name, which are not rolled. Put a comma before them.
own-sheet-pools = Pools
own-sheet-stats = Stats
own-sheet-derived = Derived
own-sheet-skills = Own skills
own-sheet-weapons = Weapons
own-sheet-pool = { CAP($name) } **{ $now }** of { $most }
own-sheet-rating = { CAP($name) } **{ $now }**{ $plain ->
        [none] {""}
       *[other] {" "}({ $plain } without conditions and gear)
    }
own-sheet-weapon = { CAP($weapon) }{ $fields ->
        [none] {""}
       *[other] {" "}· { $fields }
    }

## /rule

own-lines = { LINES($lines) }
own-table-title = **{ CAP($table) }**
own-row-line = **{ $row }** · { $text }
own-rule-game = **{ $game }** is the GM's own game.{ $help ->
        [none] {""}
       *[other] {" "}{ $help }
    }
own-rule-turn = Actions in a turn: { $actions }. A move takes one, and covers up to { $speed } cells. The players go first, then the NPCs{ $initiative ->
        [none] {"."}
       *[other] , unless the GM starts the fight by initiative: { $initiative }.
    }
own-rule-stat = **{ CAP($name) }**: { $usual } by default{ $low ->
        [none] {""}
       *[other] , at least { $low }
    }{ $high ->
        [none] {""}
       *[other] , at most { $high }
    }
own-rule-derived = **{ CAP($name) }** = { $formula }
own-rule-pool = **{ CAP($name) }**: from { $low } to { $high }
own-rule-action = **{ CAP($name) }** · actions: { $cost }{ $help ->
        [none] {""}
       *[other] {" "}· { $help }
    }
own-rule-condition = **{ CAP($name) }**{ $effects ->
        [none] {""}
       *[other] : { $effects }
    }
own-rule-helpless = loses their turns

## Replacing the rules

own-rules-differ = { $how ->
        [added] Added
        [removed] Removed
       *[changed] Changed
    }: { $keys }
own-rules-refused =
    The rules were not replaced, since something would be lost:
    { LINES($causes) }
    Keep the old ids and change only `name`, or first set those values back to their defaults with `/gm set`.
own-misfit = • **{ $who }**. { $cause }
own-rules-would-kill = The new rules would kill this character at once. First heal them with `/gm set`, or add the condition `dead` with `/gm condition`.
own-rules-would-revive = The new rules would bring this character back to life. First change their numbers with `/gm set`, or remove the condition `dead`.
own-more-misfits = • And also: { $who }.
own-pile-misfit = • The party's pile. The rules have no place for: { $values }.

## Examples

own-checked = { $failed ->
        [0] The game file is sound. Examples that passed: { $examples }.
       *[other] The game file can be read, but has failures: { $failed }. Examples run: { $examples }.
    }
own-example-failed = ✗ Line { $line }, “{ $name }”: { $faults }
own-example-differs = { $place } is { $got }, not { $expected }
own-example-not-said = it did not say “{ $text }”
own-example-not-refused = it was not refused
own-example-no-faces = `faces` has too few dice for “{ $purpose }”
own-example-spare-faces = some `faces` for “{ $purpose }” were never rolled
own-party-failed = ✗ The `party` cannot be read. { $cause }

play-hint =
    /turn
    /sheet show
    /rule topic:actions
    /campaign rules

## Questions, words and weapons

own-died-meanwhile = { $who } is dead.
own-not-read = The game's rules for this make no use of “{ $name }”, so it changed nothing.
own-ask = { $who ->
        [none] **GM**
       *[other] **{ $who }**
    }: { $text ->
        [none] { $name }?
       *[other] { $text }
    }
event-own-chose = { $stated ->
        [yes] { $who ->
            [none] The GM
           *[other] { $who }
        } chooses: **{ $choice }**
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
event-own-weapon-dropped = { $who } drops { $weapon }.
event-own-weapon-taken = { $who } takes { $weapon } from { $loser }.
event-own-failed = ✗ { $text }
event-own-steps-skipped = ⚠️ { $who }: the game's rules refused some steps, and they were skipped. The GM will find the reason in Details.
    .detail = { $reason ->
        [hidden] {""}
       *[other] { $reason }
    }
own-steps-skipped = Steps for { $who } were skipped: { $reason }
own-name-for-word = { $name } ({ $word })
own-result = result
own-case = case
own-answer-impossible = “{ $answer }” cannot be the answer now. Choose another.
own-rules-changed = The game's rules have been replaced since this action began. Do it again.
own-gm-only = Only a GM can do “{ $action }”.
own-weapon-dropped = { $who } has dropped “{ $weapon }”. Pick it up with `/act`, or use another weapon.
own-not-changeable = The game's rules, line { $line }: “{ $name }” is not a pool, a stat or a thing, so it cannot be changed. The GM can fix the file with `/campaign rules`.
own-not-a-condition = The game's rules, line { $line }: “{ $name }” is not a condition. The GM can fix the file with `/campaign rules`.
own-no-room = { $who } has no room: “{ $field }” holds { $limit } at most. Drop something first.
own-condition-automatic = “{ $condition }” holds exactly while { $formula }. Change those numbers instead.
own-npc-no-field = This game has no field that `{ $option }` could fill. Leave it out, and give the stats in `more`.
own-npc-range = In this game that number is “{ CAP($stat) }”, which goes from { $low } to { $high }, so { $number } does not fit.
own-sheet-features = Features
own-sheet-feature = **{ CAP($name) }**{ $help ->
        [none] {""}
       *[other] {" "}· { $help }
    }
own-summary = { $parts }
own-rule-word-stat = **{ CAP($name) }**: one of { $words }
own-rule-modifier = { $name } { $amount }
own-rule-while = while { $formula }
own-rule-lasts = lasts { $length }
own-example-spare-answer = an answer for “{ $name }” was never asked for
