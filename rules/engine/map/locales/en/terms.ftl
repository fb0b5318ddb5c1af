terrain-wall = wall
terrain-rough = rough
    .also = rough ground, difficult
terrain-cover = cover
terrain-radiation = radiation
terrain-fire = fire
terrain-clear = clear
    .also = erase

grid-hex = hex
    .also = hexes
grid-square = square
    .also = squares

terrain-door = door
terrain-locked = locked door
terrain-secret = secret door
terrain-trap = trap
terrain-note = note
terrain-gm_note = GM’s note
    .also = gm note

act-open = open
    .help = Open a neighbouring door.
act-close = close
    .help = Close a neighbouring door.
act-unlock = unlock
    .also = pick lock
    .help = Pick the lock of a neighbouring door. One try in a game hour.
act-force = force
    .help = Break a neighbouring door open for good. One try in a game hour.
act-search = search
    .help = Look for secret doors and traps within 2 cells. The roll is blind.
act-follow = follow
    .help = Outside a fight, walk behind the target until you move by yourself.
choice-go_on = Go on

direction-north = north
direction-north_east = north-east
direction-east = east
direction-south_east = south-east
direction-south = south
direction-south_west = south-west
direction-west = west
direction-north_west = north-west
