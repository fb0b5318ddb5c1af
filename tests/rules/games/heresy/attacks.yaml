cases:
  - name: melee adds the Strength Bonus, and penetration lowers armour
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 50, damage: 6}}]
    expect: {cassia: {state: {damage: 7}}}  # 6 + 2 + 3 - (3 - 2) - 3
  - name: one over the skill misses
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 51}}]
    told: [AttackFellWide]
    expect: {cassia: {state: {damage: 0}}}
  - name: a shot adds no Strength
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 42, damage: 6}}]
    expect: {heretic: {state: {damage: 3}}}
  - name: penetration never lowers Toughness
    given: {cassia: {armour: 0}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 6}}]
    expect: {cassia: {state: {damage: 8}}}
  - name: unless the campaign says so
    settings: {pierce_toughness: true}
    given: {cassia: {armour: 0}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 6}}]
    expect: {cassia: {state: {damage: 10}}}
  - name: armour is that of the location
    given: {heretic: {armour: {general: 1, arms: 2, left_arm: 5}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 21, damage: 9}}  # right arm, 7
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 12, damage: 9}}  # left arm, 4
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 10, damage: 9}}  # head, 8
    expect: {heretic: {state: {damage: 19}}}
  - name: a primitive weapon doubles armour before penetration
    steps: [{do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 34, damage: 9}}]
    expect: {heretic: {state: {damage: 4}}}  # 9 + 3 - (6 - 1) - 3
  - name: primitive armour is not doubled
    given: {heretic: {primitive_armour: true}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, weapon: club, faces: {hit: 34, damage: 9}}]
    expect: {heretic: {state: {damage: 7}}}
  - name: tearing keeps the better of two dice
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: chainsword, faces: {hit: 34, damage: [2, 8]}}
    expect: {heretic: {state: {damage: 9}}, cassia: {state: {drawn: chainsword}}}
  - name: with no weapon the attack is a primitive 1d5-3
    given: {cassia: {armour: 0}}
    steps: [{do: [attack, standard], actor: medic, target: cassia, faces: {hit: 30, damage: 5}}]
    expect: {cassia: {state: {damage: 2}}}
  - name: a fixed bonus replaces the tens digit
    given: {heretic: {fixed: {strength_bonus: 8}}, cassia: {fixed: {toughness_bonus: 6}}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 34, damage: 1}}]
    expect: {cassia: {state: {damage: 4}}}

  - name: Righteous Fury goes on with each 10 and no second test
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 5, damage: [10, 10, 4], fury: 42}}]
    expect: {heretic: {state: {damage: 21}}}
  - name: Fury repeats the test with its modifiers
    steps: [{do: [attack, aimed], actor: cassia, target: heretic, faces: {hit: 5, damage: [10, 1], fury: 52}}]
    expect: {heretic: {state: {damage: 8}}}
  - name: unconfirmed Fury adds nothing
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 5, damage: 10, fury: 43}}]
    expect: {heretic: {state: {damage: 7}}}
  - name: an NPC with no Fate has no Fury
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 5, damage: 10}}]
    not_told: [RighteousFuryTested]
  - name: an NPC with Fate has it
    given: {heretic: {fate: 1}}
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 5, damage: [10, 1], fury: 1}}]
    expect: {cassia: {state: {damage: 12}}}
  - name: Fury can be switched off
    settings: {righteous_fury: nobody}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 5, damage: 10}}]
    not_told: [RighteousFuryTested]

  - name: semi-auto scores a hit for every two degrees
    steps: [{do: [attack, semi], actor: cassia, target: heretic, faces: {hit: 13, damage: [4, 5]}}]  # 3 degrees
    expect: {heretic: {state: {damage: 3}}}
  - name: full auto scores a hit for every degree
    steps: [{do: [attack, full], actor: cassia, target: heretic, faces: {hit: 32, damage: [4, 4, 4, 4]}}]
    expect: {heretic: {state: {damage: 4}}}
  - name: hits stop at the rate of fire
    steps: [{do: [attack, semi], actor: cassia, target: heretic, modifier: 30, faces: {hit: 2, damage: [4, 4, 4]}}]
    expect: {heretic: {state: {damage: 3}}}
  - name: or go past it if the campaign allows
    settings: {burst_cap: false}
    steps:
      - {do: [attack, semi], actor: cassia, target: heretic, modifier: 30, faces: {hit: 2, damage: [4, 4, 4, 4, 4]}}
    expect: {heretic: {state: {damage: 5}}}
  - name: 96 jams a single shot however good the chance, and 95 does not
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, modifier: 60, faces: {hit: 95, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, modifier: 60, faces: {hit: 96}}
      - {do: [attack, standard], actor: cassia, target: heretic, refused: heresy-weapon-jammed}
    expect: {cassia: {state: {jammed: [gun]}}, heretic: {state: {damage: 1}}}
  - name: 94 jams a burst, and a test clears it
    steps:
      - {do: [attack, full], actor: cassia, target: heretic, faces: {hit: 93}}
      - {do: [attack, full], actor: cassia, target: heretic, faces: {hit: 94}}
      - {do: [act, unjam], actor: cassia, faces: {test: 43}}
      - {do: [act, unjam], actor: cassia, faces: {test: 42}}
      - {do: [act, unjam], actor: cassia, refused: heresy-no-weapon-for}
    expect: {cassia: {state: {jammed: null}}}
  - name: a blade does not jam
    steps: [{do: [attack, standard], actor: heretic, target: cassia, faces: {hit: 100}}]
    expect: {heretic: {state: {jammed: null}}}
  - name: a magazine runs dry, and a short burst scores only the shots left
    steps:
      - {do: [attack, semi], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 90}}
      - {do: [attack, semi], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 1, damage: 5}}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, refused: heresy-weapon-empty}
      - {do: [act, reload], actor: cassia}
      - {do: [attack, standard], actor: cassia, target: heretic, weapon: pistol, faces: {hit: 90}}
    expect: {cassia: {state: {fired: {pistol: 1}}}, heretic: {state: {damage: 1}}}

  - name: a move needs a weapon that suits it
    steps:
      - {do: [attack, semi], actor: heretic, target: cassia, weapon: sword, refused: heresy-wrong-weapon}
      - {do: [attack, full], actor: cassia, target: heretic, weapon: pistol, refused: heresy-wrong-weapon}
      - {do: [attack, charge], actor: cassia, target: heretic, weapon: gun, refused: heresy-wrong-weapon}
      - {do: [attack, called], actor: cassia, target: heretic, refused: heresy-aim-needed}
      - {do: [attack, standard], actor: cassia, target: heretic, distance: 361, refused: heresy-out-of-range}
  - name: the dead are not attacked
    given: {heretic: {state: {conditions: [{id: dead}]}}}
    steps:
      - {do: [attack, standard], actor: cassia, target: heretic, refused: target-dead}
      - {do: [gm, damage], target: heretic, amount: 1, refused: target-dead}
  - name: a called shot lands where it is told
    given: {heretic: {armour: {body: 9}}}
    steps: [{do: [attack, standard], actor: cassia, target: heretic, location: head, faces: {hit: 5, damage: 5}}]
    expect: {heretic: {state: {damage: 5}}}
  - name: aim lasts for one attack
    steps:
      - {do: [act, aim], actor: cassia, options: {full: true}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 62, damage: 4}}
      - {do: [attack, standard], actor: cassia, target: heretic, faces: {hit: 43}}
    expect: {heretic: {state: {damage: 1}}}
