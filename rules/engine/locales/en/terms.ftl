choice-roll = Roll
