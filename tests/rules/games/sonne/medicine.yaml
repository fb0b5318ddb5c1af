cast:
  pal: {state: {wounds: [{location: body, open: 20}]}}
cases:
  - name: combat aid takes two turns and ends four conditions
    given: {pal: {state: {conditions: [{id: stunned, rounds: 5}, {id: winded, rounds: 5}, {id: prone}]}}}
    steps:
      - {fight: []}
      - &aid {do: [heal, aid], actor: hero, target: pal, faces: {test: 60}}
      - {round: []}
    told: [WorkUnderWay]
    expect: {pal: {state: {conditions: [{id: prone}]}}}
  - name: aid is at -20 below a third of health
    given: {pal: {state: {wounds: [{location: body, open: 61}], conditions: [{id: pain_shock}]}}}
    steps: [{<<: *aid, faces: {test: 41}}]
    not_told: [Recovered]
  - name: bleeding is 10 harder to stop for each penetration, and stopping it heals 1
    given: {pal: {state: {conditions: [{id: bleeding, value: 2}]}}}
    steps:
      - {<<: *aid, do: [heal, stop_bleeding], faces: {test: 41}}
      - {<<: *aid, do: [heal, stop_bleeding], faces: {test: 40}}
    expect: {pal: {derived: {hp: 71}, state: {conditions: null}}}
  - name: reviving is at -10 a point of Endurance, and shrinks the newest wounds
    given: {pal: {state: {wounds: [{location: body, open: 80}, {location: head, open: 35}]}}}
    steps:
      - {<<: *aid, do: [heal, revive], faces: {test: 41}}
      - {<<: *aid, do: [heal, revive], faces: {test: 40}}
    expect:
      pal: {derived: {hp: 1, ap: 3}, state: {wounds: [{open: 80}, {open: 9}], lost_endurance: 2, conditions: [{id: weakened}]}}

  - name: wounds are dressed smallest first, each at minus its size
    given: {pal: {state: {wounds: [{location: body, open: 20}, {location: head, open: 5}]}}}
    steps: [&dress {do: [heal, dress], actor: hero, target: pal, faces: {test: [55, 41], amount: [9, 4]}}]
    expect: {pal: {state: {wounds: [{location: body, open: 16, bandaged: 4}]}}}
  - name: a critical dressing adds the healer's Intelligence
    steps: [{<<: *dress, faces: {test: 5, amount: 4}}]
    expect: {pal: {state: {wounds: [{open: 0, bandaged: 11}]}}}
  - name: a Luck test may decide the critical instead
    settings: {lucky_treatment: luck_test}
    steps: [{<<: *dress, faces: {test: 40, luck: 5, amount: 4}}]
    expect: {pal: {derived: {hp: 79}}}
  - name: a botched dressing widens the wound and mummifies
    steps: [{<<: *dress, faces: {test: 97, amount: 4}}]
    expect: {pal: {state: {wounds: [{open: 24}], conditions: [{id: mummified}]}}}
  - name: each earlier dressing brings mummification 3 nearer
    given: {pal: {state: {dressings: 2}}}
    steps: [{<<: *dress, faces: {test: 91, amount: 4}}]
    told: [Mummified]
  - name: a wound is dressed once a day
    steps:
      - {<<: *dress, faces: {test: 90, amount: 4}}
      - {time: 86399}
      - {<<: *dress, faces: {}, refused: sonne-dressed-today}
      - {time: 1}
      - {<<: *dress, faces: {test: 90, amount: 4}}
  - name: there is no dressing in a fight
    steps: [{fight: []}, {<<: *dress, faces: {}, refused: sonne-not-in-a-fight}]
  - name: taking the bandages off reopens wounds and ends mummification
    given: &mummy {pal: {state: {wounds: [{location: body, bandaged: 20}], dressings: 4, conditions: [{id: mummified}]}}}
    steps: [{do: [heal, undress], actor: hero, target: pal}]
    expect: {pal: {state: {wounds: [{open: 20, bandaged: 0}], dressings: 0, conditions: null}}}

  - name: limb surgery mends 10 of a destroyed part, bandages, and leaves it treated
    given: &lame {pal: {state: {limbs: {left_leg: 110, head: 5}}}}
    steps: [&limb {do: [heal, limb], actor: hero, target: pal, faces: {test: 60}}]
    expect: {pal: {state: {limbs: {left_leg: 100}, treated: [left_leg], wounds: [{bandaged: 20}]}}}
  - name: a critical one mends it all and heals d10
    given: *lame
    steps: [{<<: *limb, faces: {test: 5, amount: 7}}]
    expect: {pal: {derived: {hp: 77}, state: {limbs: {left_leg: null}}}}
  - name: a botched one adds 5d10 per cent and 2d10 damage
    given: *lame
    steps: [{<<: *limb, faces: {test: 97, amount: [3, 4], limb: [1, 2, 3, 4, 5]}}]
    expect: {pal: {derived: {hp: 63}, state: {limbs: {left_leg: 125}}}}
  - name: the wait is an hour for another part and a day for the same
    given: *lame
    steps:
      - {<<: *limb, faces: {test: 90}}
      - {<<: *limb, location: head, faces: {}, refused: sonne-operated-lately}
      - {time: 3600}
      - {<<: *limb, faces: {}, refused: sonne-operated-lately}
      - {<<: *limb, location: head}
  - name: a detox removes Intelligence plus a tenth of the raised resistance
    given: &poisoned {pal: {state: {poisons: [{ticks: 13}]}}}
    steps: [&detox {do: [heal, detox], actor: hero, target: pal, faces: {test: 60, amount: 4}}]
    expect: {pal: {derived: {poison_resistance: 31}, state: {poisons: [{ticks: 5}], wounds: [{open: 20}, {bandaged: 4}]}}}
  - name: a critical detox removes it all
    given: *poisoned
    steps: [{<<: *detox, faces: {test: 5, amount: 4}}]
    expect: {pal: {derived: {hp: 66}, state: {poisons: null}}}
  - name: a botched detox halves resistance
    given: *poisoned
    steps: [{<<: *detox, faces: {test: 97, amount: 4}}]
    expect: {pal: {derived: {poison_resistance: 12}, state: {wounds: [{open: 20}, {open: 4}]}}}
  - name: a critical purge removes 250
    given: &glowing {pal: {state: {radiation: 300}}}
    steps: [&purge {do: [heal, purge], actor: hero, target: pal, faces: {test: 5, amount: [5, 7]}}]
    expect: {pal: {state: {radiation: 50, wounds: [{open: 20}, {bandaged: 12}]}}}
  - name: a purge may remove the damage roll
    given: *glowing
    settings: {purge_roll: damage_roll}
    steps: [{<<: *purge, faces: {test: 40, amount: [5, 7]}}]
    expect: {pal: {state: {radiation: 288}}}
  - name: a botched purge costs Endurance
    given: *glowing
    steps: [{<<: *purge, faces: {test: 97, amount: [5, 7]}}]
    expect: {pal: {derived: {hp: 58, attributes: {endurance: 4}}, state: {radiation: 300}}}
  - name: a purge that could reach zero asks first
    given: &frail {pal: {state: {radiation: 300, wounds: [{location: body, open: 70}]}}}
    steps: [*purge]
    asks: [confirm]
    expect: {pal: {derived: {hp: 20}}}
  - name: and goes on with the same dice
    given: *frail
    steps: [*purge, {answer: proceed}]
    expect: {pal: {derived: {hp: 8}}}
  - name: general surgery bandages everything, heals 2d10 and returns Endurance
    given: &riddled
      pal:
        state:
          wounds: [{location: body, open: 20}, {location: head, open: 5}, {location: groin, open: 10}]
          lost_endurance: 1
          conditions: [{id: weakened}]
    steps: [&surgery {do: [heal, surgery], actor: hero, target: pal, faces: {test: 57, amount: [3, 4]}}]
    expect: {pal: {state: {wounds: [{bandaged: 20}, {bandaged: 8}], lost_endurance: 0, conditions: null}}}
  - name: a failed one bandages the larger half
    given: *riddled
    steps: [{<<: *surgery, faces: {test: 58}}]
    expect: {pal: {state: {wounds: [{bandaged: 20}, {open: 5}, {open: 10}]}}}
  - name: a critical one heals double
    steps: [{<<: *surgery, faces: {test: 5, amount: [3, 4]}}]
    expect: {pal: {derived: {hp: 84}}}
  - name: a botched one adds a wound
    steps: [{<<: *surgery, faces: {test: 97, amount: [3, 4]}}]
    expect: {pal: {state: {wounds: [{open: 20}, {open: 7}]}}}
  - name: on a mummy it heals d10 and lifts the penalty for a day
    given: *mummy
    steps:
      - {<<: *surgery, faces: {test: 50, amount: 3}}
      - {do: [attack, plain], actor: pal, target: foe, faces: {hit: 45, power: 1}}
    expect: {pal: {derived: {hp: 73}}, foe: {derived: {hp: 297}}}

  - name: a failed test halves a drug, which is used up
    given: {hero: {drugs: [{name: stimpak, heals: 10, count: 1}]}}
    steps:
      - &drug {do: [heal, drug], actor: hero, target: pal, faces: {test: 61}}
      - {<<: *drug, faces: {}, refused: sonne-no-drugs}
    expect: {pal: {derived: {hp: 75}}}
  - name: chained tests raise it to 200 per cent
    given: {hero: {fixed: {herbalism: 230}}}
    steps: [{<<: *drug, options: {heals: "8"}, faces: {test: [90, 90, 30]}}]
    expect: {pal: {derived: {hp: 86}}}
  - name: in a fight half arrives on the patient's next turn
    steps: [{fight: []}, {<<: *drug, options: {heals: "10"}, faces: {test: 60}}, {round: []}]
    expect: {pal: {derived: {hp: 75}, state: {pending: [5]}}}
  - name: a dose beyond Endurance is at -50, and failing it is an overdose
    given: {pal: {state: {doses: [99, 99, 99, 99, 99]}}}
    steps: [{<<: *drug, options: {heals: "10"}, faces: {test: 11}}]
    told: [Overdosed]
  - name: a remedy is worth a fifth of the roll
    steps: [{do: [act, brew], actor: hero, faces: {test: 50}}]
    expect: {hero: {drugs: [{name: remedy, heals: "10", count: 1}]}}
  - name: meat is worth at least a twentieth of the skill
    steps: [{do: [act, cook], actor: hero, options: {pounds: 2}, faces: {test: 9}}]
    expect: {hero: {food: [{nutrition: 3, count: 2}]}}
  - name: a cook's hobby doubles it
    given: {hero: {hobbies: [{name: Cook, formula: 25 + (endurance + intelligence)}]}}
    steps: [{do: [act, cook], actor: hero, options: {skill: cook}, faces: {test: 35}}]
    expect: {hero: {food: [{nutrition: 14, fine: true}]}}
  - name: the eater's Survival limits a meal, a second is halved, and a third may be too much
    given: {pal: {fixed: {survival: 80}}}
    steps:
      - &meal {do: [heal, food], actor: hero, target: pal, faces: {test: 50}}
      - {<<: *meal, faces: {test: 50, endurance: 5}}
      - {<<: *meal, faces: {test: 50, endurance: 6}}
    expect: {pal: {derived: {hp: 76}, state: {conditions: [{id: overfed}]}}}
  - name: a machine is repaired, not dressed
    given: {pal: {machine: true}}
    steps:
      - {<<: *dress, faces: {}, refused: sonne-machine}
      - {do: [heal, repair], actor: hero, target: pal, faces: {test: 40, amount: 6}}
    expect: {pal: {state: {wounds: [{open: 14, bandaged: 0}]}}}
  - name: once its wounds have been tried, a repair mends a machine's damaged part
    given: {pal: {machine: true, state: {limbs: {left_arm: 55}}}}
    steps:
      - &repair {do: [heal, repair], actor: hero, target: pal, faces: {test: 41}}
      - {<<: *repair, faces: {test: 60}}
      - {<<: *repair, faces: {}, refused: sonne-operated-lately}
    expect: {pal: {state: {wounds: [{open: 20, bandaged: 0}], limbs: {left_arm: 35}, treated: null}}}
  - name: a machine's Endurance returns with its last point of health
    given: {pal: {machine: true, state: {wounds: [{location: body, open: 4}], lost_endurance: 2}}}
    steps: [{<<: *repair, faces: {test: 40, amount: 4}}]
    expect: {pal: {derived: {hp: 90, attributes: {endurance: 5}}}}
