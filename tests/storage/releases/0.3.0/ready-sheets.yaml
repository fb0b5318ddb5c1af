- system: own
  name: Грач
  npc: false
  defence: ask
  stats: {calling: fighter, level: 1, str: 16, dex: 13, con: 15, int: 8, wis: 13, cha: 10, armour: 10,
    bulk: 0, shield: 0, attack: 0, resists: 0}
  weapons:
  - {name: Длинный меч, damage: 1d8, type: slashing}
  - {name: Арбалет, damage: 1d8, type: piercing, style: ranged, range: 16}
  items:
  - {name: Кольчуга, worn: true, while_worn: 'armour +6, bulk +2'}
  - {name: Щит, worn: true, while_worn: shield +2}
  - {name: Верёвка}
  money: 10
  xp: 0
  state:
    pools: {hp: 7, hit_dice: 1, slots1: 0, slots2: 0, slots3: 0, saves: 0, failures: 0}
    rested: 0
    rest_balance: 0
  derived: {hp: 7, max_hp: 12, proficiency: 2, ac: 18, hit_die: 10, magic: 1, spell_dc: 11, str_save: 5,
    dex_save: 1, con_save: 4, int_save: -1, wis_save: 1, cha_save: 0, athletics: 5, stealth: 1, locks: 1,
    arcana: -1, lore: -1, perception: 3, medicine: 1, persuasion: 0}

- system: own
  name: Гоблин-1
  npc: true
  hidden: false
  defence: ask
  stats: {calling: fighter, level: 1, str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8, armour: 10, bulk: 0,
    shield: 0, attack: 0, resists: 0}
  full_health: 7
  weapons:
  - {name: Сабля, damage: 1d6, type: slashing, style: finesse}
  - {name: Короткий лук, damage: 1d6, type: piercing, style: ranged, range: 16}
  items:
  - {name: Кожаный доспех, worn: true, while_worn: armour +1}
  - {name: Щит, worn: true, while_worn: shield +2}
  money: 0
  xp: 0
  state:
    pools: {hp: 7, hit_dice: 1, slots1: 0, slots2: 0, slots3: 0, saves: 0, failures: 0}
    rested: 0
    rest_balance: 0
  derived: {hp: 7, max_hp: 7, proficiency: 2, ac: 15, hit_die: 10, magic: -1, spell_dc: 9, str_save: -1,
    dex_save: 2, con_save: 0, int_save: 0, wis_save: -1, cha_save: -1, athletics: -1, stealth: 2, locks: 2,
    arcana: 0, lore: 0, perception: -1, medicine: -1, persuasion: -1}
