# yaml-language-server: $schema=../../docs/own-game.schema.json
game: {en: Lantern, ru: Фонарь}
help:
  en: Delvers go under the hill with a d20, a blade and too little oil.
  ru: Искатели уходят под холм с d20, клинком и скудным запасом масла.

stats:
  might: {name: {en: Might, ru: Мощь}, default: 1, min: -2, max: 5}
  grace: {name: {en: Grace, ru: Проворство}, default: 1, min: -2, max: 5}
  wits: {name: {en: Wits, ru: Смекалка}, default: 1, min: -2, max: 5}
  mail: {name: {en: Mail, ru: Доспех}, min: 0, max: 6}

derived:
  guard: {name: {en: Guard, ru: Оборона}, formula: 10 + grace + mail}

pools:
  life: {name: {en: Life, ru: Жизнь}, max: 10 + 2 * might}
  oil: {name: {en: Oil, ru: Масло}, max: 3}
health: life

weapon: {damage: 1d3, range: 1}

conditions:
  burning: {name: {en: Burning, ru: Горит}}
  limping: {name: {en: Limping, ru: Хромает}, modifiers: {grace: -2}}
  braced: {name: {en: Braced, ru: В стойке}, modifiers: {guard: 4}}
  reeling: {name: {en: Reeling, ru: Оглушён}, helpless: true}

initiative: 1d20 + {wits}
actions: 2
speed: 3 if limping else 5

check:
  - roll: {test: "{1 + max(0, advantage)}d20kh1"}
  - if: test + value + modifier >= 12
    then: [success, {say: {en: Success, ru: Успех}}]
    else: [{say: {en: Failure, ru: Провал}}]

attack:
  strike:
    name: {en: Strike, ru: Удар}
    help: {en: d20 against Guard; a 20 doubles the damage, ru: d20 против Обороны; 20 удваивает урон}
    steps:
      - roll: {hit: 1d20}
      - let: {skill: actor.might if weapon.range == 1 else actor.grace}
      - if: hit < 20 and hit + skill + modifier < target.guard
        then: [{say: {en: A miss., ru: Мимо.}}, stop]
      - roll: {damage: "{weapon.damage} * {2 if hit == 20 else 1}"}
      - if: hit == 20
        then: [{say: {en: A perfect blow!, ru: Безупречный удар!}}]
      - hurt: damage
      - if: hit == 20 and not target.dead
        then:
          - roll: {injury: 1d6}
          - table: {name: injuries, row: injury}
  flask:
    name: {en: Throw oil, ru: Метнуть масло}
    help: {en: Sets the target alight for two rounds, ru: Поджигает цель на два раунда}
    cost: 2
    steps:
      - if: actor.oil == 0
        then: [{refuse: {en: The oil is gone., ru: Масло кончилось.}}]
      - change: {actor.oil: -1}
      - condition: {who: target, add: burning, rounds: 2}

damage:
  - change: {target.life: -amount}
  - if: target.life > 0
    then: [stop]
  - if: target.npc or target.unconscious
    then: [{condition: {who: target, add: dead}}]
    else: [{condition: {who: target, add: unconscious}}]

heal:
  bind:
    name: {en: Bind wounds, ru: Перевязать}
    help: {en: Gives back d4 + Wits, ru: Возвращает d4 + Смекалка}
    cost: 2
    steps:
      - if: target.life == target.max_life
        then: [{refuse: {en: There is no wound to bind., ru: Перевязывать нечего.}}]
      - roll: {amount: "1d4 + {actor.wits}"}
      - change:
          target.life: max(1, amount)
      - condition: {who: target, remove: unconscious}

act:
  brace:
    name: {en: Brace, ru: Встать в стойку}
    help: {en: +4 Guard until your next turn ends, ru: +4 к Обороне до конца следующего хода}
    steps: [{condition: {who: actor, add: braced, rounds: 1}}]
  smother:
    name: {en: Smother the flames, ru: Сбить пламя}
    steps:
      - if: not target.burning
        then: [{refuse: {en: Nothing is burning., ru: Тушить нечего.}}]
      - condition: {who: target, remove: burning}

round:
  - if: actor.burning
    then: [{roll: {fire: 1d4}}, {hurt: fire}]

day:
  - if: resting
    then:
      - change: {actor.life: 3 + actor.might, actor.oil: 1}
      - condition: {who: actor, remove: unconscious}
      - condition: {who: actor, remove: limping}

tables:
  injuries:
    name: {en: Injuries, ru: Увечья}
    critical: true
    rows:
      1-3: {en: It will ache before rain., ru: Теперь будет ныть к дождю.}
      4-5:
        text: {en: A knee gives way., ru: Колено подламывается.}
        steps: [{condition: {who: target, add: limping}}]
      6:
        text: {en: The lantern seems to be everywhere at once., ru: Фонарь двоится и троится в глазах.}
        steps: [{condition: {who: target, add: reeling, rounds: 1}}]

party:
  - {name: Marta, might: 3, mail: 2, weapons: [{name: Axe, damage: 1d8}]}
  - {name: Finn, grace: 3, wits: 2, weapons: [{name: Bow, damage: 1d6, range: 12}]}
  - {name: Ghoul-1, npc: true, might: 0, weapons: [{name: Claws, damage: 1d4}]}
  - {name: Ghoul-2, npc: true, might: 0, weapons: [{name: Claws, damage: 1d4}]}

examples:
  - name: A total that meets Guard hits
    actor: {might: 2, weapons: [{name: Axe, damage: 1d8}]}
    attack: strike
    faces: {hit: [9], damage: [5]}
    expect: {target.life: 7}
  - name: A 20 doubles the damage and injures
    attack: strike
    faces: {hit: [20], damage: [3], injury: [4]}
    expect: {target.life: 6, target.limping: 1, target.guard: 9}
  - name: No oil, no fire
    actor: {state: {pools: {oil: 0}}}
    attack: flask
    refused: true
    says: The oil is gone
  - name: Fire burns at the end of a round
    actor: {state: {conditions: [{id: burning}]}}
    round: 1
    faces: {fire: [3]}
    expect: {actor.life: 9}
