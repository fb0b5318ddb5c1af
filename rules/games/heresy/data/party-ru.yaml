- name: Кассия
  characteristics: {ws: 35, bs: 42, s: 30, t: 34, ag: 36, int: 30, per: 33, wp: 31, fel: 30}
  max_wounds: 12
  fate: 2
  skills: {dodge: 0, awareness: 10}
  armour: {head: 0, body: 3, arms: 3, legs: 3}
  weapons:
    - {name: Автоган, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 90, magazine: 30}
    - {name: Нож, class: melee, damage: 1d5, type: rending, qualities: [primitive]}
- name: Мордекай
  characteristics: {ws: 41, bs: 30, s: 36, t: 40, ag: 28, int: 43, per: 30, wp: 38, fel: 27}
  max_wounds: 13
  fate: 1
  skills: {medicae: 10, forbidden_lore: 0}
  armour: 3
  weapons:
    - {name: Цепной меч, class: melee, damage: 1d10+2, type: rending, pen: 2, qualities: [tearing]}
    - {name: Лазпистолет, class: pistol, damage: 1d10+2, type: energy, range: 30, magazine: 30}
- name: Еретик
  npc: true
  characteristics: {ws: 40, bs: 28, s: 35, t: 32, ag: 30}
  max_wounds: 8
  armour: {body: 2}
  weapons:
    - {name: Тесак, class: melee, damage: 1d10+1, type: rending}
    - {name: Обрез, class: basic, damage: 1d10+4, type: impact, range: 10}
