## The bot itself

unexpected-error = Sorry, something broke on my side. See in `/log` whether the action was recorded, and try again if not. If it keeps happening, give the bot’s host the code `{ $incident }`.
too-busy = I cannot keep up just now. Nothing has changed; try again in a few seconds.
too-fast = That is too many commands at once. Try again in { $seconds } s.
button-outdated = That button or command is out of date. Type the command again.
already-done = That is already done. To do it again, type the command again.
nothing-changed = Nothing changed: it is already set that way.
upload-too-large = The file “{ $name }” is over { $megabytes } MB. Split it into parts.
upload-failed = I could not download the file from Discord. Attach it again.
attachment-too-large = The file is larger than Discord allows on this server. Ask for less at a time.

## Rights

no-campaign = There is no campaign in this channel. Go to the game’s channel, or start one with `/campaign create`.
campaign-is-closed = The campaign “{ $name }” is closed. Its GM can bring it back with `/campaign reopen`, or start a new one.
gm-only = Only a GM of this campaign may do that. `/campaign show` lists the GMs.
manage-server-only = That needs the Manage Server permission.
creator-role-needed = On this server, only members with the role { $role } may start a campaign.
faces-unused = Your `faces` were not used. The dice that were rolled are called: { $dice }.
faces-gm-only = Only a campaign’s GM may supply faces. Leave out `faces`, and I will roll.
not-your-character = { $who } is not your character. `/sheet list` shows yours.
not-your-question = { $who ->
        [none] This question is for the GM.
       *[other] This choice is for { $who }’s player, or the GM.
    }
roll-is-secret = This roll is secret, so you cannot see its result.
field-is-the-gms = Only a GM changes “{ $field }”, with `/gm set`.

## Characters

no-character = You have no character in this campaign. Make one with the button, or bring your own with `/sheet new` or `/sheet import`.
choose-character = You have several characters. Name one in the command, or choose your usual one with `/sheet use`.
gm-names-actor = A GM acts for NPCs and others’ characters by name: give it in `as` or `character`.
nobody-matches = Nobody matches “{ $text }”. `/sheet list` shows the names.
name-taken = The name “{ $name }” is taken{ $archived ->
        [yes] {" "}by an archived character
       *[no] {""}
    }. Choose another.
name-length = A name needs from 1 to { $limit } characters.
too-many-characters = A campaign holds at most { $limit } characters, the archive included.
npc-has-no-owner = { $who } is an NPC, run by the GM. To give them to a player, first turn `npc` off with `/gm set`.
field-and-value = Give both `field` and `value`, or neither to open the form.
sheet-too-long-for-form = This sheet does not fit in a form. Change one field at a time, or use `/sheet export` and `/sheet import`.
sheet-changed-meanwhile = The sheet changed while the form was open. Compare it with `/sheet show`, and send the form again.
condition-not-held = The target does not have “{ $condition }”, so there is nothing to remove.

## Actions

argument-not-taken = This action takes no { $argument }. Leave it out.
target-needed = This action needs a `target`.
option-repeated = The option “{ $option }” is given twice. Keep one.
option-needs-value = That option needs a value: `{ $option }=…`
faces-malformed = I cannot read the faces from “{ $text }” on. Write them as `hit=3 power=70 endurance=9,8,2`.
span-malformed = I cannot read “{ $text }” as a length of time. Write it as `30m`, `2h 30m` or `7d`.
span-out-of-range = The time must be from a minute to { $longest }.
roll-needs-dice = “{ $text }” is neither dice nor a macro of yours. Write something like `2d6+1`; skills are rolled only in a campaign’s channel.
against-needs-dice = Dice are opposed by dice (`1d20+3`). To oppose a character, roll a skill.
one-opponent = An opposed roll has one roll on each side. Leave out repeats and groups.
treatment-needed = With those options, name the `treatment` too. To see which apply, give only the target.
no-treatment-applies = No treatment applies to { $who } now. Name a `treatment`, and I will say why not.
crit-value-needs-type = `value` is a row of a table, and choosing the table needs a damage `type`.
crit-row-too-low = The table’s rows begin at 1.
crit-of-another-game = That table belongs to { $game }, and cannot be applied to characters here. Leave out `target` to look it up.

## Fights and corrections

no-fight = There is no fight here. A GM starts one with `/fight start`.
no-defences = { $game } has no defence to choose: it is applied automatically.
question-closed = That question has been answered or withdrawn. `/fight show` lists the open ones.
no-open-questions = There are no open questions.
no-such-entry = There is no entry #{ $entry }. `/log` shows the numbers.
already-undone = #{ $entry } was already undone by #{ $by }. To bring it back, undo #{ $by }.
nothing-to-undo = There is nothing to undo: the journal has no change left to undo.
cannot-undo = #{ $entry } cannot be undone. Put things back with the same `/campaign` command.
nothing-to-amend = There is nothing to amend: no action has rolled yet.
cannot-amend = #{ $entry } is not an action that can be redone. You can undo it with `/gm undo`.
amend-has-dependents = Later entries depend on #{ $entry }: { $later }. Undo them first with `/gm undo`.
amend-after-reveal = The key that rolled #{ $entry } has been revealed or replaced, so it cannot be amended. You can undo it with `/gm undo`.

## Campaigns

campaign-already-here = The campaign “{ $name }” is already here. Use another channel, or close it with `/campaign close`.
gm-count = A campaign has from 1 to { $limit } GMs. To hand it over, appoint the new one first.
channel-count = A campaign has from 1 to { $limit } channels.
channel-has-fight = There is a fight in that channel. End it first with `/fight end`.
channel-taken = { $channel } belongs to another campaign. Choose another channel.
cannot-post-there = You may not post in { $channel }. Choose a channel where you may.
channel-expected = “{ $text }” is not a text channel of this server. Type # and pick one, or write “no”.
quiet-hours-malformed = I cannot read “{ $text }”. Write quiet hours as `23-8`, or “no” for none.
option-is-the-gms = Only a GM may give the option “{ $option }”. Leave it out, or ask the GM.
too-many-dependents = More than { $limit } later entries depend on #{ $entry }, which is too many to undo at once. Undo the later ones first, or correct the sheets with `/gm set`.
too-far-back = #{ $entry } is more than { $limit } entries back, which is too far to undo or amend. Correct the sheets with `/gm set`.
