command-odds = odds
    .description = See the odds of a roll, a check, an attack or a treatment
    .dice-description = Dice (2d6>=10), a macro, or a skill (Medicine -20)
    .target-description = Whom to attack or treat; for a skill, the opponent
    .aim-description = A part of the body; leave it out to compare them all
    .treatment-description = The treatment to get the odds of

odds-heading = 📊 **{ $who }**{ $target ->
        [none] {""}
       *[other] {" "}→ **{ $target }**
    } · { $what }{ $modifier ->
        [0] {""}
       *[other] {" "}{ SIGNED($modifier) }
    }
odds-stand-in = -# An NPC’s numbers are hidden, so these odds are for an ordinary person.
odds-stand-in-refused =
    { $reason }
    -# An NPC’s numbers and wounds are hidden, so I tried this on an ordinary, unhurt person.

odds-of-what = Say what you want the odds of: `dice` (`2d6>=10`, or a skill), the `target` of an attack, or a `treatment`.
odds-one-thing = Ask about one thing at a time: dice, a skill, an attack or a treatment. Remove the other options.
odds-too-slow = That took too long to work out. { $what ->
        [dice] Simplify the expression.
        [move] Name one `aim`, or a simpler `move`.
        [treatment] Try again when the bot is less busy, or name one part of the body in `aim`.
       *[other] Try again when the bot is less busy.
    }
work-too-slow = That took too long, so I stopped. Nothing has changed.
table-too-busy = This campaign already has { $limit } calculations under way. Ask again when they are done.
