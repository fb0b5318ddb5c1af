- system: heresy
  name: Кассия
  npc: false
  defence: none
  characteristics: {ws: 35, bs: 42, s: 30, t: 34, ag: 32, int: 30, per: 30, wp: 30, fel: 30}
  max_wounds: 12
  fate: 0
  skills: {dodge: 0}
  size: average
  fear: 0
  armour: 3
  primitive_armour: false
  exposed: [head, arms]
  money: 0
  xp: 300
  state: {damage: 0, critical: 0, fatigue: 0, insanity: 0, corruption: 0, fate_spent: 0, aided: false,
    convalescence: 0, bed_rest: 0, breather: 0}
  derived:
    hp: 12
    max_hp: 12
    fate: 0
    move: 3
    characteristics: {ws: 35, bs: 42, s: 30, t: 34, ag: 32, int: 30, per: 30, wp: 30, fel: 30}
    bonuses: {ws: 3, bs: 4, s: 3, t: 3, ag: 3, int: 3, per: 3, wp: 3, fel: 3}
    skills: {dodge: 32}
