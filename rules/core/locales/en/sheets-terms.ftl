setting-sheet_edits = sheet edits
    .help = With “approved”, a player's new sheet, import or edit waits for a GM.
edits-open = open
edits-approved = approved
choice-approve = Approve
choice-decline = Decline
