- system: sonne
  name: Гвоздь
  npc: false
  defence: auto
  level: 4
  attributes: {strength: 7, perception: 6, endurance: 7, charisma: 3, intelligence: 4, agility: 7, luck: 6}
  tagged: [small_guns, fencing, kung_fu]
  perks: [toughness]
  skill_points: {fencing: 13, small_guns: 26}
  armour: 20
  armour_class: 0
  weapons:
  - {name: Орёл, skill: small_guns, ammo: '44'}
  load: 0
  machine: false
  money: 0
  xp: 0
  state:
    conditions:
    - {id: shock, rounds: 1}
    - {id: winded}
    - {id: bleeding}
    wounds:
    - {location: body, open: 13}
    limbs: {body: 14}
    radiation: 0
    lost_endurance: 0
    dressings: 0
    rest_days: 0
  derived:
    hp: 42
    max_hp: 55
    ap: 2
    evasion: 31
    initiative: 12
    carry: 200
    healing_rate: 2
    poison_resistance: 35
    radiation_resistance: 14
    unspent_points: 0
    attributes: {strength: 7, perception: 6, endurance: 7, charisma: 3, intelligence: 4, agility: 7, luck: 6}
    skills: {small_guns: 85, big_guns: 21, energy_weapons: 21, kung_fu: 53, fencing: 69, throwing: 33,
      driving: 26, mechanics: 16, gadgets: 23, science: 16, herbalism: 36, medicine: 20, speech: 15, barter: 12,
      gambling: 30, stealth: 26, survival: 22, shamanism: 24}

- system: sonne
  name: Лиса
  npc: false
  defence: auto
  level: 1
  attributes: {strength: 4, perception: 7, endurance: 5, charisma: 4, intelligence: 8, agility: 6, luck: 6}
  armour: 0
  armour_class: 0
  load: 0
  machine: false
  fixed: {herbalism: 60, medicine: 60}
  items:
  - {name: Верёвка, weight: 5}
  money: 25
  xp: 0
  state:
    conditions:
    - {id: own, label: Похмелье, effect: tests -10}
    radiation: 270
    lost_endurance: 0
    dressings: 0
    rest_days: 0
  derived:
    hp: 29
    max_hp: 29
    ap: 8
    evasion: 27
    initiative: 14
    carry: 125
    healing_rate: 1
    poison_resistance: 25
    radiation_resistance: 10
    unspent_points: 0
    attributes: {strength: 4, perception: 7, endurance: 5, charisma: 4, intelligence: 8, agility: 6, luck: 6}
    skills: {small_guns: 29, big_guns: 12, energy_weapons: 18, kung_fu: 45, fencing: 35, throwing: 25,
      driving: 26, mechanics: 32, gadgets: 23, science: 32, herbalism: 60, medicine: 60, speech: 20, barter: 16,
      gambling: 30, stealth: 23, survival: 26, shamanism: 26}

- system: sonne
  name: Рейдер
  npc: true
  hidden: false
  defence: auto
  level: 1
  attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
  armour: 30
  armour_class: 0
  weapons:
  - {name: Дубина, skill: fencing, damage: '6', ap: 3}
  load: 0
  machine: false
  fixed: {evasion: 0, fencing: 75, max_hp: 60}
  money: 0
  xp: 0
  state: {radiation: 0, lost_endurance: 0, dressings: 0, rest_days: 0}
  derived:
    hp: 60
    max_hp: 60
    ap: 7
    evasion: 0
    initiative: 10
    carry: 150
    healing_rate: 1
    poison_resistance: 25
    radiation_resistance: 10
    unspent_points: 0
    attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
    skills: {small_guns: 25, big_guns: 15, energy_weapons: 15, kung_fu: 45, fencing: 75, throwing: 25,
      driving: 20, mechanics: 20, gadgets: 20, science: 20, herbalism: 30, medicine: 20, speech: 25, barter: 20,
      gambling: 25, stealth: 20, survival: 20, shamanism: 20}

- system: sonne
  name: Рейдер-1
  npc: true
  hidden: false
  defence: auto
  level: 1
  attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
  armour: 30
  armour_class: 0
  weapons:
  - {name: Дубина, skill: fencing, damage: '6', ap: 3}
  load: 0
  machine: false
  fixed: {evasion: 0, fencing: 75, max_hp: 60}
  money: 0
  xp: 0
  state: {radiation: 0, lost_endurance: 0, dressings: 0, rest_days: 0}
  derived:
    hp: 60
    max_hp: 60
    ap: 7
    evasion: 0
    initiative: 10
    carry: 150
    healing_rate: 1
    poison_resistance: 25
    radiation_resistance: 10
    unspent_points: 0
    attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
    skills: {small_guns: 25, big_guns: 15, energy_weapons: 15, kung_fu: 45, fencing: 75, throwing: 25,
      driving: 20, mechanics: 20, gadgets: 20, science: 20, herbalism: 30, medicine: 20, speech: 25, barter: 20,
      gambling: 25, stealth: 20, survival: 20, shamanism: 20}

- system: sonne
  name: Рейдер-3
  npc: true
  hidden: true
  defence: auto
  level: 1
  attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
  armour: 30
  armour_class: 0
  weapons:
  - {name: Дубина, skill: fencing, damage: '6', ap: 3}
  load: 0
  machine: false
  fixed: {evasion: 0, fencing: 75, max_hp: 60}
  money: 0
  xp: 0
  state: {radiation: 0, lost_endurance: 0, dressings: 0, rest_days: 0}
  derived:
    hp: 60
    max_hp: 60
    ap: 7
    evasion: 0
    initiative: 10
    carry: 150
    healing_rate: 1
    poison_resistance: 25
    radiation_resistance: 10
    unspent_points: 0
    attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
    skills: {small_guns: 25, big_guns: 15, energy_weapons: 15, kung_fu: 45, fencing: 75, throwing: 25,
      driving: 20, mechanics: 20, gadgets: 20, science: 20, herbalism: 30, medicine: 20, speech: 25, barter: 20,
      gambling: 25, stealth: 20, survival: 20, shamanism: 20}
