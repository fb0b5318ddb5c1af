map-heading-fog = 🗺️ **Under fog** · { $grid } · { $scale } m to a cell
map-remark-fog = out of the party’s sight
map-legend-fog = { $gm ->
        [yes] Violet marks what the party has not seen.
       *[no] Dimmed cells are explored, but out of sight now.
    }
map-legend-entrance = ⬇️ Entrance: { $cell }
map-legend-door = { $state ->
        [open] 🚪 Open door
        [broken] 🚪 Broken door
        [locked] 🔒 Locked door
        [secret] 🚪 Secret door
       *[closed] 🚪 Door
    }: { $area }{ $text ->
        [none] {""}
       *[other] {" "}· key: { $text }
    }{ $number ->
        [none] {""}
       *[other] {" "}· { $number }
    }
map-legend-trap = ⚠️ { $state ->
        [unseen] Unseen trap
        [sprung] Sprung trap
       *[found] Trap
    }: { $area }{ $number ->
        [none] {""}
       *[other] {" "}· { $number }
    }{ $text ->
        [none] {""}
       *[other] {" "}· { $text }
    }
map-legend-note = 📜 { $gm ->
        [yes] Your note
       *[no] Note
    }{ $read ->
        [yes] {" "}(reached)
       *[no] {""}
    }: { $area } · { $text }
map-at-entrance = At the entrance
map-revealed = 🗺️ Now on your map: { $area }
map-concealed = 🗺️ Under fog again: { $area }

map-plan-title = A new map
map-plan-box = The plan
map-plan-hint = # wall . floor + door L locked S secret @ entrance ~ rough o cover 1 note; below it, 1: its text

map-saved = 🗺️ Saved as “{ $name }”{ $replaced ->
        [yes] , in place of the earlier one
       *[no] {""}
    }. NPCs on it: { $npcs }. `/map load` brings it to any channel.
map-loaded =
    “{ $name }” is laid out here.
    { $map }
map-deleted = 🗺️ The saved map “{ $name }” is deleted.
map-saved-line = **{ $name }** · { $map } · NPCs: { $npcs }
map-none-saved = No map is saved yet: `/map save`.
map-automatic-name = Replaced-{ $number }
map-replaced-saved = The map that was here is saved as “{ $name }”. The last { $kept } replaced maps are kept.
map-npcs-busy = Left where they are, since they are in a fight there: { $who }.
map-npcs-gone = NPCs of this map that no longer exist: { $count }.
map-not-saved = No map is saved as “{ $text }”.{ $suggestion ->
        [none] {" "}`/map list` shows them all.
       *[other] {" "}Did you mean { $suggestion }?
    }
map-name-unfit = A map’s name has from 1 to { $limit } characters.
map-too-many-saved = A campaign keeps up to { $limit } saved maps. Remove one with `/map delete`.

map-size-needed = A picture needs `size`, or a plan as `file`.
map-smaller-than-plan = The plan is { $columns }×{ $rows }, which is more than that `size`. Leave `size` out.
map-no-fog = This map has no fog, so players see all of it.
map-conceal-in-sight = Cells that the party sees now stay on their map.
map-text-idle = Only a trap and a note take `text`.
map-dice-idle = Only a trap takes `dice`.
map-key-idle = Only a locked door takes a `key`.
map-value-positive = Cover and radiation take a `value` of 1 or more.
map-trap-empty = A trap needs `dice` for its damage, `text`, or both.
map-note-empty = A note needs its `text`.
map-too-many-fixtures = A map holds up to { $limit } doors, traps and notes.
map-gm-takes-off = On a map with fog, only the GM takes a character off.
map-already-placed = { $who } is already on this map. Move with `/turn` or `/act move to:`.
map-no-entrance = This map has no entrance. Give a cell, or a character to stand by.
map-place-unexplored = The party has not explored that cell. Give `@` for the entrance, or an explored cell.
map-cell-door = { $cell } is a shut door.

plan-empty = There is no plan here. Draw one with `#` for walls and `.` for floor.
plan-no-floor = The plan is all wall. Floor is `.` or a space.
plan-unknown-sign = Line { $line }, column { $column }: “{ $sign }” is not a sign of a plan. The signs are `#` wall, `.` floor, `~` rough, `o` cover, `+` door, `L` locked, `S` secret, `@` entrance, and `1` to `9` for notes, whose text follows as `1: …`.
plan-too-large = Line { $line }: a plan has up to { $limit } columns, and as many rows.
plan-two-entrances = Line { $line }: a second `@`. A plan has one entrance.
plan-note-unwritten = Line { $line }: note { $sign } has no text. Add `{ $sign }: …` below the plan.
plan-note-unmarked = Line { $line }: note { $sign } is nowhere on the plan.
plan-note-twice = Line { $line }: note { $sign } already has a text.
plan-note-too-long = Line { $line }: a note has up to { $limit } characters.
plan-after-notes = Line { $line }: the plan goes on after a note. Put all the notes below it.
dungeon-not-json = Line { $line }, column { $column }: this file’s JSON is damaged. Export the dungeon again.
dungeon-bad-field = This is not a One Page Dungeon file: “{ $field }” is missing or invalid.
dungeon-too-large = This dungeon needs { $columns }×{ $rows } cells, and a map has up to { $limit } each way.
dungeon-off-map = Item { $number } of “{ $field }” lies outside the dungeon.
map-panel-hint = Choose where to go. For any other explored cell: `/act move to:`.
