- system: duel
  name: Ансельм
  npc: false
  defence: none
  attributes: {strength: 50, build: 55, endurance: 50, speed: 60}
  skills: {dodge: 40, fencing: 55, medicine: 50}
  max_hp: 12
  armour: 1
  protection: 0
  initiative: 0
  kit: false
  riposte: ask
  weapons:
  - {name: Шпага, skill: fencing, damage: 1d8, type: lethal}
  money: 0
  xp: 0
  state: {blunt: 0, lethal: 2, wound_age: 0, aided: false, beaten: false, rested: 0}
  derived: {hp: 10, max_hp: 12}

- system: duel
  name: Бруно
  npc: true
  hidden: false
  defence: none
  attributes: {strength: 50, build: 55, endurance: 50, speed: 60}
  skills: {dodge: 40, fencing: 55, medicine: 50}
  max_hp: 12
  armour: 1
  protection: 0
  initiative: 0
  kit: false
  riposte: ask
  weapons:
  - {name: Шпага, skill: fencing, damage: 1d8, type: lethal}
  money: 0
  xp: 0
  state: {blunt: 0, lethal: 0, wound_age: 0, aided: false, beaten: false, rested: 0}
  derived: {hp: 12, max_hp: 12}
