cases:
  - name: exactly 0 Wounds is not critical
    steps: [{do: [gm, damage], target: cassia, amount: 12}]
    not_told: [CriticalRowRead]
    expect: {cassia: {state: {damage: 12, critical: 0}, derived: {hp: 0}}}
  - name: one total is read on each hit's own table
    steps:
      - {do: [gm, damage], target: cassia, amount: 13, damage_type: impact, location: left_arm}
      - {do: [gm, damage], target: cassia, amount: 1, damage_type: energy, location: head}
    expect:
      cassia: {state: {damage: 12, critical: 2, conditions: [{id: disarmed, applies_to: [gun]}, {id: blind, rounds: 1}]}}
  - name: a row's own fatigue does not hinder its test
    steps:
      - do: [crit, table]
        target: cassia
        damage_type: impact
        location: left_arm
        amount: 6
        faces: {break_fingers: 1, toughness: 34}
    expect: {cassia: {state: {fatigue: 1, conditions: [{id: broken_fingers}]}}}
  - name: earlier fatigue does
    given: {cassia: {state: {fatigue: 1}}}
    steps:
      - do: [crit, table]
        target: cassia
        damage_type: impact
        location: left_arm
        amount: 6
        faces: {break_fingers: 1, toughness: 25}
    expect: {cassia: {state: {fatigue: 2, conditions: [{id: broken_fingers}, {id: lost_hand}]}}}
  - name: the GM's damage is soaked only if asked
    steps:
      - {do: [gm, damage], target: cassia, amount: 4}
      - {do: [gm, damage], target: cassia, amount: 8, soak: true}
    expect: {cassia: {state: {damage: 6}}}
  - name: a hit for nothing reads no row
    given: {cassia: {state: {damage: 12, critical: 2}}}
    steps: [{do: [gm, damage], target: cassia, amount: 6, soak: true}]
    not_told: [CriticalRowRead]
  - name: unless the campaign says so
    settings: {harmless_criticals: true}
    given: {cassia: {state: {damage: 12, critical: 2}}}
    steps: [{do: [gm, damage], target: cassia, amount: 6, soak: true}]
    expect: {cassia: {state: {critical: 2, fatigue: 1}}}
  - name: each hit of a burst reads its own row
    given: {heretic: {state: {damage: 40}}}
    steps: [{do: [attack, semi], actor: cassia, target: heretic, faces: {hit: 25, damage: [4, 4]}}]
    expect: {heretic: {state: {critical: 2, fatigue: 1, conditions: [{id: half_actions, rounds: 1}]}}}
  - name: a burst stops at a death
    given: {heretic: {state: {damage: 40, critical: 8}}}
    steps: [{do: [attack, semi], actor: cassia, target: heretic, faces: {hit: 25, damage: 4}}]
    expect: {heretic: {state: {critical: 9, conditions: [{id: dead}]}}}
  - name: sudden death takes an NPC with no Fate, and nobody else
    settings: {sudden_death: true}
    given: {medic: {npc: true, fate: 1}}
    steps:
      - {do: [gm, damage], target: heretic, amount: 42}
      - {do: [gm, damage], target: medic, amount: 12}
      - {do: [gm, damage], target: cassia, amount: 14}
    expect:
      heretic: {state: {conditions: [{id: dead}]}}
      medic: {state: {conditions: []}}
      cassia: {state: {conditions: []}}

  - name: fatigue up to the Toughness Bonus is borne
    steps: [{do: [crit, table], target: cassia, damage_type: impact, location: head, amount: 4, faces: {fatigue: 3}}]
    expect: {cassia: {state: {fatigue: 3, conditions: []}}}
  - name: one level more is a collapse for 10 minutes less the bonus
    steps: [{do: [crit, table], target: cassia, damage_type: impact, location: head, amount: 4, faces: {fatigue: 4}}]
    expect: {cassia: {state: {fatigue: 4, conditions: [{id: unconscious, seconds: 420}]}}}
  - name: they wake with as many levels as the bonus
    steps:
      - {do: [crit, table], target: cassia, damage_type: energy, location: body, amount: 4, faces: {fatigue: 9}}
      - {time: 420}
    expect: {cassia: {state: {fatigue: 3, conditions: []}}}
  - name: halved Toughness lowers the bonus at once
    given: {cassia: {state: {fatigue: 2}}}
    steps:
      - {do: [crit, table], target: cassia, damage_type: energy, location: body, amount: 7, faces: {stunned: [1, 1]}}
      - {do: [gm, damage], target: cassia, amount: 8, soak: true}
    expect:
      cassia:
        state: {damage: 4, conditions: [{id: stunned}, {id: halved}, {id: unconscious, seconds: 540}]}
        derived: {characteristics: {t: 17}}
  - name: fatigue hinders a row's own test
    given: {heretic: {state: {fatigue: 1}}}
    steps: [{do: [crit, table], target: heretic, damage_type: energy, location: leg, amount: 9, faces: {toughness: 25}}]
    told: [LifeEnded]
  - name: a Fellowship of 10 or less is left as it is
    given: {heretic: {characteristics: {fel: 10}}}
    steps:
      - {do: [crit, table], target: heretic, damage_type: energy, location: head, amount: 7, faces: {fatigue: 1, set: 2}}
    expect: {heretic: {characteristics: {fel: 10}}}
  - name: losing the second eye blinds
    given: {cassia: {state: {conditions: [{id: lost_eye}]}}}
    steps: [{do: [crit, table], target: cassia, damage_type: rending, location: head, amount: 4, faces: {fatigue: 1}}]
    expect: {cassia: {state: {conditions: [{id: lost_eye, value: 2}, {id: blind, until: permanent}, {id: stunned}]}}}
  - name: a lesser injury does not replace a permanent one
    given: {cassia: {state: {conditions: [{id: limb_useless, location: right_arm, until: permanent}]}}}
    steps: [{do: [crit, table], target: cassia, damage_type: explosive, location: arm, amount: 4}]
    expect: {cassia: {state: {conditions: [{id: limb_useless, until: permanent}, {id: stunned}]}}}
  - name: destroyed body armour leaves the rest of the suit
    steps: [{do: [crit, table], target: cassia, damage_type: explosive, location: body, amount: 3}]
    expect: {cassia: {armour: {head: 3, body: 0, arms: 3, legs: 3}}}

  - name: a dropped weapon must be picked up
    steps:
      - {do: [crit, table], target: heretic, damage_type: rending, location: right_arm, amount: 1}
      - {do: [attack, standard], actor: heretic, target: cassia, weapon: sword, refused: heresy-weapon-dropped}
      - {do: [act, ready], actor: heretic}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 99}}
    expect: {heretic: {state: {conditions: null}}}
  - name: an empty left hand drops nothing
    steps: [{do: [crit, table], target: heretic, damage_type: rending, location: left_arm, amount: 1}]
    expect: {heretic: {state: {conditions: null}}}
  - name: a numb arm hinders only what it wields
    steps:
      - {do: [crit, table], target: cassia, damage_type: energy, location: left_arm, amount: 1}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 13}}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 42, damage: 5}}
    expect: {heretic: {state: {damage: 1}}}
  - name: a broken arm rules out two hands, and a broken leg a charge
    given:
      cassia: {state: {conditions: [{id: limb_broken, location: right_arm}, {id: limb_broken, location: left_leg}]}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-arm-useless}
      - {do: [attack, charge], actor: cassia, target: heretic, weapon: club, refused: heresy-cannot-charge}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 99}}
  - name: a blow that bursts a head earns a free attack
    given: {heretic: {state: {damage: 40, critical: 9}}, cassia: {state: {drawn: club}}}
    steps:
      - {fight: []}
      - {do: [attack, charge], actor: cassia, target: heretic, weapon: club, faces: {hit: 10, damage: 9}}
      - {do: [attack, standard], actor: cassia, target: medic, weapon: club, faces: {hit: 99}}
      - {do: [attack, standard], actor: cassia, target: medic, weapon: club, refused: out-of-points}
  - name: so does a shot
    given: {heretic: {state: {damage: 40, critical: 9}}}
    steps:
      - {fight: []}
      - {do: [attack, aimed], actor: cassia, target: heretic, faces: {hit: 10, damage: 9}}
      - {do: [attack, standard], actor: cassia, target: medic, faces: {hit: 90}}
      - {do: [attack, standard], actor: cassia, target: medic, refused: out-of-points}
  - name: a blast has one damage roll, and may give a bystander a row of their own
    given: {medic: {state: {damage: 6}}}
    steps:
      - {do: [crit, table], target: heretic, damage_type: explosive, location: leg, amount: 9, faces: {damage: 7}}
      - {answer: null, picked: [cassia, medic]}
    expect: {cassia: {state: {damage: 3}}, medic: {state: {damage: 10, critical: 2, fatigue: 1}}}
  - name: the GM may pick nobody
    steps:
      - {do: [crit, table], target: heretic, damage_type: explosive, location: leg, amount: 9, faces: {damage: 7}}
      - {answer: null}
    asks: []
    expect: {cassia: {state: {damage: 0}}}
