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
