catalogue-refused =
    The catalogue is unchanged. Correct this and send it again:
    { LINES($problems) }{ $more ->
        [yes] {"\u000A"}These are the first ten problems; there are more.
       *[no] {""}
    }
catalogue-headings = A catalogue has the lists `things`, `creatures` and `kits`, and nothing else.
catalogue-full = A campaign's catalogue holds at most { $limit } entries of its own.
catalogue-name-twice = “{ $name }” is here twice.
catalogue-key-of-sheet = This belongs on a sheet, not in the catalogue.
catalogue-armour-without-numbers = Armour needs a number under `armour`, or what it gives under `worn`.
sheet-list-full = There is room for { $limit } entries under “{ $field }”, and no more.
worn-piece = { $name } ({ $field })
