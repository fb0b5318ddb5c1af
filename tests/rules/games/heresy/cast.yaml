# Everyone has a Toughness Bonus of 3, so with armour 3 they soak 6.
cassia:
  characteristics: {ws: 35, bs: 42, s: 30, t: 34, ag: 32, int: 30, per: 30, wp: 30, fel: 30}
  max_wounds: 12
  fate: 2
  skills: {dodge: 0}
  armour: 3
  defence: none
  weapons:
    - {name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 90}
    - {name: chainsword, class: melee, damage: 1d10+2, type: rending, pen: 2, qualities: [tearing]}
    - {name: club, class: melee, damage: 1d10, type: impact, pen: 1, qualities: [primitive]}
    - {name: pistol, class: pistol, damage: 1d10+2, type: energy, rate: S/3/-, range: 30, magazine: 4}
medic:
  characteristics: {ws: 30, bs: 30, s: 30, t: 30, ag: 30, int: 42, per: 30, wp: 30, fel: 30}
  max_wounds: 10
  skills: {medicae: 10}
  defence: none
heretic:
  npc: true
  characteristics: {ws: 50, bs: 42, t: 34, ag: 32}
  max_wounds: 40
  skills: {dodge: 0}
  armour: 3
  defence: none
  weapons:
    - {name: sword, class: melee, damage: 1d10+2, type: rending, pen: 2}
    - {name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 90}
