event-fight-started = ⚔️ **A fight begins.** { $order ->
        [sides] The players go first, then the NPCs.
       *[initiative] Turns go by initiative.
    }
event-fight-joined = { $who } join{ ending } the fight.
event-fight-left = { $who } leave{ ending } the fight.
event-fight-ended = 🏳️ **The fight ends** in round { $round }.
event-round-began = **Round { $round }**
event-turn-ended = { $who } end{ ending } their turn.
event-turn-passed = ▶ Up now: **{ $to }**
event-points-spent =
    .detail = { $who }: { $cost } AP spent, { $left } left
# In stored journals.
event-work-continues = ⏳ { $who }: { LOWER($action) } takes more than this turn{ $paid ->
        [hidden] {""}
       *[other] {" "}({ $paid } of { $cost })
    }. It continues automatically; any other action interrupts it.
event-work-abandoned = { $who } abandons an action: { LOWER($action) }.
event-conditions-ended = { $who }: { $conditions ->
        [many] conditions end
       *[one] a condition ends
    } — { $conditions }.
event-answered = { $who ->
        [none] The GM
       *[other] { $who }
    } chooses: **{ $choice }**
event-answered-for = { $by ->
        [gm] The GM chooses for { $who }
        [delegate] The absent player’s delegate chooses for { $who }
       *[default] { $who }, by default
    }: **{ $choice }**
event-turn-played = {""}
event-picked = The GM picks: { $who ->
        [none] nobody
       *[other] { $who }
    }
event-question-moot = The question is dropped. { $reason }
event-time-passed = 🕰️ **Time passes: { $span }**{ $mode ->
        [normal] {""}
       *[other] {" "}· { $mode }
    }{ $who ->
        [none] {""}
       *[other] {" "}· { $who }
    }{ $now ->
        [none] {""}
       *[other] {" "}· { $now }
    }
ask-time =
    Let { $span } pass? The clock is stopped for now:
    { LINES($dangers) }

# A game may word these two its own way.
points-left = { $points } AP
out-of-points = { $who } does not have enough action points ({ $cost } needed, { $left } left). Choose something cheaper, or end the turn with `/fight done`.

out-of-turn = It is not { $who }’s turn. `/fight show` shows whose it is.
actor-dead = { $who } is dead and cannot act. A GM can reverse that with `/gm undo`.
actor-helpless = { $who } is in no state to act. `/sheet show` shows why.
fight-already = There is already a fight here. End it with `/fight end`, or start the new one in another thread.
fight-empty = Nobody is in the fight yet. Add them with `/fight add`.
already-fighting = { $who } is already in a fight. Take them out first with `/fight remove`.
not-fighting = { $who } is not in this fight. A GM can add them with `/fight add`.
event-work-under-way = ⏳ { $who }{ $target ->
        [none] {""}
       *[other] {" "}→ { $target }
    }: { LOWER($action) } takes more than this turn{ $paid ->
        [hidden] {""}
       *[other] {" "}({ $paid } of { $cost })
    }. It continues automatically; any other action interrupts it.
event-stood-up = { $who } gets up.
event-reloaded = { $who } reloads: { $weapon }.
event-picked-up = { $who } picks up { $weapons ->
        [none] a weapon.
       *[other] { $weapons }.
    }
event-contest-ended = { $winner ->
        [none] Neither prevails.
       *[other] **{ $winner }** prevails.
    }
self-target = { $who } cannot be their own target. Name someone else.
lacks-condition = There is no need: { $who } does not have the condition “{ $condition }”.
no-such-weapon = { $who } no longer holds “{ $weapon }”.
nothing-to-reload = { $who } has nothing to reload.
event-revealed = 👁️ **{ $who }** come{ ending } into view.
event-request-rolled = **{ $who }**
ask-roll = The GM asks { $who } to roll { $check }
fight-too-large = A fight holds up to { $limit } characters. Run the rest in another thread.
event-dying-unattended = ⚠️ Already dying when this time began: **{ $who }**
event-side-beaten = 🏁 { $npcs ->
        [yes] No NPC
       *[no] None of the party
    } is left standing. The GM can end the fight with `/fight end`.
event-turn-idled = { $who } has nothing to do, and ends the turn.

moment = day { $day }, { $time }
no-longer-dying = { $who } is no longer dying.
