parameter-target = target
    .description = Whom; Mummy-* is the whole group
parameter-as = as
    .description = Who acts, if not your own character
parameter-weapon = weapon
    .description = With what; the one in hand by default
parameter-move = move
    .description = How to attack; a plain attack by default
parameter-aim = aim
    .description = The part of the body to aim at
parameter-distance = distance
    .description = The distance, in the game’s hexes or metres
parameter-modifier = modifier
    .description = A bonus or penalty to the test
parameter-advantage = advantage
    .description = How many advantages; a negative number gives hindrances
parameter-options = options
    .description = Extra options: key=value and flags
parameter-faces = faces
    .description = GM only: dice rolled elsewhere, such as hit=3 power=70
parameter-treatment = treatment
    .description = Which treatment; leave it out to see those that apply
parameter-part = part
    .description = The part of the body to treat
parameter-location = location
    .description = The part of the body
parameter-type = type
    .description = The type of damage
parameter-value = value
    .description = The new value
parameter-amount = amount
    .description = How much
parameter-count = count
    .description = How many; one by default
parameter-character = character
    .description = Which character
parameter-who = who
    .description = Names separated by commas; * is everyone, Mummy-* a group
parameter-dice = dice
    .description = Dice (2d6+1), a macro, or a skill (Medicine -20)
parameter-field = field
    .description = What to change
parameter-name = name
    .description = The name
parameter-file = file
    .description = The file
parameter-owner = owner
    .description = Who plays this character
parameter-remove = remove
    .description = Remove it instead of adding it
parameter-entry = entry
    .description = The journal number; the latest by default

command-roll = roll
    .description = Roll dice, or test a skill
    .against-description = Opposed: the opponent (and their skill), or their dice
    .secret-description = Hide the result from other players

command-attack = attack
    .description = Attack: the hit, the damage and any critical in one command

command-crit = crit
    .description = Look up or apply a critical effect
    .type-description = The table’s damage type; without it, the chain of events
    .value-description = The table’s row: a number or dice
    .target-description = GM only: whom to apply it to

command-heal = heal
    .description = Treat, bandage or operate on someone

command-act = act
    .description = Anything else: stand up, reload, inspect…
    .action-description = What to do

command-sheet = sheet
    .description = Character sheets

command-sheet-show = show
    .description = Show a sheet privately

command-sheet-new = new
    .description = Create a character in a form
    .npc-description = GM only: this is an NPC

command-sheet-edit = edit
    .description = Edit a sheet in a form, or one field of it

command-sheet-use = use
    .description = Choose whom you act as by default

command-sheet-list = list
    .description = List the campaign’s characters

command-sheet-level = level
    .description = Spend skill points, perks or experience
    .skill-description = The skill to raise
    .points-description = How many points to spend
    .perk-description = The perk to take

command-sheet-rename = rename
    .description = Give a character another name
    .name-description = The new name

command-sheet-owner = owner
    .description = GM: hand a character to a player

command-sheet-archive = archive
    .description = Take a character out of play, deleting nothing
    .restore-description = Bring them back from the archive

command-sheet-import = import
    .description = Load one or more sheets from a file
    .file-description = YAML, or a sheet as plain text
    .replace-description = Update characters that have the same names

command-sheet-export = export
    .description = Get a sheet as a file; * gives all that you may see

command-fight = fight
    .description = Fights: turns, rounds and defence

command-fight-start = start
    .description = GM: start a fight in this channel or thread
    .order-description = How turns go

command-fight-add = add
    .description = GM: bring characters into the fight

command-fight-remove = remove
    .description = GM: take characters out of the fight

command-fight-show = show
    .description = Whose turn it is, and which questions are open

command-fight-done = done
    .description = End your turn

command-fight-next = next
    .description = GM: end the current turn or side

command-fight-round = round
    .description = GM: end the whole round

command-fight-end = end
    .description = GM: end the fight

command-fight-defend = defend
    .description = Choose how to defend while you are away
    .defence-description = The default defence

command-time = time
    .description = Game time

command-time-advance = advance
    .description = GM: advance game time
    .span-description = How long: 3h, 7d, 2h 30m
    .mode-description = How the time is spent
    .who-description = For whom; everyone by default

command-gm = gm
    .description = The GM’s tools

command-gm-damage = damage
    .description = Deal damage, with all its effects
    .dice-description = Dice, such as 2d6, added to the amount
    .soak-description = Let armour and toughness reduce it

command-gm-radiation = radiation
    .description = Give or remove radiation
    .dice-description = Dice, such as 2d6, added to the amount
    .amount-description = The dose before resistance; a negative number removes that much

command-gm-poison = poison
    .description = Poison someone

command-gm-level = level
    .description = Grant a level

command-gm-condition = condition
    .description = Apply or remove a condition
    .name-description = Which condition
    .duration-description = Rounds, or a time: 2, 30m, 3h
    .remove-description = Remove it instead of applying it

command-gm-set = set
    .description = Change anything on a sheet

command-gm-spawn = spawn
    .description = Make numbered NPCs from a template
    .hidden-description = Players learn nothing of them until they act
    .template-description = A creature of the bestiary, or a saved sheet

command-gm-resolve = resolve
    .description = Answer an open question for someone
    .question-description = Which question; the oldest by default
    .choice-description = The answer; leave it out to use the default one

command-gm-undo = undo
    .description = Undo a journal entry
    .cascade-description = Also undo what depends on it

command-gm-amend = amend
    .description = Redo an action with the same dice
    .target-description = Another target

command-campaign = campaign
    .description = This channel’s campaign

command-campaign-create = create
    .description = Start a campaign in this channel, as its GM
    .system-description = The game to play
    .language-description = The language of posts; yours by default

command-campaign-show = show
    .description = Show the campaign and its settings

command-campaign-set = set
    .description = GM: change a setting or a house rule
    .option-description = Which setting

command-campaign-gm = gm
    .description = Appoint or remove a GM
    .user-description = Whom

command-campaign-link = link
    .description = GM: add another channel to the campaign
    .channel-description = Which channel

command-campaign-texts = texts
    .description = GM: upload your own wording of the crit tables
    .file-description = Text pasted from a PDF, or YAML

command-campaign-close = close
    .description = Close the campaign, deleting nothing

command-campaign-reopen = reopen
    .description = Bring a closed campaign back, in this channel
    .name-description = Which; the one that was here by default

command-campaign-restrict = restrict
    .description = Server managers: who may create campaigns
    .role-description = Only this role; leave it out to allow everyone
