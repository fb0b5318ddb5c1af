cases:
  - name: aiming widens critical damage but not events
    steps:
      - &shot
        do: [attack, plain]
        actor: hero
        target: foe
        location: head
        faces: {hit: 20, power: 10, crit: 4, crit_bonus: 3, limb: 6}
      - {<<: *shot, faces: {hit: 21, power: 10}}
    expect: {foe: {state: {wounds: [{open: 25}, {open: 11}], limbs: {head: 6}, conditions: null}}}
  - name: a 1 cancels the damage but not the events
    steps: [{<<: *shot, location: body, faces: {hit: 5, power: 10, crit: 1, endurance: [6, 5], limb: 4}}]
    expect: {foe: {derived: {hp: 289}, state: {limbs: {body: 4}, conditions: [{id: shock, rounds: 1}, {id: bleeding}]}}}
  - name: a 10 then a 1 is 4
    steps: [{<<: *shot, location: body, faces: {hit: 5, power: 10, crit: [10, 1], endurance: 1}}]
    expect: {foe: {derived: {hp: 281}}}
  - name: a 10 adds the next die
    steps: [{<<: *shot, location: body, faces: {hit: 5, power: 10, crit: [10, 5], endurance: 1, limb: [1, 2, 3]}}]
    expect: {foe: {derived: {hp: 259}, state: {limbs: {body: 6}}}}
  - name: two tens add a d100 and bring events
    steps: [{<<: *shot, faces: {hit: 20, power: 10, crit: [10, 10, 3], crit_bonus: 1, endurance: 5, limb: [1, 1]}}]
    expect: {foe: {derived: {hp: 261}, state: {conditions: [{id: bleeding}]}}}
  - name: events that were already due are tested at -2
    steps:
      - {<<: *shot, location: body, faces: {hit: 5, power: 10, crit: [10, 10, 3], endurance: [4, 3], limb: [1, 1, 1]}}
    expect: {foe: {state: {conditions: [{id: shock}, {id: bleeding}]}}}
  - name: the eyes add 5 to events, and penetration adds power and risks attributes
    steps:
      - <<: *shot
        location: eyes
        faces:
          {hit: 10, power: 10, crit: 2, crit_bonus: [1, 1], endurance: [10, 10, 10, 1], penetration: [2, 3, 1], limb: [1, 1, 1, 1]}
    expect:
      foe:
        derived: {hp: 271, attributes: {perception: 4, luck: 4}}
        state:
          limbs: {eyes: 4}
          conditions:
            [{id: stunned}, {id: pain_shock, value: 2}, {id: prone}, {id: unconscious, value: 3}, {id: bleeding, value: 1}]
  - name: a crippled part is 5 likelier to bring events
    given: {foe: {state: {limbs: {left_arm: 50}}}}
    steps: [{<<: *shot, location: left_arm, faces: {hit: 10, power: 10, crit: 1, endurance: 1}}]
    told: [ChainSuffered]
  - name: the victim keeps the evasion that they had before fainting
    given: {pal: {fixed: {evasion: 50}}}
    steps:
      - {<<: *shot, target: pal, location: eyes, faces: {hit: 10, power: 50, crit: 1, endurance: [9, 9, 1], limb: [1, 1]}}
    expect: {pal: {derived: {hp: 80, evasion: 0}}}
  - name: a machine does not bleed
    given: {foe: {machine: true}}
    steps: [{<<: *shot, location: body, faces: {hit: 5, power: 10, crit: 2, endurance: 1}}]
    expect: {foe: {state: {conditions: null}}}
  - name: critical damage against a stance damages the blade
    given: {foe: {state: {conditions: [{id: stance}]}}}
    steps: [{<<: *shot, faces: {hit: 20, power: 10, crit: 2, crit_bonus: 1, wear_amount: 6}}]
    expect: {foe: {weapons: [{efficiency: -6}]}}

  - name: the body's chain
    steps: [&chain {do: [crit, chain], target: pal, location: body, faces: {endurance: [9, 9, 9, 9, 9, 1], limb: [1, 1, 1, 1, 1]}}]
    expect:
      pal:
        derived: {ap: 1}
        state: {conditions: [{id: shock}, {id: winded}, {id: prone}, {id: pain_shock}, {id: unconscious}, {id: bleeding}]}
  - name: a leg's chain breaks it
    steps: [{<<: *chain, location: left_leg}]
    expect:
      pal: {state: {limbs: {left_leg: 30}, conditions: [{id: shock}, {id: prone}, {id: pain_shock}, {id: unconscious}, {id: bleeding}]}}
  - name: an arm's chain, on a side that a die picks
    steps: [{<<: *chain, location: arm, faces: {location: 2, endurance: [9, 9, 9, 1], limb: [1, 1, 1]}}]
    expect: {pal: {state: {limbs: {right_arm: 28}, conditions: [{id: disarmed}, {id: pain_shock}, {id: bleeding}]}}}
  - name: the groin's chain adds 3d10 per cent
    steps: [{<<: *chain, location: groin, faces: {endurance: [9, 9, 9, 1], limb: [1, 1, 1, 5, 5, 5]}}]
    expect: {pal: {state: {limbs: {groin: 18}, conditions: [{id: pain_shock}, {id: stunned}, {id: prone}, {id: bleeding}]}}}
  - name: the head's chain adds 2d10 per cent and no damage
    steps: [{<<: *chain, location: head, faces: {endurance: [9, 9, 9, 1], limb: [1, 1, 1, 5, 5]}}]
    expect: {pal: {derived: {hp: 90}, state: {limbs: {head: 13}}}}
  - name: a 10 fails at any Endurance, and a 1 passes at any
    given: {pal: {attributes: {endurance: 10}}}
    steps: [{<<: *chain, faces: {endurance: [10, 1], limb: 2}}]
    expect: {pal: {state: {limbs: {body: 2}}}}
  - name: a lost attribute returns when the part is whole
    given: {pal: {state: {limbs: {left_leg: 20}, losses: [{attribute: agility, location: left_leg}]}}}
    steps: [{do: [heal, limb], actor: hero, target: pal, faces: {test: 30}}]
    expect: {pal: {derived: {attributes: {agility: 5}}, state: {losses: null}}}
  - name: with no target the chain is only shown
    steps: [{do: [crit, chain], location: leg}]
    told: [ChainShown]
