# The problems of a game file. They are here since they are told before there is a game.

own-file-too-large = The game file is larger than { $kilobytes } KB. Shorten it.
own-tab-indent = Line { $line } is indented with a tab. Indent with spaces.
own-file-no-game = This is not a game file. One holds a single game, with the keys `game`, `stats`, `pools` and `health`. `/help` has a short example.

own-unknown = { $what ->
        [key] There is no key “{ $text }” here.
        [step] There is no step “{ $text }”.
        [condition] There is no condition “{ $text }”: declare it under `conditions`.
        [table] There is no table “{ $text }”: declare it under `tables`.
        [pool] There is no pool “{ $text }”: declare it under `pools`.
        [rating] There is no stat or derived value “{ $text }”.
        [action] There is no action “{ $text }”.
        [word] There is no word “{ $text }” here: words are declared under `words`.
        [list] There is no list “{ $text }”: declare it under `words`.
        [rule] There is no rule “{ $text }”: declare it under `rules`.
        [roll] There is no roll “{ $text }” before this step.
        [choice] “{ $text }” is not one of the `choices`.
        [changeable] “{ $text }” cannot be changed: only a pool, a stat or a thing of `actor` or `target` can, or a `shared` pool.
       *[name] The name “{ $text }” is not known at this point.
    } { $advice }
own-advice-near = Did you mean “{ $name }”?
own-advice-among = { $names ->
        [none] {""}
       *[other] Here you can use: { $names }.
    }

own-one-value = This takes one value, not a list or a mapping. If it begins with a brace or has a colon, put it in quotes.
own-mapping-expected = This takes lines of the form `id: value`.
own-list-expected = This takes a list: begin each item with a dash, or put them in square brackets.
own-keys-expected = This takes keys with values. They are: { $keys }.
own-stray-key = “{ $text }” stands as a key with no value. If it belongs to the text or the formula before it, put that in quotes: inside braces, a comma ends a value.
own-not-a-language = “{ $text }” is not a language. A text is a string, or has `en` and `ru`. If it has a comma, a colon or a brace, put it in quotes.
own-id-malformed = “{ $text }” cannot be an id: that is one word of up to { $limit } letters, digits and `_`. { $commas ->
        [yes] A name with spaces goes under `name`, and a formula with a comma goes in quotes.
       *[no] Anything else goes under `name`.
    }
own-id-reserved = “{ $id }” has a meaning of its own here. Choose another id, and put this one under `name`.
own-id-taken = The id “{ $id }” is taken on line { $line }. Choose another.
own-too-many-numbers = A game has at most { $limit } stats, derived values and pools in all. Remove some.
own-too-many-tables = A game has at most { $limit } tables. Remove some.
own-stat-limits = “{ $id }” needs `min` ≤ `default` ≤ `max`. Correct one of them.
own-range-malformed = A weapon's `range` is a whole number of cells; 1 is melee.

own-step-malformed = { $several ->
        [yes] These are several steps in one. Begin each with a dash of its own.
       *[no] This is not a step. Write one such as `say: Hit` or `stop`; `then` and `else` stand under their `if`, with no dash.
    }
own-add-or-remove = A `condition` step needs `add` or `remove`, and either `rounds` or `lasts` may go with `add`.
own-hurt-in-damage = `hurt` is not allowed inside `damage`, or in a table or a rule that it runs, where it could go on for ever. Use `change`.
own-nested-too-deep = Steps are nested more than { $limit } deep. Use `stop`, or join the tests with `and`.

own-formula-too-long = A formula has at most { $limit } characters. Work it out in parts with `let`.
own-formula-malformed = I cannot read the formula “{ $text }”. Check its brackets and signs; if it has a comma, put it in quotes.
own-formula-sign = The formula “{ $text }” cannot have “{ $sign }”. { $hint ->
        [equal] To compare, write `==`.
        [divide] `/` already rounds down.
        [braces] Names need no braces here.
       *[other] It may use `+ - * / %`, comparisons, `and`, `or`, `not`, `min`, `max` and `abs`.
    }
own-formula-function = There is no function “{ $name }”. Use `min`, `max`, `abs`, `count`, `highest`, `lowest` or `most`; `/` already rounds down.
own-not-whole = A formula takes whole numbers, and “{ $text }” is not one. Roll dice in a `roll` step, and use its name.
own-brace-unmatched = “{ $text }” has a brace with no pair. Close it, or double it to show it as it is.
own-dice-field = “{ $name }” holds dice, so it can only be filled into a roll, alone in its braces. Roll it first, and use the roll's name.
own-dice-malformed = I cannot roll “{ $text }”. A name in dice goes in braces. { $cause }
own-dice-leftover = “{ $text }” is not a part of the dice. A name goes in braces, and a comment after `#`.

own-row-malformed = “{ $text }” is not a row. Write `3`, `4-6` or `7+`.
own-table-empty = The table “{ $table }” has no rows. Add some.
own-table-gap = The table “{ $table }” has no row for { $gap }. Add one, or widen its neighbour.
own-table-overlap = In the table “{ $table }”, the rows { $first } and { $second } overlap. Narrow one.
own-table-circle = Tables lead to each other in a circle: { $tables }. Remove one of these steps.
own-example-command = An example needs exactly one of: { $keys }.

own-division-by-zero = The game's rules, line { $line }: division by zero. Nothing has changed. Correct the sheet, or the GM can fix the file with `/campaign rules`.
own-number-too-large = The game's rules, line { $line }: a number is over a billion. Nothing has changed. Correct the sheet, or the GM can fix the file with `/campaign rules`.

own-warning = ⚠️ Line { $line }: { $cause }
own-comparison-as-test = “{ $name }” holds the total of its dice, not whether the comparison held, so this test is true on any roll. Roll only the dice, such as `{ $name }: 1d100`, and compare here: `if: { $name } <= 45`.
own-one-of = “{ $text }” does not fit here. Write one of: { $words }.
own-not-a-path = “{ $text }” must be one name, such as `target.hp`. If it has square brackets, put it in quotes.
own-case-malformed = “{ $text }” is not a case. Write a number, a range such as `4-6` or `7+`, a word, or `else`.
own-time-in-rounds = `rounds` counts turns, and “{ $text }” is game time. Write `lasts: { $text }` in its place.
own-fraction = A formula takes whole numbers, and “{ $text }” is a fraction. Divide instead: `x / 2` is a half of `x`, and `x * 3 / 2` one and a half.
own-name-unreadable = “{ $text }” cannot be read: a formula has numbers and words, but no names. The post already names the actor, the target and the weapon.
own-kinds-mixed = “{ $text }” mixes words and numbers. A word can be named, compared with `==` or `!=`, put in a text, or used as an index.
own-word-not-added = “{ $text }” holds a word, so nothing can be added to it. Use `set`.
own-variable-not-changed = `change` and `set` are for sheets, as in `target.hp`. To name a value such as “{ $name }”, use `let`.
own-no-index = “{ $name }” is one number, so it takes no word in square brackets. For a number for each word, give it `per`.
own-roll-expected = “{ $text }” needs the name of an earlier roll, as in `count(pool >= 5)` or `highest(pool)`.
own-ask-malformed = An `ask` needs either `choices`, up to { $limit } of them, or `number`.
own-rule-circle = A rule calls itself: { $rules }. To repeat it, use `times` or `until`.
own-while-with-lasts = A condition with `while` ends when its formula does, so it cannot have `lasts`.
own-too-many-entries = “{ $key }” has at most { $limit } entries. Remove some.
own-keys-clash = `{ $second }` does not go with `{ $first }`. Remove it.
own-shared-limit = A shared pool belongs to nobody, so its limits are plain numbers, and “{ $text }” is not one.
own-exploring-needs-check = Line { $line }: `exploring` rolls the `check`, which must be able to fail. Give it a `success` step.
own-word-for-number = The game's rules, line { $line }: a word stands where a number is needed. Nothing has changed. The GM can fix the file with `/campaign rules`.
own-no-place = The rules have no place for: { $values }.
own-number-circle = These depend on each other, so none can be worked out: { $names }.
own-not-on-sheet = This formula belongs to one character's sheet and reads only that sheet, so it cannot read “{ $text }”. Test that in steps instead.
own-dice-in-length = “{ $text }” looks like dice, and a length is not rolled here. Roll first, as in `roll: {"{"}hours: 1d6{"}"}`, and then write `lasts: "{"{"}hours{"}"}h"`. For a day and some hours, put a space: `1d 6h`.
