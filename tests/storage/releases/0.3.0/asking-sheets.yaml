- system: own
  name: Ида
  npc: false
  defence: ask
  stats: {might: 2}
  money: 0
  xp: 0
  state:
    pools: {life: 100, luck: 50}
    rested: 0
    rest_balance: 0
  derived: {hp: 100, max_hp: 100}

- system: own
  name: Ян
  npc: false
  defence: ask
  stats: {might: 2}
  money: 0
  xp: 0
  state:
    pools: {life: 100, luck: 50}
    rested: 0
    rest_balance: 0
  derived: {hp: 100, max_hp: 100}

- system: own
  name: Враг
  npc: true
  hidden: false
  defence: ask
  stats: {might: 2}
  money: 0
  xp: 0
  state:
    pools: {life: 100, luck: 50}
    rested: 0
    rest_balance: 0
  derived: {hp: 100, max_hp: 100}
