not-trained = { $who } is not trained in “{ $text }”. { $suggestion ->
        [none] Pick from the suggestions, or add the skill to the sheet.
       *[other] Did you mean “{ $suggestion }”?
    }
