# Uses every key of the format, for the fuzz test to change at random.
game: Every key
words:
  type: [cut, fire]
  location: {head: Head, body: {en: Body, ru: Тело}}
stats:
  might: {default: 3, min: 0, max: 9}
  armour: {per: location, default: {general: 1, head: 2}}
  ticks: {per: stats}
  calling: {of: type, default: cut}
derived:
  soak: {per: location, formula: "armour + (location == head)"}
  guard: soak[head] + brute + items.salve
pools:
  wounds: {max: 9 + might, counts: up}
  luck: {max: 6, start: 2, rollable: true}
  limb: {per: location, max: 3 + soak}
health: wounds
shared:
  heat: {max: 9, start: 1}
weapon:
  damage: 1d6
  type: {of: type, default: cut}
  skill: {of: stats, default: might}
features:
  brute: {name: Brute, modifiers: {might: 1, max_luck: might, armour: {head: 1}}}
conditions:
  bloodied: {while: wounds * 2 >= max_wounds, modifiers: {tests: -luck}}
  fading: {helpless: true, lasts: "{might}m", ends: [{condition: {who: actor, add: dead}}]}
initiative: 1d6 + {guard}
round_seconds: 10
check:
  - roll: {test: 2d6}
  - {ask: spend, number: {min: 0, max: actor.luck}, default: 1}
  - reroll: {name: test, lowest: spend, if: test < 20}
  - change: {"actor.ticks[stat]": 1}
  - if: count(test >= 5) > 0
    then: [success]
  - result: {show: highest(test), rank: test + value + modifier}
rules:
  blow:
    - roll: {damage: "{weapon.damage}"}
    - let: {type: weapon.type}
    - match: damage
      cases:
        1: [{drop: actor.weapon}, stop]
        2-5: [{hurt: "damage + actor[weapon.skill] - cover"}]
        else: [{hurt: most(weapon.damage)}, {take: target.weapon}]
  singe: [{let: {type: fire}}, {hurt: {who: target, amount: 1}}]
attack:
  strike:
    cost: 1 + actor.bloodied
    steps:
      - ask: defence
        who: target
        text: "A blow to the {location}"
        default: take
        choices:
          take: {name: Take it, steps: [{do: blow}]}
          counter: {if: target.luck > 0, steps: [{do: blow, swap: true}]}
  blast:
    targets: many
    range: 3 * actor.might
    weapon: false
    steps:
      - {do: singe, each: enemies, within: 2}
      - {do: singe, times: 2, until: target.bloodied}
act:
  pray: {anytime: true, steps: [{ask: god, who: gm, of: type}, {set: {actor.calling: god}}]}
  doom: {gm: true, steps: [{table: {name: scars, row: shared.heat, who: actor}}]}
damage:
  - change: {target.wounds: amount, "target.limb[location]": -1, shared.heat: type == fire}
  - if: target.wounds == target.max_wounds
    then: [{condition: {who: target, add: fading, lasts: "{amount}h"}}]
tables:
  scars: {critical: true, rows: {1: A scratch, 2+: {text: A scar, steps: [{change: {target.items.salve: 1}}]}}}
when:
  fight_start: [{set: {actor.luck: 2}}]
  turn_start: [{change: {actor.limb: 1}}]
  turn_end: [{if: actor.npc, then: [{refuse: No}]}]
  fight_end: [{say: Over}]
  every 12h: [{change: {actor.wounds: -1}}]
  rest 8h: [{set: {actor.luck: actor.max_luck}}]
cover: [{let: {cover: amount * 2}}]
fire: [{do: singe}]
radiation: [{hurt: amount}]
exploring: {force: might}
creation: {points: 5, stats: [might]}
catalogue:
  things:
    - {name: Salve, id: salve, price: 2, use: [{change: {actor.wounds: -2}}]}
    - {name: Helm, worn: {armour: {head: 1}}}
    - {name: Axe, kind: weapon, damage: 1d8}
  creatures: [{name: Wolf, might: 2}]
  kits: [{name: Guard, features: [brute], items: [Axe, Helm]}]
examples:
  - name: A counter
    attack: strike
    aim: head
    shared: {heat: 3}
    answers: {defence: counter}
    faces: {damage: [2]}
    expect: {actor.wounds: 5, actor.calling: cut, shared.heat: 3}
  - {name: A salve, actor: {items: [Salve]}, use: salve, expect: {actor.items.salve: 0}}
  - {name: A rest, rest: 8h, expect: {actor.luck: 6}}
