- name: Anselm
  attributes: {strength: 50, build: 55, endurance: 50, speed: 60}
  skills: {brawl: 40, fencing: 65, firearms: 35, dodge: 40, athletics: 45, medicine: 20}
  max_hp: 12
  armour: 1
  defence: parry
  weapons:
    - {name: Sword, skill: fencing, damage: 1d8, type: lethal}
    - {name: Pistol, skill: firearms, damage: 1d10, type: lethal}
- name: Martha
  gender: female
  attributes: {strength: 40, build: 45, endurance: 60, speed: 70}
  skills: {brawl: 30, fencing: 40, throwing: 55, dodge: 60, athletics: 55, medicine: 65}
  max_hp: 11
  kit: true
  defence: dodge
  weapons:
    - {name: Knife, skill: throwing, damage: 1d4+1, type: lethal}
- name: Bravo-1
  npc: true
  attributes: {strength: 55, build: 50, endurance: 45, speed: 50}
  skills: {brawl: 35, fencing: 55, dodge: 30, athletics: 40}
  max_hp: 12
  riposte: now
  weapons:
    - {name: Rapier, skill: fencing, damage: 1d6+1, type: lethal}
- name: Bruiser
  npc: true
  gender: male
  attributes: {strength: 75, build: 80, endurance: 65, speed: 30}
  skills: {brawl: 60, dodge: 15}
  max_hp: 15
  defence: none
  weapons:
    - {name: Knuckleduster, skill: brawl, damage: 1d4+1, type: blunt}
