## Files

file-not-text = { $format ->
        [document] I cannot read this document: it is damaged, locked, too large or of another format. Save it as .docx, .xlsx, .ods or .txt and send it again.
        [image] This is a picture, and I need text. Type it into a .txt file and send that.
        [archive] This is an archive. Unpack it and send the text file itself.
       *[unknown] This is not a text file. Save it as .txt in UTF-8 and send it again.
    }
file-unpacks-too-large = Unpacked, the file is larger than { $megabytes } MB. Copy only the text or the filled cells into a new file, and send that.
file-damaged = Line { $line }: the file is damaged or mixes encodings. Save it again as UTF-8.
sheet-file-too-large = The file is larger than { $megabytes } MB. Split it into parts.
sheet-file-empty = There is no sheet in the file. Begin with a line “Name: …”, or make a sheet with `/sheet new`.
sheet-too-many = The file holds { $count } sheets, and the limit is { $limit }. Split it into parts.
sheet-too-long-to-paste = Plain text or a table may have { $characters } characters, { $lines } lines and { $line } characters a line, and this file has more. Split it into parts. If it is YAML: { $cause }
sheet-skipped = I left these out, since a sheet has no field for them. To keep such words, put them under “Notes:”.
sheet-titles-skipped = Skipped as a title. { $lines }
sheet-skipped-line = Line { $line }: “{ $text }”

## The list of problems

sheet-refused =
    Nothing was saved. Please fix:
    { LINES($problems) }{ $more ->
        [yes] {"\u000A"}These are the first ten problems; there are more.
       *[no] {""}
    }
sheet-problem = { $where ->
        [none] • { $cause }
       *[other] • { CAP($where) }. { $cause }
    }
sheet-named = sheet “{ $name }”
sheet-numbered = sheet { $number }
sheet-in-box = box “{ $box }”
sheet-at-line = line { $line }
sheet-at-field = field “{ $field }”

sheet-key-near = There is no such field. Did you mean “{ $suggestion }”?
sheet-key-unknown = There is no such field. Remove it, or use one such as: { $known }.{ $takes_notes ->
        [yes] {" "}Free text goes under “Notes:”.
       *[no] {""}
    }
sheet-key-misplaced = This field belongs under: { $homes }.
sheet-missing = These required fields are missing: { $fields }.
sheet-repeated = This is given a second time. Keep one value.
sheet-no-value = There is no value. Fill it in.
sheet-one-value = This takes one value, not a list. If brackets or a colon are part of the text, put it in quotes.
sheet-one-line = The text must fit on one line.
sheet-switch-expected = “{ $text }” is not valid: enter “yes” or “no”.
sheet-count = This has { $count } { $count ->
        [one] entry
       *[other] entries
    }, and takes from { $low } to { $high }.
sheet-name-signs = A name cannot contain an asterisk or a comma: commands use them to pick several characters.
sheet-name-twice = The file already has a sheet with this name. Rename one of them.
sheet-portrait = This needs a link to a picture that begins with `https://`.
sheet-other-game = This sheet is for “{ $text }”, and the game here is { $game }. Import it into a campaign of its own game.
sheet-has-no-place = “{ $text }” does not belong to any field. Remove it, or put it under “Notes:”.
sheet-unknown-name = There is no { $kind } “{ $text }” in this game. Check its spelling; `/rule` has the game's terms.
sheet-skill-unknown = The game has no such skill. A skill of your own goes under “Own skills:”.
sheet-own-skill-near = “{ $name }” is a skill of your own. If you meant the game's “{ $suggestion }”, move it to the other skills.
sheet-fraction-expected = “{ $text }” is not valid: enter a number { number-range } with no unit, such as 3 or 0.5.
sheet-stack-too-large = The limit for “{ $name }” is { large-limit }.
sheet-hidden-player = Only an NPC can be hidden, and { $name } is not one. Remove `hidden`, or add `npc: yes`.
sheet-block-uneven = This row has { $numbers } numbers under { $headings } headings. Put a dash where there is no value.
sheet-block-bonus = It is not clear what { $bonus } belongs to. Put each bracket right against its number: `(8)44`.
sheet-in-two-boxes = “{ $field }” has different values in two boxes. Keep one.

## Editing

sheet-field-ambiguous = “{ $text }” is in several places. Say which: { $places }.
sheet-field-required = “{ $field }” cannot be left empty. Give a new value.
sheet-not-in-form = The form does not have this field. Change it with a command of its own.
sheet-box-too-long = This part does not fit in the form. Leave “…” in it, and make the change with `/sheet export` and `/sheet import`.

sheet-place = { $outer } › { $inner }
sheet-pair = { $label }{ KIND($value) ->
        [number] { KIND($label) ->
            [location] :
           *[other] {""}
        } { $value }
        [text] {" "}{ $value }
        [switch] { $value ->
            [on] {""}
           *[off] : { $value }
        }
       *[other] : { $value }
    }
sheet-item = { $name } ({ $parts })
sheet-nothing = —
sheet-value-changed = { CAP($label) }{ value-change }
sheet-value-given = { CAP($label) }: { $value }
sheet-items-given = { CAP($label) }: { $items }
sheet-items-added = { CAP($label) } added: { $items }
sheet-items-removed = { CAP($label) } removed: { $items }
sheet-items-reordered = { CAP($label) }: reordered
sheet-edit-overtaken = **{ $who }**: “{ $field }” has changed since this edit was sent, and approving would undo that. Decline it, and have it sent again.
# Follows the name of a field.
value-change = { KIND($old) ->
        [sheet-nothing] : now { $new }
       *[other] { KIND($new) ->
            [sheet-nothing] : now empty (was { $old })
            [number] {" "}{ $old } → { $new }
           *[other] : { $old } → { $new }
        }
    }
