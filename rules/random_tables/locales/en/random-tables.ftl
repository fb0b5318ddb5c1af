event-random-table-rolled = 🎲 **{ $name }** · { $breakdown } = **{ $total }**
event-random-table-result = { $text }
event-random-table-step =
    .detail = { $table }{ $table ->
        [none] {""}
       *[other] :{" "}
    }{ $roll }
event-random-table-missing = ⚠️ There is no table “{ $name }”, so it was not rolled.

## Reading. `$row` counts the lines of a file or a form, or the pieces between semicolons.

random-table-empty = The table has no rows. Put each on its own line, or separate them with `;`.
random-table-too-long = A table holds { $limit } rows at most. Split it, and name the parts in rows as `[[table: Name]]`.
random-table-one-line = These rows have run into one line. Separate them with `;`, or paste them into the form, which keeps line breaks.
random-table-wrong-count = { $dice } has { $totals } totals, but there are { $rows } rows. Begin each row with its numbers, as in `2-6 nothing`, or remove the dice.
random-table-unnumbered = Row { $row }, “{ $text }”, needs its numbers and then its text, as in `4-6 wolves`.
random-table-backwards = Row { $row }, “{ $text }”: the numbers run backwards. Put the lower one first.
random-table-date = Row { $row }: the spreadsheet has turned a range into the date “{ $text }”. Format that column as text, and type the range again.
random-table-overlap = Row { $first }, “{ $first_text }”, and row { $second }, “{ $second_text }”, both take { $number }. Give each number to one row.
random-table-gap = No row takes { $numbers }, between row { $first }, “{ $first_text }”, and row { $second }, “{ $second_text }”. Close the gap. If these numbers are part of the text, number the rows: `1. 3 wolves`.
random-table-too-wide = The numbers span more than { $limit }. Use smaller ones.
random-table-row-too-long = Row { $row } is too long. Keep it within { $limit } characters and { $rolls } rolls.
random-table-brackets = Row { $row }, “{ $text }”: double brackets hold dice or a table’s name, as in `[[2d6]]` and `[[table: Loot]]`.
random-table-bad-roll = Row { $row }: { $reason } Another table is written `[[table: Name]]`.
random-table-headings = Taken for headings, not rows: { $lines }.
random-table-past-ends = { $dice } can fall outside the rows, which run from { $low } to { $high }. Such a total uses the first or last row.
random-table-too-much = One roll may go through { $tables } tables, { $rolls } rolls and { $dice } dice at most, and this one went further. Make the rows simpler.
random-table-several = There are { $count } tables here: { $names }. Add one at a time, with its title as `name`.
random-table-weight = Row { $row }, “{ $text }”, needs a text and a weight, which is a whole number from 1.
random-table-weighted = The column “{ $column }” sets how likely each row is. To keep it as text, rename it.
random-table-extra-cell = Row { $row } has more cells than the header. Add a column, or remove the extra bar.
random-table-other-format = I cannot read tables from HTML, XML or YAML. Send text, Markdown, a spreadsheet or Foundry’s JSON.
random-table-bad-json = This JSON is broken at line { $row }. Export it again.
random-table-not-foundry = This JSON is neither a list of rows nor a Foundry RollTable: “{ $field }” is missing or holds something else.
random-table-bad-formula = I cannot roll the table’s formula, “{ $text }”. Replace it with plain dice, such as `1d20`.
random-table-renumbered = No result took { $numbers }, where Foundry rolls again. The rows are renumbered, with the same odds.
random-table-joined = Results with the same number come up together, as in Foundry: “{ $text }”.
random-table-replacement = In Foundry a result of this table is drawn only once. Here it can come up again.
random-table-summaries = Taken for totals or units, not rows: { $lines }.
