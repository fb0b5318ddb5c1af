# Round numbers, so that each case can be worked in one's head. With every attribute at 5:
# health 30, 7 AP, evasion 24. Both weapons deal 10 at efficiency 0.
plain:
  attributes: &average {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
hero:
  attributes: *average
  fixed: {small_guns: 80, fencing: 80, throwing: 80, herbalism: 60, medicine: 60, mechanics: 60, survival: 60}
  weapons:
    - {name: gun, skill: small_guns, damage: 10, range: 10}
    - {name: club, skill: fencing, damage: 10}
pal:
  attributes: *average
  fixed: {max_hp: 90, evasion: 0}
foe:
  npc: true
  fixed: {max_hp: 300, evasion: 0, fencing: 80}
  weapons:
    - {name: club, skill: fencing, damage: 10}
