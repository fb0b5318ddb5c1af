command-table = table
    .description = Random tables: encounters, loot, rumours

command-table-add = add
    .description = GM: add or replace a table; with only a name, a form opens
    .name-description = What to call it
    .rows-description = Rows separated by semicolons: 2d6; 2-6 nothing; 7+ [[1d4]] ghouls
    .file-description = Text, Markdown, a spreadsheet, or a Foundry RollTable in JSON

command-table-roll = roll
    .description = Roll on a table
    .name-description = Which table
    .modifier-description = Added to the table’s dice
    .secret-description = Hide the result from the other players
    .faces-description = GM only: dice rolled elsewhere, in rolling order, such as 3 4 2

command-table-list = list
    .description = The campaign’s tables

command-table-show = show
    .description = GM: see a table’s rows
    .name-description = Which table

command-table-delete = delete
    .description = GM: delete a table
    .name-description = Which table

random-tables-title = Tables
random-table-summary = **{ $name }** · { $dice } · { $rows } { $rows ->
        [one] row
       *[other] rows
    }
random-table-added = Table { $replaced ->
        [yes] replaced
       *[no] added
    }: **{ $name }** · { $dice } · { $rows } { $rows ->
        [one] row
       *[other] rows
    }. Roll it with `/table roll`.
random-table-deleted = Table deleted: **{ $name }**.
random-table-row = **{ $numbers }** { $text }
random-table-rest-in-file = The whole table is in the file.
random-table-form-rows = Rows, one to a line
random-table-form-hint =
    2d6
    2-6 nothing
    7-11 [[1d4]] ghouls
    12 a cache: [[table: Loot]]

random-table-leads-nowhere = Its rows name tables that are not here yet: { $names }. Add them, or check the spelling.
random-table-still-named = These tables still name it in their rows: { $names }.
random-table-circle = These tables would roll each other for ever: { $path }. Remove one of the links.
random-table-name-brackets = A table’s name cannot contain square brackets, because rows use them to refer to tables.
random-table-rows-or-file = Give either `rows` or `file`, not both.
random-table-damaged = The rows of “{ $name }” did not come with the campaign. A GM can add them again with `/table add`.
no-random-tables = This campaign has no tables yet. A GM adds one with `/table add`.
too-many-random-tables = A campaign holds { $limit } tables at most. Make room with `/table delete`.

help-title-tables = Random tables
help-tables =
    `/table add name:Loot rows:a nut; a bullet; a stimpak` makes a table whose rows are equally likely. With only a name a form opens, and `file` takes a spreadsheet.
    Rows may begin with numbers, after the dice: `2d6; 2-6 nothing; 7-11 [[1d4]] ghouls; 12 [[table: Loot]]`. Whatever is in double brackets is rolled in turn.
    Anyone may use `/table roll` and `/table list`. Only a GM sees the rows, with `/table show`.
