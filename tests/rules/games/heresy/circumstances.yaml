cases:
  - name: cover comes off a body hit first, whatever the penetration
    given:
      cassia: {weapons: [{name: gun, class: basic, damage: 1d10+3, type: impact, rate: S/3/10, range: 30, pen: 9}]}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, options: {cover: 4}, faces: {hit: 24, damage: 9}}
    expect: {heretic: {state: {damage: 5}}}  # 12 - 4 - 3
  - name: the head shows
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, options: {cover: 4}, faces: {hit: 10, damage: 9}}
    expect: {heretic: {state: {damage: 6}}}
  - name: the sheet says what is exposed
    given: {heretic: {exposed: [right_arm]}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, options: {cover: 4}, faces: {hit: 10, damage: 9}}
    expect: {heretic: {state: {damage: 2}}}
  - name: each hit that gets through wears the cover
    steps:
      - {do: [attack, semi], actor: cassia, target: heretic, options: {cover: 4}, faces: {hit: 24, damage: [9, 9]}}
    expect: {heretic: {state: {damage: 5}}}  # 2, then 3
  - name: a hit that only equals it does not
    steps:
      - {do: [attack, semi], actor: cassia, target: heretic, options: {cover: 4}, faces: {hit: 24, damage: [1, 9]}}
    expect: {heretic: {state: {damage: 2}}}
  - name: the prone are struck at +10 and shot as usual
    given: {cassia: {state: {conditions: [{id: prone}]}}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 60, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 43}}
      - {do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 42, damage: 4}}
    expect: {cassia: {state: {damage: 3}}}
  - name: the prone attack at -10
    given: {cassia: {state: {conditions: [{id: prone}]}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 33}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 32, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: the prone dodge at -20
    given: {cassia: {defence: dodge, state: {conditions: [{id: prone}]}}}
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 13, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, reaction: 12}}
    expect: {cassia: {state: {damage: 2}}}
  - name: two to one is +10, and three or more +20
    steps:
      - {do: [attack, standard], actor: heretic, target: cassia, options: {outnumber: 2}, faces: {hit: 61}}
      - {do: [attack, standard], actor: heretic, target: cassia, options: {outnumber: 2}, faces: {hit: 60, damage: 1}}
      - {do: [attack, standard], actor: heretic, target: cassia, options: {outnumber: 5}, faces: {hit: 71}}
      - {do: [attack, standard], actor: heretic, target: cassia, options: {outnumber: 3}, faces: {hit: 70, damage: 1}}
    expect: {cassia: {state: {damage: 4}}}
    told: [CircumstancesStated]
  - name: shooting into melee is -20
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, options: {into_melee: true}, faces: {hit: 23}}
      - {do: [attack, standard], actor: cassia, target: heretic, options: {into_melee: true}, faces: {hit: 22, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
    asks: []
  - name: optionally, a miss caused by that penalty hits the other fighter
    settings: {stray_into_melee: true}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, options: {into_melee: true}, faces: {hit: 43}}
      - {do: [attack, standard], actor: cassia, target: heretic, options: {into_melee: true}, faces: {hit: 42}}
      - {answer: [null], picked: [medic], faces: {location: 34, damage: 4}}
    expect: {medic: {state: {damage: 4}}, heretic: {state: {damage: 0}}}
    asks: []
  - name: and so does one hit of a burst
    settings: {stray_into_melee: true}
    steps:
      - {do: [attack, semi], actor: cassia, target: heretic, options: {into_melee: true}, faces: {hit: 12, damage: 4}}
      - {answer: [null], picked: [medic], faces: {location: 34, damage: 4}}
    expect: {medic: {state: {damage: 4}}, heretic: {state: {damage: 1}}}
  - name: a pistol in melee has no range modifier
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, distance: 1, options: {engaged: true}, faces: {hit: 43}}
    told: [AttackFellWide]
  - name: size counts for shots and blows
    given: {cassia: {size: puny}, heretic: {size: massive}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 72, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 65, damage: 8}}
      - {do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 31}}
    expect: {heretic: {state: {damage: 4}}, cassia: {state: {damage: 0}}}
  - name: size changes the pace
    given: {heretic: {size: enormous}}
    steps: [{do: [act, move], actor: heretic}]
    expect: {heretic: {derived: {move: 5}}}
  - name: melee hits the unconscious whatever the roll, with two dice
    given: {cassia: {state: {conditions: [{id: unconscious}]}}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 99, damage: [2, 3]}}]
    expect: {cassia: {state: {damage: 6}}}  # 2 + 3 + 2 + 3 - 4
  - name: they are shot as easily as the stunned
    given: {cassia: {state: {conditions: [{id: unconscious}]}}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, weapon: gun, faces: {hit: 62, damage: 4}}]
    expect: {cassia: {state: {damage: 1}}}
  - name: a lost eye is -10
    given: {cassia: {state: {conditions: [{id: lost_eye}]}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 33}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 32, damage: 4}}
    expect: {heretic: {state: {damage: 1}}}
  - name: each lost finger is -5 with that hand
    given: {cassia: {state: {conditions: [{id: lost_fingers, value: 3, location: right_arm}]}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 28}}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 27, damage: 5}}
    expect: {heretic: {state: {damage: 1}}}
  - name: and nothing with the other
    given: {cassia: {state: {conditions: [{id: lost_fingers, value: 3, location: left_arm}]}}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 42, damage: 5}}]
    expect: {heretic: {state: {damage: 1}}}
  - name: a burst is never called
    steps:
      - {do: [attack, both_hands], actor: cassia, target: heretic, location: head, options: {mode: semi}, weapon: pistol, refused: heresy-cannot-call}
  - name: drawing a weapon is a half action
    steps:
      - {fight: [cassia, heretic]}
      - {do: [attack, all_out], actor: cassia, target: heretic, weapon: club, refused: heresy-draw-first}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 99}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: out-of-points}
    expect: {cassia: {state: {drawn: club}}}
  - name: with none named, a weapon that suits the move and reaches is chosen
    steps:
      - {do: [attack, semi], actor: heretic, target: cassia, faces: {hit: 90}}
      - {do: [attack, charge], actor: heretic, target: cassia, faces: {hit: 90}}
      - {do: [attack, standard], actor: heretic, target: cassia, distance: 20, faces: {hit: 52, damage: 4}}
    expect: {heretic: {state: {drawn: gun}}, cassia: {state: {damage: 1}}}
