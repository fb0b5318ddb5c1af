# The settings that no other table changes.
cases:
  - name: the rolls that jam
    settings: {jam: 101, burst_jam: 50}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 100}}
      - {do: [attack, semi], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 50}}
    expect: {cassia: {state: {jammed: [pistol]}}}
  - name: the extra dice of tearing
    settings: {tearing_dice: 2}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: chainsword, faces: {hit: 5, damage: [2, 3, 8]}}
    expect: {heretic: {state: {damage: 9}}}
  - name: Fury for everyone
    settings: {righteous_fury: everyone}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 5, damage: 10, fury: 99}}]
    told: [RighteousFuryTested]
  - name: the length of a full rest
    settings: {full_rest: 2}
    given: {cassia: {state: {fatigue: 3}}}
    steps: [{time: [7200, rest]}]
    expect: {cassia: {state: {fatigue: 0}}}
  - name: the difficulty of putting out a fire and of stopping blood
    settings: {extinguish: 0, staunch: 10, staunch_strenuous: 0}
    given:
      cassia: {state: {conditions: [{id: on_fire}, {id: blood_loss}]}}
      heretic: {state: {conditions: [{id: blood_loss}]}}
    steps:
      - {do: [act, extinguish], actor: cassia, faces: {test: 32}}
      - {do: [heal, stop_bleeding], actor: medic, target: cassia, faces: {test: 62}}
      - {do: [heal, stop_bleeding], actor: medic, target: heretic, options: {strenuous: true}, faces: {test: 52}}
    expect: {cassia: {state: {conditions: [{id: prone}]}}, heretic: {state: {conditions: []}}}
  - name: shooting blind at a penalty
    settings: {blind_shots_miss: false, blind_melee: -20}
    given: {cassia: {state: {conditions: [{id: blind}]}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 23}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 22, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
