and-more = and { $count } more
span-days = { $count } { $count ->
        [one] day
       *[other] days
    }
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s
span-rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }

# A verb's ending that agrees with `$who`: "join{ ending }" gives joins or join.
ending = { $who ->
        [many] {""}
       *[one] s
    }
short-ending = {""}

standing = { $level ->
        [unhurt] unhurt
        [light] lightly wounded
        [hurt] wounded
        [grave] badly wounded
        [spent] no health left
       *[dead] dead
    }
health-change = { $after ->
        [hidden] { $standing }
       *[other] health { $before ->
            [none] { $after }
           *[other] { $before } → { $after }
        }
    }

## Refusals

unknown-name = There is no { $kind } “{ $text }” here. Pick one from the suggestions.
unknown-name-near = There is no { $kind } “{ $text }” here. Did you mean “{ $suggestion }”?
unknown-name-among = There is no { $kind } “{ $text }” here. Choose from: { $names }.
number-expected = “{ $text }” will not do: it needs a whole number from { $low } to { $high }.
text-too-long = That text is too long. The limit is { $limit } characters.
formula-malformed = I cannot read “{ $text }”. It needs a number or plain dice, such as `1d10+2`.
face-impossible = The “{ $purpose }” die cannot show { $face }: its faces run from { $low } to { $high }.
not-in-this-game = { $game } has no such thing. `/help` shows what it does have.
character-gone = That character is no longer in play.
target-dead = { $who } is already dead. Choose someone else.
listed-twice = { $who }: “{ $name }” is on the sheet twice. Remove or rename one.
damage-negative = Damage cannot be negative. To give health back, use `/gm set`.
yaml-malformed = Line { $line }: I cannot read this. Check the indents, brackets and quotes.
yaml-repeated-key = Line { $line }: “{ $key }” appears a second time. Keep one value.
yaml-too-deep = Line { $line }: nested more than { $limit } levels deep. Simplify the file.
yaml-too-large = Line { $line }: the file holds too many values. Split it, and remove any aliases.
gm-warned = ⚠️ Done, though a player would have been refused: { $reason }
