cases:
  - name: a success heals a d4
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, refused: face-impossible, faces: {test: 50, amount: 5}}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 4}}
    expect: {bob: {derived: {hp: 5}}}

  - name: a hard success heals a d6
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, refused: face-impossible, faces: {test: 25, amount: 7}}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 25, amount: 6}}
    expect: {bob: {derived: {hp: 7}}}

  - name: a legendary success heals a d10
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, refused: face-impossible, faces: {test: 10, amount: 11}}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 10, amount: 10}}
    expect: {bob: {derived: {hp: 11}}}

  - name: a failure heals nothing
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 51}}
    expect: {bob: {derived: {hp: 1}}}

  - name: healing stops at full health
    given: {bob: {state: {blunt: 1}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 4}}
    expect: {bob: {derived: {hp: 12}}}

  - name: the unhurt need no aid
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, refused: duel-unhurt}

  - name: a kit gives an advantage
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, options: {kit: true}, faces: {test: 90, tens: 5, amount: 2}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a kit on the sheet is used unasked
    given: {ann: {kit: true}, bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 90, tens: 5, amount: 2}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a hospital gives two advantages
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, options: {hospital: true}, faces: {test: 90, tens: [8, 5], amount: 2}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a hospital replaces the kit
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, options: {hospital: true, kit: true, under_fire: true}, faces: {test: 90, tens: 5, amount: 2}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a fight hinders first aid
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [act, wait], actor: bob}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 10, tens: 6}}
    expect: {bob: {derived: {hp: 1}}}
    told: [AidTried]

  - name: first aid saves the dying
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {time: 900}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 3}}
      - {time: 3600}
    expect: {bob: {derived: {hp: 3}, state: {conditions: [{id: serious_wound}]}}}
    asks: []

  - name: failed aid leaves the clock running
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {time: 600}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 51}}
    expect: {bob: {derived: {hp: 0}, state: {conditions: [{id: serious_wound}, {id: dying, seconds: 300}]}}}

  - name: after fifteen minutes it is too late for lethal damage
    steps:
      - {do: [gm, damage], target: bob, amount: 5, damage_type: lethal}
      - {time: 901}
      - {do: [heal, first_aid], actor: ann, target: bob, refused: duel-aid-late}

  - name: late aid still treats the bruises
    steps:
      - {do: [gm, damage], target: bob, amount: 5, damage_type: lethal}
      - {do: [gm, damage], target: bob, amount: 2, damage_type: blunt}
      - {time: 901}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 4}}
    expect: {bob: {derived: {hp: 7}, state: {lethal: 5, blunt: 0}}}

  - name: each medic has one try
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 51}}
      - {do: [heal, first_aid], actor: ann, target: bob, refused: duel-aid-tried}
      - {do: [heal, first_aid], actor: cid, target: bob, faces: {test: 50, amount: 2}}
    expect: {bob: {derived: {hp: 3}}}

  - name: only one success counts
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 2}}
      - {do: [heal, first_aid], actor: cid, target: bob, refused: duel-aid-given}

  - name: a new injury can be treated again
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 4}}
      - {time: 3600}
      - {do: [gm, damage], target: bob, amount: 2, damage_type: lethal}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 2}}
    expect: {bob: {derived: {hp: 5}}}

  - name: aid cuts unconsciousness to an hour
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 2}}
      - {time: 3599}
    expect: {bob: {derived: {hp: 2}, state: {conditions: [{id: serious_wound}, {id: unconscious, seconds: 1}]}}}

  - name: they wake with a quarter plus the aid, which may lift the wound
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 2}}
      - {time: 3600}
    expect: {bob: {derived: {hp: 5}, state: {conditions: []}}}

  - name: aid never lengthens the sleep
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {time: 12600}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50, amount: 1}}
      - {time: 1800}
    expect: {bob: {derived: {hp: 4}, state: {conditions: [{id: serious_wound}]}}}

  - name: aid also rouses someone knocked out unhurt
    steps:
      - {do: [attack, knockout], actor: ann, target: bob, faces: {hit: 27, hours: 5}}
      - {do: [heal, first_aid], actor: ann, target: bob, faces: {test: 50}}
      - {time: 3600}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}
