# Fencing 55: hard up to 27, legendary up to 11. Brawl and Dodge 40: 20 and 8. Everything at 50: 25 and 10.
ann: &duellist
  attributes: {strength: 50, build: 55, endurance: 50, speed: 60}
  skills: {brawl: 40, fencing: 55, throwing: 20, firearms: 30, archery: 35, dodge: 40, athletics: 50, medicine: 50}
  max_hp: 12
  armour: 1
  defence: none
  weapons:
    - {name: sword, skill: fencing, damage: 1d8}
    - {name: club, skill: fencing, damage: 1d6, type: blunt}
    - {name: knife, skill: throwing, damage: 1d4}
    - {name: pistol, skill: firearms, damage: 1d10}
    - {name: bow, skill: archery, damage: 1d6}
    - {name: bomb, skill: throwing, damage: 2d4, type: ultimate}
bob: *duellist
cid: *duellist
