cast:
  heretic: {state: {drawn: gun}}

cases:
  - name: the target tests Pinning at -20, and the firer hits at -20
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, suppress], actor: heretic, target: cassia, weapon: gun, faces: {willpower: 11, hit: 2, damage: [4, 4]}}
    expect: {cassia: {state: {damage: 2, conditions: [{id: pinned}]}}}
    asks: []
  - name: a pass is not pinned, and a miss hurts nobody
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, suppress], actor: heretic, target: cassia, faces: {willpower: 10, hit: 23}}
    expect: {cassia: {state: {damage: 0, conditions: null}}}
  - name: those whom the GM adds are pinned too, and share the hits at random
    steps:
      - {do: [attack, suppress], actor: heretic, target: cassia, faces: {willpower: 1, hit: 2}}
      - {answer: [null], picked: [medic], faces: {willpower: 11, roll: [2, 1], damage: [1, 4]}}
    expect: {medic: {state: {damage: 1, conditions: [{id: pinned}]}}, cassia: {state: {damage: 1}}}
  - name: it jams on 94
    steps: [{do: [attack, suppress], actor: heretic, target: cassia, faces: {willpower: 1, hit: 94}}]
    expect: {heretic: {state: {jammed: [gun]}}}
  - name: it needs full auto, and half range
    steps:
      - {do: [attack, suppress], actor: cassia, target: heretic, weapon: pistol, refused: heresy-wrong-weapon}
      - {do: [attack, suppress], actor: heretic, target: cassia, distance: 46, refused: heresy-out-of-range}
  - name: the pinned have a half action and shoot at -20
    given: {cassia: {state: {conditions: [{id: pinned}]}}}
    steps:
      - {fight: [cassia, heretic]}
      - {do: [attack, semi], actor: cassia, target: heretic, refused: out-of-points}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 23}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: out-of-points}
    not_told: [HitsScored]
  - name: under fire they recover on plain Willpower, and otherwise at +30
    steps:
      - {fight: [cassia, heretic]}
      - {done: cassia}
      - {do: [attack, suppress], actor: heretic, target: cassia, faces: {willpower: 99, hit: 90}}
      - {done: heretic}
      - {done: cassia, faces: {willpower: 31}}
      - {done: heretic}
      - {done: cassia, faces: {willpower: 60}}
    expect: {cassia: {state: {conditions: null}}}
  - name: melee ends it
    given: {cassia: {state: {conditions: [{id: pinned}]}}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, weapon: sword, faces: {hit: 99}}]
    expect: {cassia: {state: {conditions: null}}}
  - name: overwatch fires once, when its target moves
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, overwatch], actor: cassia, target: heretic}
      - {done: cassia}
      - {do: [act, move], actor: heretic, faces: {willpower: 1, hit: 22, damage: 4}}
      - {do: [act, move], actor: heretic}
    expect: {heretic: {state: {damage: 1}}}
  - name: the GM is asked about anyone else
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, overwatch], actor: cassia}
      - {done: cassia}
      - {do: [act, move], actor: heretic}
      - {answer: 'yes', faces: {willpower: 99, hit: 23}}
    expect: {heretic: {state: {conditions: [{id: pinned}]}}}
  - name: its keeper may fire it out of turn
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, overwatch], actor: cassia}
      - {done: cassia}
      - {do: [attack, suppress], actor: cassia, target: heretic, faces: {willpower: 1, hit: 90}}
      - {do: [attack, suppress], actor: cassia, target: heretic, refused: out-of-turn}
  - name: it ends with their next turn
    steps:
      - {fight: [cassia, heretic]}
      - {do: [act, overwatch], actor: cassia}
      - {round: []}
    expect: {cassia: {state: {conditions: null}}}
  - name: it needs an automatic weapon
    steps: [{do: [act, overwatch], actor: medic, refused: heresy-no-automatic}]
