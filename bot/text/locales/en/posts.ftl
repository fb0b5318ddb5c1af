## Posts and their buttons

button-details = Details
button-further = More
button-pick = Pick
button-nobody = Nobody
button-correct = Correct it
button-undo-all = Undo them all
footer-faces-given = faces supplied by the GM
footer-undone = undone by #{ $by }
rest-in-details = …the rest is under “Details”.
question-settled = A question was asked here, and is now closed.
nothing-to-see = The GM makes a change.
secret-roll = 🎲 { $user } rolls { $secrecy ->
        [blind] blind: only the GMs see the result
       *[private] in secret: the roller and the GMs see the result
    }.
secret-roll-amended = ✏️ The GM amends the secret roll #{ $entry }, with the same dice.
more-questions = And { $count } more after these.
dice-heading = **Dice**
dice-line = { $who ->
        [none] { CAP($purpose) }
       *[other] { $who } · { $purpose }
    }, d{ $sides }:
dice-given-legend = ✋ marks a face that the GM supplied.
undeliverable = ⚠️ I could not post in { $channel }: it is deleted or locked, or I lack permission there. The result is safe in `/log`.

## Rolls and treatments

roll-by = **{ $who }**
roll-comment = *{ $text }*
roll-against = against
roll-opposed = { $result ->
        [won] **Won** by { $margin }
        [lost] **Lost** by { $margin }
       *[tied] **A tie**
    }
crit-row-rolled = 🎲 Row by { $dice }: **{ $row }**
treatments-offered = 🩹 **{ $medic }** → **{ $patient }**. What would help now:
treatment-at = { CAP($treatment) }{ $part ->
        [none] {""}
       *[other] : { $part }
    }

## Fights

tracker-title = ⚔️ Round { $round } · { $order }
tracker-ended = 🏳️ This fight is over.
tracker-initiative = init. { $score }
tracker-busy = ⏳ { LOWER($action) }
health = ❤️ { $current }/{ $of }
health-as-wounds = 🩸 { $current }/{ $of }
condition-with-length = { $condition }{ $length ->
        [none] {""}
        [hidden] {""}
       *[other] {" "}({ $length })
    }
open-questions = Open questions
open-question = **{ $number }.** { $prompt } (#{ $entry })
picker-prompt = Tick the characters
picker-text =
    { $prompt }
    If someone is not listed, name them all, separated by commas, in `/gm resolve`.
defence-chosen = 🛡️ { $who }: { $defence ->
        [hidden] default defence changed
       *[other] default defence set to “**{ $defence }**”
    }.
reminder-turn = ⏰ The game is waiting for **{ $who }**. End the turn with `/fight done`.
reminder-answer = ⏰ The question in #{ $entry } is still open (`/fight show`): { $prompt }
deadline-turn = ⏰ Time is up for this turn.
deadline-answer = ⏰ Time is up: the default choice is used.

## The GM's corrections

undone = ↩️ The GM undoes { $entries }.
undone-entry = #{ $entry } ({ $kind }{ $who ->
        [none] {""}
       *[other] {" "}· { $who }
    })
undo-has-dependents = { $asked ->
        [yes] Undoing #{ $entry } also undoes:
       *[no] #{ $entry } cannot be undone alone. These entries depend on it:
    }
amended = ✏️ The GM amends #{ $entry }, with the same dice{ $changes ->
        [none] {""}
       *[other] : { $changes }
    }.
amended-to = { $argument } { $argument ->
        [modifier] { SIGNED($value) }
        [advantage] { SIGNED($value) }
       *[other] { $value }
    }
value-set = 🛠️ The GM changes **{ $who }**{ $new ->
        [hidden] {""}
       *[other] {" "}· { $field }{ value-change }
    }
condition-set = 🛠️ The GM { $removed ->
        [yes] removes
       *[no] applies
    } “{ $condition }”{ $length ->
        [none] {""}
       *[other] {" "}({ $length })
    }: **{ $who }**
spawned = 👹 **{ $who }** appear{ ending }.
spawn-title = { $creature }: what the rules omit
spawn-suggestion = Our suggestion: { $value }

## Campaigns

campaign-created =
    📖 The campaign **{ $name }** begins. The game is { $game }, and { $gm } is its GM.
    Players, make a character with the button, or bring one with `/sheet import`. The GM makes a monster with `/gm npc`. `/help` explains the rest.
campaign-closed = 📕 The campaign **{ $name }** is closed. Nothing is deleted, and `/campaign reopen` brings it back.
campaign-reopened = 📖 The campaign **{ $name }** goes on.
campaign-summary =
    { $game } · in { $language }{ $closed ->
        [yes] {" "}· **closed**
       *[no] {""}
    }
    Run by { $gms }
    Channels: { $channels }
    Game time: { $now } · journal entries: { $entries }
settings-table = Campaign settings
settings-rules = House rules
setting-line = { CAP($setting) }: **{ $value }**
setting-changed = ⚙️ { CAP($setting) }: **{ $value }**
gm-changed = { $user } is { $removed ->
        [yes] no longer
       *[no] now
    } a GM of this campaign.
channel-linked = { $channel } { $removed ->
        [yes] no longer
       *[no] now
    } belongs to this campaign.
creator-role-set = { $role ->
        [none] Anyone may now create and import campaigns.
       *[other] Only { $role } and those who manage the server may now create and import campaigns.
    }
texts-read = 📜 The GM’s own text is loaded. Rows found: { $found }.{ $missing ->
        [none] {""}
       *[other] {" "}Missing: { $missing }.
    }

## Sheets

sheets-added = 📋 **{ $who }** enter{ ending } the game.
npcs-added = 📋 The GM adds { $count } { $count ->
        [one] NPC
       *[other] NPCs
    }{ $who ->
        [hidden] {""}
       *[other] : { $who }
    }.
sheet-changed = 📝 Sheet changed: **{ $who }**{ $changes ->
        [hidden] {""}
        [none] {""}
       *[other] {"\u000A"}{ LINES($changes) }
    }
sheet-warnings = ⚠️ **{ $who }**: { LINES($warnings) }
gm-fields-kept = Only a GM changes these fields, so they stay as they were: { $fields }.
sheets-exported = { $who ->
        [many] Sheets
       *[one] Sheet
    }: { $who }. `/sheet import` reads this file back.
sheets-title = Characters
no-sheets = There are no characters yet. Make one with `/sheet new`.
npc-sheet-hidden = Only the GM knows more about this character.
standing-defence = defence: { $defence }
in-archive = archived
archived = 🗄️ { $restored ->
        [yes] Back from the archive
       *[no] Archived
    }: **{ $who }**
renamed = 📝 { $old } is now **{ $who }**.
owner-changed = **{ $who }** is now played by { $owner }.
character-chosen = You now act as **{ $who }** unless you name someone else.
form-title = { $who ->
        [none] New character
       *[other] { $who }
    }
form-name = Name
and-more = and { $count } more
span-days = { $count } { $count ->
        [one] day
       *[other] days
    }
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s
