event-token-moved = 👣 { $who } { $gait ->
        [run] runs
        [crawl] crawls
        [follow] follows
        [charge] charges
       *[walk] moves
    }: { $start } → **{ $end }**
event-ran-into = ❗ { $who } runs into somebody at { $cell }: **{ $other }**!
event-token-thrown = { $who } is thrown back: { $start } → **{ $end }**{ $stopped ->
        [yes] , into an obstacle
       *[no] {""}
    }
event-hazard-met = { $kind ->
        [fire] 🔥 { $who } is in the fire at { $cell }.
       *[radiation] ☢️ { $who } is in radiation at { $cell }.
    }

map-distance = { $cells } { $grid ->
        [hex] { $cells ->
            [one] hex
           *[other] hexes
        }
       *[square] { $cells ->
            [one] square
           *[other] squares
        }
    } ({ $metres } m)
map-go-towards = Towards { $who } ({ $cell })
map-go-away = Away from { $who } ({ $cell })
map-go-cover = Into cover ({ $cell })

map-none = There is no map here. A GM can lay one out with `/map new`.
map-not-placed = { $who } is not on this map. Use `/map place`.
map-size-unclear = “{ $text }” is not a size. Give columns and rows, such as `12x8`.
map-size-limit = A map has from 1 to { $limit } columns, and as many rows.
map-cell-unclear = “{ $text }” is not a cell. A cell is a Latin letter and a number, from A1 to { $last }.
map-goal-unclear = “{ $text }” is neither a character nor a cell from A1 to { $last }, in Latin letters.{ $suggestion ->
        [none] {""}
       *[other] {" "}Did you mean { $suggestion }?
    }
map-cell-outside = “{ $text }” is off the map, which runs from A1 to { $last }.
map-cell-taken = Somebody is already at { $cell }.
map-no-way = There is no way to { $cell }: walls or enemies block it.
map-no-way-to = No free cell next to { $other } can be reached.
map-too-far = { $cell } is too far: the way counts as { $cells } { $cells ->
        [one] cell
       *[other] cells
    }.
map-move-refused = { $obstacle } { $cell ->
        [none] { $who } can get no closer now.
       *[other] { $who } can get as far as **{ $cell }**.
    }
map-already-there = { $who } is already there, at { $cell }.
map-where-to = { $who } is on the map, so the move needs `to`: a cell or a character.
map-not-adjacent = { $target } is { $distance } from { $who }, and this needs a neighbouring cell. Move closer first.
map-out-of-range = { $target } is { $distance } from { $who }, and this reaches { $reach }. Move closer first.
map-no-sight = { $who } has no line of sight to { $target }: a wall is in the way.
