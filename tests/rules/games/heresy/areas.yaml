cast:
  cassia:
    weapons: [{name: frag, class: thrown, damage: 2d10, type: explosive, qualities: [blast 4], count: 2}]

cases:
  - name: a blast hits its target, and the GM names the rest
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42, damage: [5, 5]}}
      - {answer: [null], picked: [medic, heretic], faces: {location: 10, damage: [2, 3]}}
    expect: {heretic: {state: {damage: 4}}, medic: {state: {damage: 2}}, cassia: {weapons: [{name: frag, count: null}]}}
  - name: the last grenade leaves the sheet
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42, damage: [1, 1]}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42, damage: [1, 1]}}
    expect: {cassia: {weapons: null}}
  - name: its range is three times the Strength Bonus
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 37, refused: heresy-out-of-range}
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 19, faces: {hit: 32, damage: [5, 5]}}
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 19, faces: {hit: 33, scatter: [5, 1]}}
    expect: {heretic: {state: {damage: 4}}}
  - name: a miss that lands within the radius still catches the target
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 43, scatter: [4, 7], location: 34, damage: [5, 5]}}
    expect: {heretic: {state: {damage: 4}}}
    asks: [area]
  - name: the edge of an area must be within the Agility Bonus to dodge
    given: {heretic: {defence: dodge}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42, damage: [5, 5]}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 43, scatter: [1, 1], reaction: 32}}
    expect: {heretic: {state: {damage: 4}}}
  - name: a jam of 1 to 5 is a dud
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 96, mishap: 5}}]
    expect: {cassia: {state: {damage: 0}}, heretic: {state: {damage: 0}}}
    asks: []
  - name: 9 explodes on the user
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 96, mishap: 9, location: 34, damage: [5, 5]}}
    expect: {cassia: {state: {damage: 4}}}
    asks: [area]
  - name: 6 to 8 is rolled again as the next round ends
    steps:
      - {fight: [cassia, heretic]}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 96, mishap: [8, 10], location: 34, damage: [5, 5]}}
      - {round: []}
      - {round: []}
    expect: {cassia: {state: {damage: 4}}}
    asks: [area]
  - name: and no sooner
    steps:
      - {fight: [cassia, heretic]}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 96, mishap: 6}}
      - {round: []}
    asks: [fuse]
  - name: a blast that does no damage asks nothing
    given: {cassia: {weapons: [{name: smoke, class: thrown, damage: '0', type: impact, qualities: [blast 4, smoke]}]}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42}}]
    asks: []
  - name: nor does a row's
    steps: [{do: [crit, table], target: heretic, damage_type: impact, location: arm, amount: 10, faces: {damage: 8}}]
    asks: []
  - name: a row sets off every grenade
    steps:
      - {do: [crit, table], target: cassia, damage_type: explosive, location: head, amount: 7}
      - {answer: die}
      - {answer: [null], picked: [heretic], faces: {location: [34, 34], damage: [5, 5, 4, 4]}}
    expect: {cassia: {weapons: null}, heretic: {state: {damage: 6}}}
  - name: a grenade in a blasted hand goes off alone
    steps:
      - {do: [crit, table], target: cassia, damage_type: explosive, location: arm, amount: 3, faces: {lose_fingers: 1, location: 34, damage: [5, 5]}}
    expect: {cassia: {weapons: [{name: frag}], state: {damage: 4}}}
  - name: flame is escaped by Agility, with no roll to hit
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [flame]}]}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {agility: 32}}]
    expect: {heretic: {state: {damage: 0}}}
    asks: [area]
  - name: it ignores cover, and sets alight whoever it hurts
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [flame]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, options: {cover: 16}, faces: {agility: [33, 33], damage: 8}}
    expect: {heretic: {state: {damage: 5, conditions: [{id: on_fire}]}}}
  - name: no damage, no fire
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [flame]}]}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {agility: 33, damage: 3}}]
    expect: {heretic: {state: {conditions: null}}}
  - name: a 9 on its damage die jams it
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [flame]}]}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {agility: [33, 1], damage: 9}}]
    expect: {cassia: {state: {jammed: [gun]}}, heretic: {state: {damage: 6}}}
  - name: it reaches no further than its range, and is not aimed
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, qualities: [flame]}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 31, refused: heresy-out-of-range}
      - {do: [attack, aimed], actor: cassia, target: heretic, refused: heresy-wrong-weapon}
