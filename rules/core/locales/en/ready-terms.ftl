system-fantasy = Fantasy d20
system-heist = Heist
system-horror = Horror d100
system-wasteland = Wasteland
