cases:
  - name: a failed day mends 2 blunt damage
    given: {bob: {state: {blunt: 11}}}
    steps:
      - {time: [86400, rest], faces: {test: 51}}
    expect: {bob: {derived: {hp: 3}}}

  - name: a failed day mends no lethal damage
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {time: [86400, rest], faces: {test: 51}}
    expect: {bob: {derived: {hp: 1}}}

  - name: a success mends d4+2 blunt damage
    given: {bob: {state: {blunt: 11}}}
    steps:
      - {time: [86400, rest], refused: face-impossible, faces: {test: 50, amount: 5}}
      - {time: [86400, rest], faces: {test: 50, amount: 4}}
    expect: {bob: {derived: {hp: 7}}}

  - name: a hard success mends d4+2 blunt damage
    given: {bob: {state: {blunt: 11}}}
    steps:
      - {time: [86400, rest], refused: face-impossible, faces: {test: 25, amount: 5}}
      - {time: [86400, rest], faces: {test: 25, amount: 4}}
    expect: {bob: {derived: {hp: 7}}}

  - name: a legendary success mends d6+2 blunt damage
    given: {bob: {state: {blunt: 11}}}
    steps:
      - {time: [86400, rest], refused: face-impossible, faces: {test: 10, amount: 7}}
      - {time: [86400, rest], faces: {test: 10, amount: 6}}
    expect: {bob: {derived: {hp: 9}}}

  - name: a success mends d4 lethal damage
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {time: [86400, rest], refused: face-impossible, faces: {test: 50, amount: 5}}
      - {time: [86400, rest], faces: {test: 50, amount: 4}}
    expect: {bob: {derived: {hp: 5}}}

  - name: a hard success mends d4 lethal damage
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {time: [86400, rest], refused: face-impossible, faces: {test: 25, amount: 5}}
      - {time: [86400, rest], faces: {test: 25, amount: 4}}
    expect: {bob: {derived: {hp: 5}}}

  - name: a legendary success mends d6 lethal damage
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {time: [86400, rest], refused: face-impossible, faces: {test: 10, amount: 7}}
      - {time: [86400, rest], faces: {test: 10, amount: 6}}
    expect: {bob: {derived: {hp: 7}}}

  - name: a hard success can be made worth more
    given: {bob: {state: {lethal: 11}}}
    settings: {hard_recovery: stepped}
    steps:
      - {time: [86400, rest], faces: {test: 25, amount: 6}}
    expect: {bob: {derived: {hp: 7}}}

  - name: only rest heals
    given: {bob: {state: {blunt: 11}}}
    steps:
      - {time: 172800}
    expect: {bob: {derived: {hp: 1}}}
    told: [RestNeeded]

  - name: parts of a day add up
    given: {bob: {state: {blunt: 11}}}
    steps:
      - {time: [43200, rest]}
      - {time: [64800, rest], faces: {test: 51}}
      - {time: [64800, rest], faces: {test: 51}}
    expect: {bob: {derived: {hp: 5}, state: {conditions: []}}}

  - name: rolling stops at full health
    given: {bob: {state: {blunt: 3}}}
    steps:
      - {time: [2592000, rest], faces: {test: [51, 51]}}
    expect: {bob: {derived: {hp: 12}}}

  - name: lethal damage mends first, and slowly
    given: {bob: {state: {blunt: 6, lethal: 3}}}
    steps:
      - {time: [259200, rest], faces: {test: [51, 50, 51], amount: 4}}
    expect: {bob: {derived: {hp: 9}, state: {lethal: 0, blunt: 3}}}

  - name: blunt damage can mend first
    given: {bob: {state: {blunt: 6, lethal: 3}}}
    settings: {mixed_damage: blunt_first}
    steps:
      - {time: [259200, rest], faces: {test: [51, 50, 51], amount: 4}}
    expect: {bob: {derived: {hp: 9}, state: {lethal: 3, blunt: 0}}}

  - name: the beaten wake before their first day's roll
    steps:
      - {do: [gm, damage], target: bob, amount: 12, damage_type: blunt, faces: {hours: 4}}
      - {time: [86400, rest], faces: {test: 51}}
    expect: {bob: {derived: {hp: 5}, state: {conditions: []}}}

  - name: a doctor gives each day an advantage
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, care], actor: ann, target: bob}
      - {time: [172800, rest], faces: {test: [90, 90], tens: [5, 9], amount: 3}}
    expect: {bob: {derived: {hp: 4}}}

  - name: a hospital gives two
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, care], actor: ann, target: bob, options: {hospital: true}}
      - {time: [86400, rest], faces: {test: 90, tens: [9, 5], amount: 3}}
    expect: {bob: {derived: {hp: 4}}}

  - name: care ends with recovery
    given: {bob: {state: {blunt: 2}}}
    steps:
      - {do: [heal, care], actor: ann, target: bob}
      - {time: [172800, rest], faces: {test: 90, tens: 9}}
    expect: {bob: {derived: {hp: 12}, state: {conditions: []}}}

  - name: care can be stopped
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, care], actor: ann, target: bob}
      - {do: [heal, care], actor: ann, target: bob, options: {stop: true}}
      - {time: [86400, rest], faces: {test: 90}}
    expect: {bob: {derived: {hp: 1}, state: {conditions: [{id: serious_wound}]}}}

  - name: care ends when the doctor falls
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, care], actor: ann, target: bob}
      - {do: [gm, damage], target: ann, amount: 12, damage_type: lethal}
    expect: {bob: {derived: {hp: 1}, state: {conditions: [{id: serious_wound}]}}}

  - name: nobody nurses themselves
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {do: [heal, care], actor: bob, target: bob, refused: duel-care-needs-doctor}

  - name: the dying need first aid, not care
    steps:
      - {do: [gm, damage], target: bob, amount: 20, damage_type: lethal}
      - {do: [heal, care], actor: ann, target: bob, refused: duel-care-dying}

  - name: there is no care in a fight
    given: {bob: {state: {lethal: 11}}}
    steps:
      - {fight: [ann, bob], faces: {initiative: [90, 50]}}
      - {do: [heal, care], actor: ann, target: bob, refused: duel-care-in-fight}
