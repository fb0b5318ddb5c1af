unknown-name = There is no { $kind } “{ $text }” here. Pick one from the suggestions.
unknown-name-near = There is no { $kind } “{ $text }” here. Did you mean “{ $suggestion }”?
unknown-name-among = There is no { $kind } “{ $text }” here. Choose from: { $names }.
yaml-malformed = Line { $line }: I cannot read this. Check the indents, brackets and quotes.
yaml-repeated-key = Line { $line }: “{ $key }” appears a second time. Keep one value.
yaml-too-deep = Line { $line }: nested more than { $limit } levels deep. Simplify the file.
yaml-too-large = Line { $line }: the file holds too many values. Split it, and remove any aliases.

decimal = { $whole }{ $part ->
        [none] {""}
       *[other] {"."}{ $part }
    }
