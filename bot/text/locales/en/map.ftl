command-map = map
    .description = The battle map of this channel or thread
command-map-new = new
    .description = GM: lay out a map here, in place of any other
    .size = size
    .size-description = Columns by rows, such as 12x8; up to 100x100
    .grid = grid
    .grid-description = Hexes, unless you choose squares
    .scale = scale
    .scale-description = Metres to a cell; 2 by default
    .picture = picture
    .picture-description = A PNG, JPEG or WebP to draw the grid over
command-map-place = place
    .description = Put characters on the map. A player places their own, before a fight
    .at = at
    .at-description = A cell such as C4, or a character to stand by; - takes them off
command-map-draw = draw
    .description = GM: draw walls, rough ground, cover, radiation or fire
    .kind = kind
    .kind-description = What to draw
    .area = area
    .area-description = Cells and rectangles, such as C3 D4 F1-F6
    .value = value
    .value-description = Rads a turn, or how good the cover is
command-map-show = show
    .description = The map, with who stands where and how far from you
command-map-off = off
    .description = GM: put the map away
parameter-to = to
    .description = On a map: a cell such as D7, or a character to move next to

map-heading = 🗺️ **{ $columns }×{ $rows }** · { $grid } · { $scale } m to a cell
map-laid =
    A new map. `/map show` shows it.
    { $map }
map-next-steps = Next: `/map place` for the characters, and `/map draw` for walls and cover.{ $replaced ->
        [yes] {" "}The old map and its tokens are gone; `/gm undo` brings them back.
       *[no] {""}
    }
map-as-it-is = The map as you see it now.
map-removed = 🗺️ The map is put away.
map-drawn = 🗺️ { $kind ->
        [clear] Cleared: { $area }
       *[other] { map-legend-terrain }
    }
map-place = { $who } · { $cell }
map-placed = 🗺️ { $places }
map-taken-off = 🗺️ Off the map: { $who }
map-take-off = Take off the map
map-empty = Nobody is on it yet: `/map place`.
map-legend-line = { $label } { $who } · { $cell }{ $remarks ->
        [none] {""}
       *[other] {" "}· { $remarks }
    }
map-legend-terrain = { $kind ->
        [wall] 🧱 Wall
        [rough] ⛰️ Rough ground
        [cover] 🛡️ Cover
        [radiation] ☢️ Radiation
       *[fire] 🔥 Fire
    }{ $value ->
        [none] {""}
       *[other] {" "}{ $value }
    }: { $area }
map-remark-unseen = behind a wall
map-remark-cover = in cover
map-remark-down = down
map-remark-hidden = hidden from players

map-scale-limit = A cell is from 0.1 to 1,000 metres.
map-picture-pixels = That picture has over { $millions } million pixels. Scale it down and send it again.
map-picture-unreadable = That file is not a PNG, JPEG or WebP picture, or it is damaged.
map-rads-needed = Radiation needs a `value`: the rads taken by whoever ends a turn there.
map-value-idle = Only cover and radiation take a `value`.
map-wall-on-token = { $who } stands at { $cell }, where the wall would be. Move them first with `/map place`.
map-all-walls = All of that is wall. Remove it first with the kind `clear`.
map-only-drawn = This game has no rule for { $kind }, so it is only drawn, and its effect is yours to judge.
map-place-in-fight = In a fight, only the GM places characters. Move with `/act move to:`.
map-cell-wall = { $cell } is a wall.
map-cell-held = { $who } is already at { $cell }. To stand next to them, give their name as `at`.
map-no-room = There is room there for { $free } of the { $count }. Choose a more open place.
map-fights-elsewhere = { $who } is in a fight in another channel, so this place counts only after it.

help-title-map = The map
help-map =
    With a map, I work out distance, reach, sight and cover. The fight’s tracker shows it: discs are players’ characters, and squares are NPCs.
    `/map show` — the picture, and how far everyone is from you
    `/map place` — put your character on it before a fight
    `/act move to:D7` — move; `to` may also be a character, and suggests where to go
    {""}**For the GM**
    `/map new size:12x8` — hexes or squares, over your own picture if you like
    `/map place who:Mummy-* at:F5` — a group fills the nearest cells
    `/map draw kind:wall area:C3 F1-F6` — walls, rough ground, cover, radiation and fire
    `/map off` — play without it again
