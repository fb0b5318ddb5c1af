command-sheet-build = build
    .description = Make a character with buttons
    .name = name
    .name-description = The character's name

builder-make = 🧍 Make a character
builder-name-title = New character
builder-name-hint = Everything else is done with buttons
builder-overview = Overview
builder-pages = Go to a page
builder-rename = ✏️ Name
builder-random = 🎲 Random
builder-done = ✅ Done
builder-roll = Roll again
builder-more = More…
builder-other-kit = Choose another kit
builder-which = 1. Choose what to change
builder-how-much = 2. { CAP($name) }: choose a value
builder-footer = { $again ->
        [0] You can play as it is: just press “Done”.
       *[other] Rolled again: { $again }. The GM sees this.
    }
builder-level-footer = Nothing changes until you press “Done”. What you do not spend is kept.

builder-capitalised = { CAP($text) }
builder-stat = { CAP($name) } { $value }
builder-raised = { CAP($name) } { $old } → { $new }
builder-value = { $stat } · points left: { $left }
builder-option = { $note ->
        [none] { CAP($name) }
       *[other] { CAP($name) } · { $note }
    }
builder-page-line = **{ CAP($title) }:** { $items ->
        [none] none
       *[other] { $items }
    }{ $left ->
        [0] {""}
       *[other] {" "}(points left: { $left })
    }
builder-points-left = { $budget ->
        [0] No points to spend.
       *[other] Points left: **{ $left }** of { $budget }.{ $left ->
            [0] {" "}To raise one, first lower another.
           *[other] {""}
        }
    }
builder-picked = { $most ->
        [0] Nothing can be chosen here now.
       *[other] Chosen: **{ $count }** of { $most }.
    }
builder-dice = Dice: { $dice }. The GM sees how often you roll again.
builder-kit = **Kit: { $name }**{ $about ->
        [none] {""}
       *[other] {" "}— { $about }
    }
builder-thing = { $count ->
        [1] { $name }
       *[other] { $name } ×{ $count }
    }
builder-money = { MONEY($name, $amount) }
builder-things = **Things:** { $things }
builder-health = ❤️ Health { $health }
builder-warning = ⚠️ { $warning }

builder-rolled = 🎲 Dice for a new character, **{ $name }**{ $again ->
        [0] {""}
       *[other] , rolled again ({ $again })
    }: { $stats }.
builder-dice-used = 🎲 { $name }: { $again ->
        [0] the first roll stands.
        [1] the dice were rolled again once.
       *[other] the dice were rolled again { $again } times.
    }{ $elsewhere ->
        [0] {""}
       *[other] {" "}Rolls in the player's other drafts: { $elsewhere }.
    }
builder-saved = { $waits ->
        [yes] The sheet of **{ $name }** has gone to the GM for approval.
       *[no] **{ $name }** is in the game. `/turn` lets you act with buttons, and `/sheet show` shows the sheet.
    }
builder-advanced = The sheet of **{ $who }** is updated.
builder-spending =
    Experience to spend: **{ $xp }**.
    Pick an advance, and then give its cost from your book.
builder-cost = Cost in experience
builder-cost-hint = From your book. You have { $xp }

builder-changed = The campaign or the sheet has changed, and some of your choices with it. Look them over, and press “Done” again.
builder-draft-gone = This draft is finished or no longer kept. `/sheet build` begins another, and `/sheet level` spends what a character has earned.
builder-over-budget = There are not enough points for that now.
builder-too-many = At most { $most } can be chosen here.
builder-nothing-chosen = You have chosen nothing yet.
builder-no-levels = The bot keeps no levels in this game. When the GM lets a character improve, use `/sheet edit`.
builder-too-little-xp = That costs { $cost }, and { $who } has { $xp } experience. A GM gives it with `/gm award`.

rule-of-term = { CAP($help) }.
rule-read-topic = More: { $topic }

play-web-empty = Nothing is posted here yet. To begin a game of your own, type /campaign create.
