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

number-expected = “{ $text }” will not do: it needs a whole number from { $low } to { $high }.
text-too-long = That text is too long. The limit is { $limit } characters.
face-impossible = The “{ $purpose }” die cannot show { $face }: its faces run from { $low } to { $high }.
not-in-this-game = { $game } has no such thing. `/help` shows what it does have.
character-gone = That character is no longer in play.
target-dead = { $who } is already dead. Choose someone else.
listed-twice = { $who }: “{ $name }” is on the sheet twice. Remove or rename one.
damage-negative = Damage cannot be negative. To give health back, use `/gm set`.
gm-warned = ⚠️ Done, though a player would have been refused: { $reason }
