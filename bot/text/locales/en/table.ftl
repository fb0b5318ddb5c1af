## Fights

button-my-turn = My turn
button-more-questions = More questions
nothing-to-add = There is nothing to add to the post.
targets-left = No target was left for **{ $who }**.
group-sits-out = { $who } cannot, and sit{ ending } this out.
group-cannot-act = { LINES($reasons) }
group-too-large = One command takes up to { $limit } characters. Name a smaller group.

## /away

command-away = away
    .description = Say that you will be gone, and what happens to your turns
    .span-description = For how long: 12h, 3d. 0 if you are back
    .orders-description = What happens to your turns; skipped by default
    .delegate-description = Who plays your turns

away-begun = 💤 { $user } is away until { $until }. { $orders ->
        [fight] The bot plays their turns.
        [delegate] { $delegate } plays their turns.
       *[pass] Their turns are skipped.
    }
away-over = 👋 { $user } is back.
away-turn = 💤 { $who }: { $orders ->
        [fight] the bot plays the turn.
       *[pass] the player is away, and the turn passes.
    }
tracker-away = 💤 away until { $until }{ $orders ->
        [delegate] , played by { $delegate }
       *[other] {""}
    }
not-away = You are not marked as away.
away-delegate = To leave your turns to someone, name another person as `delegate`, and choose no other `orders`.

## /gm ask

command-gm-ask = ask
    .description = Ask the party for a roll, with one button
    .check-description = A skill, an attribute or dice, as for /roll
    .who-description = Who rolls; every player’s character by default
    .secret-description = Who sees the results
    .within-description = When the bot rolls for the rest: 12h, 2d

request-made = 🎲 **The GM asks for a roll: { $check }**{ $secrecy ->
        [blind] {" "}· blind
        [private] {" "}· in secret
       *[open] {""}
    }{ $due ->
        [none] {""}
       *[other] {" "}· by { $due }
    }
request-waiting = ⏳ Waiting for: { $who }
button-finish-request = Wait no longer
deadline-roll = ⏰ The bot rolls instead:
secret-roll-answered = ✓ { $who ->
        [none] A roll is made.
       *[other] **{ $who }** has rolled.
    }
request-complete = 🎲 Everyone has rolled for #{ $entry }.
request-rolled = Rolls made: { $count }. They are in the request’s post.
request-not-yours = This request is not waiting for any character of yours.
request-of-nobody = There is nobody to ask. Players make characters with `/sheet new`.
request-too-large = A request takes up to { $limit } characters. Name fewer in `who`.

## Hidden characters

command-gm-hide = hide
    .description = Hide NPCs from the players until they act
command-gm-reveal = reveal
    .description = Show hidden NPCs to the players

hidden-now = 🫥 Hidden from the players: **{ $who }**. Acting openly or `/gm reveal` shows them again.
tracker-hidden = 🫥 hidden
hide-npcs-only = Only NPCs can be hidden, and not { $who }.
