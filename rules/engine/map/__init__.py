"""Characters on a battle map, in any game: positions, routes, reach and hazards."""
