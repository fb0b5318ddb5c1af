- name: Гвоздь
  level: 4
  attributes: {strength: 7, perception: 6, endurance: 7, charisma: 3, intelligence: 4, agility: 7, luck: 6}
  tagged: [small_guns, fencing, kung_fu]
  perks: [toughness]
  skill_points: {small_guns: 26, fencing: 13}
  armour: 20
  weapons:
    - {name: Орёл, skill: small_guns, ammo: "44", magazine: 8}
    - {name: Мачете, skill: fencing, damage: 7}
- name: Лиса
  level: 4
  attributes: {strength: 4, perception: 7, endurance: 5, charisma: 4, intelligence: 8, agility: 6, luck: 6}
  tagged: [herbalism, medicine, small_guns]
  traits: [gifted]
  perks: [healer]
  skill_points: {herbalism: 22, medicine: 22, small_guns: 10}
  armour: 10
  weapons:
    - {name: Трещотка, skill: small_guns, ammo: 9mm, burst: 5, magazine: 30}
  drugs:
    - {name: Стимпак, heals: 2d10, count: 3}
- &mummy
  name: Мумия-1
  npc: true
  creature: mummy
  armour: 50
  fixed: {max_hp: 30, ap: 5, evasion: 0, fencing: 75}
  weapons:
    - {name: Дубина, skill: fencing, damage: 6, ap: 3}
- {<<: *mummy, name: Мумия-2}
