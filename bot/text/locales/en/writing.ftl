## /roll

dice-after-words = I cannot roll “{ $text }”. Dice go first and words after them, as in `1d20+5 attack`; a skill takes only numbers, as in `Medicine -20`.
checks-take-no-advantage = This game’s checks have no advantage or disadvantage. Give a modifier instead, or put these words after `#`.

## Rolls inside posts

command-roll-this-post = Roll this post

story-fault = ⚠️ **{ $text }** — { $reason }
story-fault-withheld = Not rolled. To see why in private, open the post’s menu: Apps → Roll this post.
story-more-faults = ⚠️ Others not rolled: { $count }.
story-other-faults = ⚠️ Also not rolled: { $texts }.
story-mend = Edit the post, and only what is missing will be rolled.
story-too-many = ⚠️ A post can have { $limit } rolls at most. Move the rest to another.
story-too-long = That is too many dice for one post. Roll it by itself with `/roll`.
story-who-rolls = I can’t tell whose skill this is. Name the character: `[[Name: skill]]`.
story-relay-unknown = No player has a character called “{ $name }”. Give the proxy the name on the sheet, or use `/roll`.
story-has-no-rolls = This post has nothing to roll. Write rolls in double brackets: `[[2d6+1]]`.
story-already-rolled = Everything in this post has been rolled, and an edit never rerolls. For a new roll, add another pair of `[[brackets]]`.
story-not-yours = Only a post’s author or a GM may roll it.
story-by-bot = That is a bot’s message, and I do not roll dice in those. Pick a player’s post.

## /say

command-say = say
    .description = Post with your character’s name and portrait
    .text-description = The post; rolls go in double brackets: [[2d6+1]]

say-sent = { $whole ->
        [yes] Posted.
       *[no] Posted, but as the bot. For the character’s name and portrait, it needs Manage Webhooks here.
    }
say-too-long = A post can have at most { $limit } characters. Split it in two.
say-empty = The post is empty. Write something in `text`.
say-failed = I could not post in this channel. Check that the bot may send messages here, and try again.
say-your-text = Your text, to save typing it again

## /macro

command-macro = macro
    .description = Your saved rolls

command-macro-save = save
    .description = Save a roll under a name
    .name-description = What to call it, such as sword
    .dice-description = Dice (2d6+1), or a skill (Medicine -20)

command-macro-list = list
    .description = Show your macros

command-macro-delete = delete
    .description = Delete a macro
    .name-description = Which macro

macro-saved =
    { $replaced ->
        [yes] Replaced
       *[no] Saved
    } **{ $name }**: { $dice }
    Give its name to `/roll`, or put it in double brackets in a post.
macro-deleted = Deleted **{ $name }**, which was: { $dice }
macro-line = **{ $name }** — { $dice }
macros-title = Your macros
no-macros = You have no macros here yet. Make one with `/macro save`.
too-many-macros = You can keep { $limit } macros at most. Make room with `/macro delete`.
macro-name-unusable = I would take the name “{ $name }” for part of a roll. Use an ordinary word, with no `#`, brackets or modifier at its end.
macro-needs-dice = “{ $text }” is not dice. Write something like `2d6+1`; a macro for a skill is saved in a campaign’s channel.
