setting-sheet_edits = sheet edits
    .help = With “approved”, a player's new sheet, import or edit waits for a GM.
edits-open = open
edits-approved = approved
choice-approve = Approve
choice-decline = Decline

## What an empty box of a form shows

example-items = Items: Rope ×2, Flask
example-own_skills = Heraldry 45
example-notes = Seen by the character's player and the GMs
example-gm_notes = Seen by the GMs alone
