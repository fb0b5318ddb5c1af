## /log

command-log = log
    .description = Page through the journal of rolls and changes, privately
    .character-description = Only entries about this character
    .kind-description = Only entries of this kind

log-title = Journal
log-empty = There are no such entries yet.
button-log-older = Older
button-log-newest = Newest

## /rule

command-rule = rule
    .description = Explain a rule of the game
    .topic-description = What to explain

topics-which-game = Several games have this topic. Which do you mean?
topics-basis = Basis: { $basis }
topics-settings = { $here ->
        [yes] This campaign’s settings
       *[no] Default settings
    }

## /help

command-help = help
    .description = See what you can do in this game

help-title-start = Basics
help-title-move = Moves
help-title-treatment = Treatments
help-title-act = Acts
help-title-fight = Fights
help-title-dice = Dice
help-title-posts = Posts
help-title-rules = Rules
help-title-gm = For the GM

help-no-campaign =
    There is no campaign here, but dice work anyway: `/roll 2d6+1`.
    {""}**To begin a game**
    1. The GM types `/campaign create` in the game’s channel and picks the rules: { $games }.
    2. Players press **Make a character** under its post, and the GM makes a monster with `/gm npc`.
    3. Then `/turn` lets you play a turn with buttons. I do the calculations.
    `/rule` explains the rules. `/privacy show` tells what I store about you.
help-closed =
    The campaign **{ $name }** is closed. `/log`, `/rule` and plain dice (`/roll 2d6+1`) still work.
    A GM can bring it back with `/campaign reopen`, and `/campaign create` starts a new one.
help-campaign = 📖 **{ $name }** · { $game }
help-no-character = First make a character with the button below, or bring your own: `/sheet new` or `/sheet import`.
help-for-player =
    `/turn` — your whole turn, and exploring a map, with buttons
    `/roll` — dice or a skill; `/odds` — the chances first
    `/attack` — the hit and the damage at once
    `/heal`, `/act` — treatment, and anything else
    `/sheet show`, `/sheet level` — your character; `/sheet build` makes one by taps
    `/bag show`, `/catalogue list`, `/shop buy` — things and trade
    `/say` — post as your character
    `/away` — when you will be gone
    `/log` — what has happened
help-for-gm =
    You are a GM: `as` takes any character, or a group such as `Mummy-*`.
    `/gm npc` — a monster in one line; `/gm spawn` — one from the catalogue
    `/map new` — a map, with fog, doors and traps if you like
    `/fight start`, `/fight add` — set up a fight
    `/turn` — play an NPC with buttons; `/fight auto` plays them all
    `/fight next` — pass the turn on
    `/gm ask` — a roll from the whole party
    `/time advance` — move game time
    `/gm undo` — undo an entry
    `/log` — everything, secret rolls included
help-move = Type `/attack` and pick a `move`. Without one, it is the first of these.
help-treatment = Type `/heal` and pick a `treatment`. Without one, I offer those that apply now.
help-act = Type `/act` and pick what to do.
help-action = **{ CAP($action) }** — { $help }
help-command = `/{ $command }` — { LOWER($help) }
help-fight =
    A GM starts a fight. Its tracker has ▶ on those who may act, and I ping you when you are up.
    {""}**My turn**, or `/turn` — what you missed, and your turn with buttons
    `/fight show` — whose turn it is, and the open questions
    `/fight done` — end your turn
    `/away` — have your turns skipped, played or left to a friend
help-defence = `/fight defend` — how to defend while you are away
help-rules = Type `/rule` and pick a topic:
help-dice =
    `/roll` reads these:
    `2d6+1` — dice and a number
    `4d6kh3` — keep the highest three
    `1d6!` — an exploding die
    `1d100<=45` — success or failure
    `6x 4d6` — six times over
    `1d20 # jump` — with a comment
    In a campaign you can name a skill instead, and `secret` hides the result.
    `/macro save` remembers a roll that you make often.
help-posts =
    You can put a roll right in a post: `[[2d6+1]]`, a skill or a macro in double brackets. For another character of yours, write `[[Name: skill]]`.
    { $inline ->
        [yes] I answer automatically, once for the whole post.
       *[no] Then open the post’s menu: Apps → Roll this post.
    }
    Each is rolled once: an edit never rerolls it, but one that you add is rolled.
    In a campaign, `/say` posts with your character’s name and portrait.
help-gm =
    `/gm condition`, `/gm set` — change anything
    `/fight simulate` — learn how a fight would go
    `/gm resolve` — answer for a player
    `/gm amend` — redo with the same dice
    `/fight round`, `/fight end` — end the round or the fight
    `/campaign set` — house rules and reminders
    `/campaign link` — add a channel
    `/campaign export` — save everything to a file
    Dice rolled elsewhere go in `faces`.
help-title-between = Between fights
help-between =
    `/gm ask` — one post and one button for a roll from everyone
    `/gm hide`, `/gm reveal` — NPCs that players do not know about
    `/catalogue add` — your own things and creatures, known from then on by name
    `/shop open` — put an NPC’s things on sale
    `/map save`, `/map load` — prepare a place in private, and bring it here
    `/table add`, `/table roll` — your own random tables
    `/gm loot`, `/gm award` — loot, money and experience
    `/campaign story` — the game so far, as a file to read
