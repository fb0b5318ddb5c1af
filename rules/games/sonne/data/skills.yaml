# Each skill's starting value.
small_guns: 5 + 4*agility
big_guns: 3*strength
energy_weapons: 3*agility
kung_fu: 25 + 2*(agility + strength)
fencing: 15 + 2*(agility + strength)
throwing: 5 + 2*(agility + strength)
driving: 2*(agility + perception)
mechanics: 4*intelligence
gadgets: 10 + perception + agility
science: 4*intelligence
herbalism: 10 + 2*(perception + endurance)
medicine: 2*(intelligence + perception)
speech: 5*charisma
barter: 4*charisma
gambling: 5*luck
stealth: 5 + 3*agility
survival: 2*(endurance + intelligence)
shamanism: 2*(perception + luck)
