command-map = map
    .description = The battle map of this channel or thread
command-map-new = new
    .description = GM: lay out a map here. With no options, paste a plan
    .size = size
    .size-description = Columns by rows, such as 12x8; up to 100x100
    .file = file
    .file-description = A plan in text, or a One Page Dungeon file
    .fog = fog
    .fog-description = Players see only what the party has seen; on for a plan or a file
    .light = light
    .light-description = How many cells one can see; 12 by default
    .grid = grid
    .grid-description = Squares for a plan or a file, and otherwise hexes
    .scale = scale
    .scale-description = Metres to a cell; 2 by default
    .picture = picture
    .picture-description = A PNG, JPEG or WebP to draw the grid over
command-map-place = place
    .description = Put characters on the map. A player places their own, before a fight
    .at = at
    .at-description = A cell such as C4, @ for the entrance, or a character to stand by; - takes them off
command-map-draw = draw
    .description = GM: draw walls, doors, traps, notes, rough ground, cover, radiation or fire
    .kind = kind
    .kind-description = What to draw
    .area = area
    .area-description = Cells and rectangles, such as C3 D4 F1-F6
    .value = value
    .value-description = Rads a turn, how good the cover is, or a lock’s modifier
    .text = text
    .text-description = A note’s words, or what is posted when a trap springs
    .dice = dice
    .dice-description = A trap’s damage, such as 2d6
    .key = key
    .key-description = The name of the thing that opens a locked door
command-map-reveal = reveal
    .description = GM: show players a part of the map, as if they had explored it
    .area = area
    .area-description = Cells and rectangles, such as C3 D4 F1-F6
command-map-conceal = conceal
    .description = GM: put a part of the map back under fog
    .area = area
    .area-description = Cells and rectangles, such as C3 D4 F1-F6
command-map-save = save
    .description = GM: keep this map with its NPCs, to load it in any channel
    .name = name
    .name-description = What to call it
command-map-load = load
    .description = GM: bring a saved map here, with its NPCs
    .name = name
    .name-description = The saved map
command-map-list = list
    .description = GM: the saved maps
command-map-delete = delete
    .description = GM: delete a saved map
    .name = name
    .name-description = The saved map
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
map-next-steps = Next: `/map place` for the characters, and `/map draw` for walls and cover.
map-next-steps-entrance = Next: `/map place who:… at:@` puts the party at the entrance, and `/map draw` adds traps, keys and notes.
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
        [door] 🚪 Door
        [locked] 🔒 Locked door
        [secret] 🚪 Secret door
        [trap] ⚠️ Trap
        [note] 📜 Note
        [gm_note] 📜 Your note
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
map-value-idle = Only cover, radiation and a locked door take a `value`.
map-wall-on-token = { $who } stands at { $cell }, where the wall or door would be. Move them first with `/map place`.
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
    `/turn` — outside a fight: doors, passages, searching and following, each in one tap
    `/act open`, `close`, `unlock`, `force`, `search`, `follow` — the same by command
    {""}**For the GM**
    `/map new` — paste a plan, or attach it or a One Page Dungeon as `file`; it comes with fog
    `/map new size:12x8` — hexes or squares, over your own picture if you like
    `/map place who:Mummy-* at:F5` — a group fills the nearest cells
    `/map draw kind:wall area:C3 F1-F6` — walls, doors, traps, notes, cover and hazards
    `/map reveal`, `conceal` — lift the fog from an area, or put it back
    `/map save`, `load`, `list`, `delete` — prepare a map in private, and bring it here with its NPCs
    `/map off` — play without it again
