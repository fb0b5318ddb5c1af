# Each part of the body: how hard it is to hit, its chain of critical events, and what its damage does.
body:
  armour_class: 0
  chain:
    - {conditions: [shock]}
    - {conditions: [winded]}
    - {conditions: [prone]}
    - {conditions: [pain_shock]}
    - {conditions: [unconscious]}
  penetration: 2
  loses: [endurance]
  damaged: {implies: [winded]}
  destroyed:
    implies: [winded]
    modifiers:
      - {quantity: strength, add: -5}
      - {quantity: agility, add: -5}
      - {quantity: endurance, add: -5}
      - {quantity: skill_test, add: -20}
leg:
  armour_class: 1
  damage_chance: 10
  power: d3
  chain:
    - {conditions: [shock]}
    - {conditions: [prone]}
    - {conditions: [pain_shock]}
    - {limb: 25}
    - {conditions: [unconscious]}
  penetration: 2
  loses: [agility]
  damaged: &lame
    modifiers:
      - {quantity: move_cost, percent: 200}
      - {quantity: evasion, becomes: 0}
  destroyed: *lame
arm:
  armour_class: 2
  damage_chance: 10
  power: d3
  chain:
    - {conditions: [disarmed]}
    - {conditions: [pain_shock]}
    - {limb: 25}
    - {conditions: [prone]}
    - {conditions: [unconscious]}
  penetration: 2
  loses: [strength]
groin:
  armour_class: 2
  damage_chance: 15
  power: d6
  chain:
    - {conditions: [pain_shock]}
    - {conditions: [stunned, prone]}
    - {limb: 3d10}
    - {conditions: [unconscious]}
  penetration: d6
  loses: [agility, endurance]
  damaged: *lame
  destroyed: *lame
head:
  armour_class: 3
  damage_chance: 15
  power: d10
  chain:
    - {conditions: [stunned]}
    - {conditions: [pain_shock]}
    - {conditions: [prone], limb: 2d10}
    - {conditions: [unconscious], every: 2}
  penetration: d10
  loses: [intelligence, charisma]
  damaged:
    modifiers:
      - {quantity: skill_test, add: -15}
  destroyed:
    modifiers:
      - {quantity: intelligence, add: -5}
      - {quantity: charisma, add: -5}
      - {quantity: perception, add: -5}
      - {quantity: skill_test, add: -30}
eyes:
  armour_class: 5
  damage_chance: 25
  event_chance: 5
  power: 2d6
  chain:
    - {conditions: [stunned, pain_shock], every: 2}
    - {conditions: [prone, unconscious], every: 3}
  penetration: 2d10
  loses: [perception, luck]
  damaged:
    modifiers:
      - {quantity: perception, percent: 50}
      - {quantity: skill_test, add: -25}
  destroyed: {implies: [blind]}
