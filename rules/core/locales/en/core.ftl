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

number-expected = “{ $text }” is not valid: enter a whole number { number-range }.
text-too-long = That text is too long. The limit is { $limit } characters.
face-impossible = The “{ $purpose }” die cannot show { $face }: its faces run from { $low } to { $high }.
not-in-this-game = { $game } has no such thing. `/help` shows what it does have.
character-gone = That character is no longer in play.
target-dead = { $who } is already dead. Choose someone else.
listed-twice = { $who }: “{ $name }” is on the sheet twice. Remove or rename one.
damage-negative = Damage cannot be negative. To restore health, use `/gm set`.
gm-warned = ⚠️ Done, though a player would have been refused: { $reason }
# A limit that only guards against absurd numbers is named, not printed.
number-range = from { $low ->
        [-1000000000000] minus a trillion
        [-1000000000] minus a billion
        [-1000000] minus a million
       *[other] { $low }
    } to { $high ->
        [1000000000000] a trillion
        [1000000000] a billion
        [1000000] a million
       *[other] { $high }
    }
large-limit = { $limit ->
        [1000000000000] a trillion
        [1000000000] a billion
        [1000000] a million
       *[other] { $limit }
    }
