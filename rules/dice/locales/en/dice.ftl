# `rules/dice/scene_rolls.py` counts on the length of what these three add to their arguments.
event-notation-rolled = { LINES($lines) }
event-notation-heading = 🎲 { $expression }{ $comment ->
        [none] {""}
       *[other] {" "}· { $comment }
    }
event-notation-total = { $breakdown } = **{ $total }**{ $success ->
        [yes] {" "}{ $comparison } success
        [no] {" "}{ $comparison } failure
       *[none] {""}
    }

## Refusals. `$place` is the text around the mistake, with ► pointing at it.

dice-empty = There is nothing to roll. Try `1d20+5`.
dice-unfinished = “{ $place }”: the expression is incomplete. Add a number or dice, or remove the last sign.
dice-operand-expected = “{ $place }”: a number or dice belong here, such as `5` or `1d6`. A comment goes after `#`.
dice-operator-expected = “{ $place }”: a sign is missing. Put `+` to add this, `;` to roll it separately, or `#` to make it a comment.
dice-leftover = “{ $place }”: this is not dice notation. If it is a comment, put a space or `#` before it.
dice-no-sides = “{ $place }”: the number of sides goes right after the letter, as in `2d6`.
dice-sides = “{ $place }”: a die has from 1 to { $limit } sides.
dice-unclosed = “{ $place }”: a bracket is left open. Close it with `{ $bracket }`.
dice-unopened = “{ $place }”: this bracket closes nothing. Remove it, or add the opening one.
dice-bare-reroll = “{ $place }”: bots disagree on what `r` means. Write `ro{ $selector }` to reroll once, or `rr{ $selector }` to reroll until it stops coming up.
dice-second-letter = “{ $place }”: a second die letter is ambiguous. Write `kh{ $number }` to keep the highest, `dl{ $number }` to drop the lowest, or `+d{ $number }` to add a die.
dice-broken-modifier = “{ $place }”: this modifier is incomplete or out of place. It follows the dice and has its number attached, as in `4d6kh3` or `2d6ro1`. A comment goes after `#`.
dice-foreign-modifier = “{ $place }”: this looks like a modifier that I would not apply. Right after the dice, write `kh3` to keep, `dl1` to drop, `ro1` to reroll, `!` to explode or `t7` to count successes. A comment goes after `#`.
dice-term-in-comment = Is “{ $term }” part of the roll? To count it, write “{ $counted }”. If it is only a comment, write “{ $comment }”.{ $signed ->
        [no] {" "}A separate roll goes after `;`.
       *[yes] {""}
    }
dice-none = There are no dice here. Write them out, as in `1d20+5`, or name a skill.
dice-advantage-needs-dice = Advantage throws dice again, and there are none here. Try `1d20 adv`.
dice-times = “{ $place }”: to multiply, write `1d6*2`; to repeat a roll, `2x 1d6`.
dice-decimal-comma = “{ $place }”: write a decimal with a point, as in `1.5`, and separate rolls with `;`.
dice-only-for-dice = “{ $place }”: this modifier works on dice, not on brackets. Put it right after the dice, as in `(2d6e6+1)`.
dice-count-last = “{ $place }”: successes are counted last. Move this before `t` and `f`, as in `5d10e10t7`.
dice-endless = “{ $place }”: these dice would be rolled for ever. Leave a face that stops them, or reroll once with `ro`.
dice-one-comparison = “{ $place }”: a roll takes one comparison. Remove this one.
dice-one-argument = “{ $place }”: rounding takes one value, as in `floor(1d6/2)`.
dice-several-arguments = “{ $place }”: give two values or more, as in `max(1d6, 3)`. For the highest die, write `2d6kh1`.
dice-zero-divisor = “{ $place }”: cannot divide by zero. Change the divisor.
dice-divided-by-zero = A divisor came to zero. Keep it above zero, as in `10/max(1, 1d4-1)`.
dice-number-too-long = “{ $place }”: this number is too long. Use 15 digits at most.
dice-result-too-long = The arithmetic runs past 15 digits, or into too fine a fraction. Use smaller numbers.
dice-too-long = The text is too long. Keep it within { $limit } characters.
dice-too-deep = “{ $place }”: brackets go { $limit } levels deep at most. Remove some.
dice-too-many = A command rolls { $limit } dice at most, rerolls and repeats included. Roll fewer.
dice-repeats = A command makes from 1 to { $limit } rolls. Change the number of repeats.
dice-too-complex = This is too much work for one command. Use fewer repeats or modifiers.
dice-single = One expression is needed here. Remove the repeats and `;`.
formula-too-large = “{ $text }” is too much. Keep to { $dice } dice of { $sides } sides, and a total under a billion.
formula-malformed = I cannot read “{ $text }”. It needs a number or plain dice, such as `1d10+2`.
