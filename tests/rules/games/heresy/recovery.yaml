# The medic tests against 52, and has an Intelligence Bonus of 4.
cases:
  - name: first aid heals the Intelligence Bonus of a light wound, once
    given: {cassia: {state: {damage: 6}}}
    steps:
      - {do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 52}}
      - {do: [heal, first_aid], actor: medic, target: cassia, refused: heresy-already-aided}
    expect: {cassia: {state: {damage: 2}}}
  - name: a new wound allows another try
    given: {cassia: {state: {damage: 3}}}
    steps:
      - {do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 81}}
      - {do: [gm, damage], target: cassia, amount: 2}
      - {do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 1}}
    expect: {cassia: {state: {damage: 1}}}
  - name: it heals 1 of a heavy wound
    given: {cassia: {state: {damage: 7}}}
    steps: [{do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 1}}]
    expect: {cassia: {state: {damage: 6}}}
  - name: or 1 critical point, and what waited for a medic, but not blood loss
    given:
      cassia:
        state: {damage: 12, critical: 4, conditions: [{id: move_halved, until: treated}, {id: loose_ribs}, {id: blood_loss}]}
    steps: [{do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 1}}]
    expect: {cassia: {state: {damage: 12, critical: 3, conditions: [{id: blood_loss}]}}}
  - name: failing by three degrees deals 1
    given: {cassia: {state: {damage: 3}}}
    steps: [{do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 82}}]
    expect: {cassia: {state: {damage: 4}}}
  - name: and with no Wounds left the patient tests Toughness or dies
    given: {cassia: {state: {damage: 11}}, heretic: {state: {damage: 40}}}
    steps:
      - {do: [heal, first_aid], actor: medic, target: cassia, faces: {test: 82, toughness: 34}}
      - {do: [heal, first_aid], actor: medic, target: heretic, faces: {test: 82, toughness: 35}}
    expect: {cassia: {state: {damage: 12, conditions: []}}, heretic: {state: {conditions: [{id: dead}]}}}
  - name: a treatment that does not apply is refused
    given: {heretic: {state: {damage: 1}}}
    steps:
      - {do: [heal, first_aid], actor: medic, target: cassia, refused: heresy-unhurt}
      - {do: [heal, care], actor: medic, target: cassia, refused: heresy-unhurt}
      - {do: [heal, stop_bleeding], actor: medic, target: heretic, refused: heresy-not-bleeding}
      - {do: [heal, first_aid], actor: cassia, target: heretic, refused: heresy-skill-untrained}
      - {fight: []}
      - {do: [heal, care], actor: medic, target: heretic, refused: heresy-care-in-fight}
  - name: blood loss is stopped at -10
    given: {cassia: {state: {conditions: [{id: blood_loss}]}}}
    steps:
      - {do: [heal, stop_bleeding], actor: medic, target: cassia, faces: {test: 43}}
      - {do: [heal, stop_bleeding], actor: medic, target: cassia, faces: {test: 42}}
    expect: {cassia: {state: {conditions: []}}}
  - name: or at -30 under strain
    given: {cassia: {state: {conditions: [{id: blood_loss}]}}}
    steps:
      - {do: [heal, stop_bleeding], actor: medic, target: cassia, options: {strenuous: true}, faces: {test: 23}}
      - {do: [heal, stop_bleeding], actor: medic, target: cassia, options: {strenuous: true}, faces: {test: 22}}
    expect: {cassia: {state: {conditions: []}}}

  - name: light wounds heal 1 a day, however the day is split
    given: {cassia: {state: {damage: 6}}}
    steps: [{time: 86400}, {time: 57600}, {time: [28800, rest]}]
    expect: {cassia: {state: {damage: 4}}}
  - name: or the Toughness Bonus with bed rest
    given: {cassia: {state: {damage: 6}}}
    steps: [{time: 600}, {time: [86400, rest]}]
    expect: {cassia: {state: {damage: 3}}}
  - name: heavy wounds heal 1 a week until they are light
    given: {cassia: {state: {damage: 7}}, heretic: {state: {damage: 8}}}
    steps: [{time: 777600}]  # 9 days
    expect: {cassia: {state: {damage: 4}}, heretic: {state: {damage: 7}}}
  - name: or the Toughness Bonus a week with rest
    given: {cassia: {state: {damage: 12}}}
    steps: [{time: [302400, rest]}, {time: [302400, rest]}]
    expect: {cassia: {state: {damage: 9}}}
  - name: critical damage needs both rest and care
    given: {cassia: {state: {damage: 12, critical: 5}}}
    steps:
      - {time: [604800, rest]}
      - {do: [heal, care], actor: medic, target: cassia, faces: {test: 1}}
      - {time: 604800}
    expect: {cassia: {state: {damage: 12, critical: 5}}}
  - name: failed care still counts, for one week
    given: {cassia: {state: {damage: 12, critical: 5}}}
    steps:
      - {do: [heal, care], actor: medic, target: cassia, faces: {test: 53}}
      - {do: [heal, care], actor: medic, target: cassia, refused: heresy-already-in-care}
      - {time: [1209600, rest]}
    expect: {cassia: {state: {critical: 4, conditions: []}}}
  - name: good care doubles healing and adds its degrees
    given: {cassia: {state: {damage: 6}}}
    steps: [{do: [heal, care], actor: medic, target: cassia, faces: {test: 32}}, {time: 86400}]
    expect: {cassia: {state: {damage: 2}}}
  - name: bones mend with the last critical point, and what is lost stays lost
    given:
      cassia:
        state:
          damage: 12
          critical: 2
          conditions: [{id: limb_broken, location: left_arm, until: healed}, {id: lost_ear}]
    steps: [{do: [heal, care], actor: medic, target: cassia, faces: {test: 52}}, {time: [604800, rest]}]
    expect: {cassia: {state: {damage: 12, critical: 0, conditions: [{id: lost_ear}]}}}
  - name: each hour of rest removes a level of fatigue
    given: {cassia: {state: {fatigue: 3}}}
    steps: [{time: 7200}, {time: [5400, rest]}, {time: [1800, rest]}]
    expect: {cassia: {state: {fatigue: 1}}}
  - name: eight hours remove all
    given: {heretic: {fixed: {toughness_bonus: 12}, state: {fatigue: 12}}}
    steps: [{time: [28800, rest]}]
    expect: {heretic: {state: {fatigue: 0}}}
  - name: someone who collapsed rests from the levels that they wake with
    given: {cassia: {state: {fatigue: 9, conditions: [{id: unconscious, seconds: 420}]}}}
    steps: [{time: [3600, rest]}]
    expect: {cassia: {state: {fatigue: 2, conditions: []}}}
