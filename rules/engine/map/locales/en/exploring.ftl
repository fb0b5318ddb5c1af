event-token-emerged = 👣 { $who } comes into sight at **{ $cell }**.
event-token-vanished = 👣 { $who } goes out of sight.
event-ground-seen = {""}
event-note-read = 📜 { $text }
event-gm-note-read = 🔒 Your note at { $cell }: { $text }
event-npc-sighted = 👁️ In sight: { $npcs }.
event-door-changed = 🚪 { $who } { $how ->
        [close] closes the door at { $cell }.
        [unlock] picks the lock and opens the door at { $cell }.
        [force] breaks the door at { $cell } open.
       *[open] { $key ->
            [none] opens the door at { $cell }.
           *[other] unlocks the door at { $cell } with “{ $key }”.
        }
    }
event-door-moved = 🚪 The door at { $cell } { $how ->
        [close] closes.
        [force] is broken open.
       *[other] opens.
    }
event-door-held = 🚪 { $how ->
        [unlock] The lock at { $cell } holds.
       *[force] The door at { $cell } holds.
    } { $who } may try again after a game hour.
event-trap-sprung = ⚠️ { $who } springs a trap at { $cell }!{ $text ->
        [none] {""}
       *[other] {" "}{ $text }
    }
event-searched = 🔍 { $who } searches and finds { $found ->
        [none] nothing.
       *[other] **{ $found }**.
    }
event-plain-test-rolled = 🎲 { $who }: **{ $face }** against { $chance }
event-following-began = 👣 { $who } now follows { $leader }.
event-hours-in-radiation = ☢️ { $who } spends { $hours } { $hours ->
        [one] hour
       *[other] hours
    } in radiation, with a dose for each.

map-npc-at = **{ $who }** ({ $cell })
map-found-door = a secret door at { $cell }
map-found-trap = a trap at { $cell }
map-ask-go-on = The party waits until the GM writes here or presses the button.
map-radiation-warning = { $who } stands in radiation, and would take { $hours } { $hours ->
        [one] dose
       *[other] doses
    }
map-go-door = Door ({ $cell })
map-go-door-at = { CAP($side) } door, { $cell }
map-go-locked-at = { CAP($side) } door, { $cell } (locked)
map-go-passage-at = { CAP($side) } passage, { $cell }
map-at-door = { CAP($action) }: door { $cell }
map-follow-leader = Follow { $who }

map-unexplored = The party has not explored that cell. `/turn` offers the doors and passages that lead on.
map-out-of-sight = { $who } is out of sight.
map-waiting-for-gm = The party has seen somebody, and waits for the GM to write here or press **Go on**.
map-no-way-past = There is no way to { $cell }: walls, locked doors, known traps or enemies block it.
map-door-locked = The door at { $cell } is locked. It needs its key, or `/act unlock` or `/act force` from next to it.
map-door-state = The door at { $cell } { $state ->
        [open] is already open.
        [broken] is broken, and stays open.
        [locked] is already shut and locked.
       *[closed] is shut, and not locked.
    }
map-door-blocked = Somebody is in the doorway at { $cell }.
map-no-door = { $who } is not next to such a door.
map-which-door = Give the door’s cell as `to`: { $cells }.
map-key-needed = In this game only its key unlocks the door at { $cell }. It can also be forced.
map-tried-already = { $who } has already { $how ->
        [search] searched from { $cell }
        [unlock] tried the lock at { $cell }
       *[force] tried to force the door at { $cell }
    } within this game hour.
map-follow-in-fight = In a fight, everyone moves by themselves.
map-already-following = { $who } already follows { $leader }.
map-search-here = Search around { $cell }
