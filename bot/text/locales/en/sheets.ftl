## Saving

sheets-added-hidden = 📋 Added, and hidden from the players: **{ $who }**.
sheet-more-lines = { LINES($changes) }
sheet-notes-changed = 📝 Notes changed: **{ $who }**.
sheet-notes-saved = 📝 Notes saved: **{ $who }**. Nothing was posted.
sheet-unchanged = Nothing changed: **{ $who }** already { $who ->
        [many] have
       *[one] has
    } these values.
sheet-new-is-chosen = You now act as **{ $who }** unless you name someone else. `/sheet use` chooses another.
sheet-import-name-taken = The name “{ $name }” is taken{ $archived ->
        [yes] {" "}by an archived character
       *[no] {""}
    }. To update that sheet from this file, set `replace`; for a new character, choose another name.

## Approval

sheet-proposed-new =
    📋 A new sheet waits for a GM: **{ $who }**
    { LINES($changes) }
sheet-proposed-edit =
    📝 An edit waits for a GM: **{ $who }**
    { LINES($changes) }
sheet-approval-prompt = GM, do you approve what { $user } sent for { $names }?
sheet-approved = ✅ The GM approves: { $asked }.
sheet-declined = ❌ The GM declines, and nothing changes: { $asked }.
sheet-already-waiting = This very change is already waiting for a GM.
sheet-too-many-waiting = No more than { $limit } of your sheets and edits can wait for a GM at once.

## /sheet show

button-sheet-tab = { $tab ->
        [abilities] Abilities
        [bag] Bag
        [notes] Notes
       *[overview] Overview
    }
button-sheet-form = { $part ->
        [notes] ✏️ Own skills, notes
       *[main] ✏️ Edit
    }
button-sheet-back = Back
sheet-title = { CAP($field) }
sheet-title-warnings = ⚠️ Check
sheet-title-facts = About
sheet-facts = { $facts }
sheet-purse = { CAP($name) } **{ $money }** · experience **{ $xp }**

## The party at a glance

party-where = { $fighting ->
        [yes] ⚔️ fighting in
       *[no] 📍
    } { $channel }{ $cell ->
        [none] {""}
       *[other] , { $cell }
    }
party-unknown = 👁️ not yet seen by players here
sheets-not-exported = In the archive, and not in this file: { $who }. Name them to export them.
