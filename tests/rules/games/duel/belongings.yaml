cases:
  - name: the weapon last used is the default, and the only one that is knocked away
    steps:
      - {do: [attack, attack], actor: bob, target: ann, weapon: club, faces: {hit: 99}}
      - {do: [attack, disarm], actor: ann, target: bob, faces: {hit: 20}}
    expect: {bob: {state: {drawn: club, conditions: [{id: disarmed, applies_to: [club]}]}}}

  - name: in a fight a gift is the round's action, and waits for the round
    given: {ann: {money: 5}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [10, 90]}}
      - {do: [bag, give], actor: ann, target: bob, amount: 2, options: {item: money}}
    expect: {bob: {money: 0}}
  - name: the gift arrives when the round resolves
    given: {ann: {money: 5}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [10, 90]}}
      - {do: [bag, give], actor: ann, target: bob, amount: 2, options: {item: money}}
      - {do: [act, wait], actor: bob}
    expect: {ann: {money: 3}, bob: {money: 2}}

  - name: an item's effect makes a miss a hit
    given: {ann: {items: [{name: tonic, effect: "fencing +5, tests +5", lasts: "3"}]}}
    steps:
      - {do: [bag, use], actor: ann, options: {item: tonic}}
      - {do: [attack, attack], actor: ann, target: bob, faces: {hit: 65, damage: 4, soak: 90}}
    expect: {ann: {items: null, state: {conditions: [{label: tonic, rounds: 3}]}}, bob: {derived: {hp: 9}}}

  - name: damage may be any notation
    given: {ann: {weapons: [{name: axe, skill: fencing, damage: 2d10kh1-1d4}]}}
    steps: [{do: [attack, attack], actor: ann, target: bob, faces: {hit: 55, damage: [3, 8, 2], soak: 90}}]
    expect: {bob: {derived: {hp: 7}}}

  - name: a GM's dice are added to the amount
    steps: [{do: [gm, damage], target: bob, amount: 1, dice: 2d6, faces: {amount: [2, 4]}}]
    expect: {bob: {derived: {hp: 5}}}
